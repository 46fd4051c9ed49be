import type { Netlist } from "../netlist.ts";
import { Drivers, WordSim } from "./words.ts";

/** Without feedback there is one state of rest for each input, and one pass in signal order finds it. */
export class OrderedSim extends WordSim {
  readonly #drivers: Drivers;
  readonly #order: Int32Array;

  constructor(netlist: Netlist, signalOrder: Int32Array) {
    super(netlist);
    this.#drivers = new Drivers(netlist);
    this.#order = signalOrder;
  }

  stepWords(inputs: Int32Array): void {
    const { high, low } = this;
    const drivers = this.#drivers, order = this.#order;
    drivers.setInputs(inputs);
    let shorted = 0;
    for (let i = 0; i < order.length; i++) {
      const net = order[i];
      const drivenHigh = high[net] = drivers.drive(net, high, low);
      low[net] = drivers.drivenLow & ~drivenHigh;
      shorted |= drivers.drivenLow & drivenHigh;
    }
    this.shorted = shorted;
  }
}
