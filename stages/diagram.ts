// Reads the diagrams of hints.
// The circuit of the par board, a block to a line: `outputs = BLOCK(inputs)`, as in `s: sum, c = HALF ADDER(a, b: y)`.
// Each item is `pin: net`, or one name for both. `1` is the constant, a net with two drivers is tied, and a
// net written `x[]` is a bus. `relay-on`, `relay-off` and `split` are the primitives.

export interface Port {
  pin: string;
  net: string;
}

export interface Block {
  name: string;
  inputs: Port[];
  outputs: Port[];
}

export interface BlockDiagram {
  blocks: Block[];
  buses: Set<string>;
}

export function parseDiagram(source: string): BlockDiagram {
  const buses = new Set<string>();
  const ports = (list: string): Port[] =>
    list.split(",").map((item) => item.trim()).filter(Boolean).map((item) => {
      const [pin, net = pin] = item.split(":").map((name) => name.trim().replace("[]", ""));
      if (item.endsWith("[]")) buses.add(net);
      return { pin, net };
    });
  const blocks = source.split("\n").filter((line) => line.trim()).map((line) => {
    const [, outputs, name, inputs] = /^(.*?)=(.*?)\((.*)\)\s*$/.exec(line) ?? [];
    if (!name) throw new Error(`"${line.trim()}" is not like "out = AND(a, b)"`);
    return { name: name.trim(), inputs: ports(inputs), outputs: ports(outputs) };
  });
  return { blocks, buses };
}
