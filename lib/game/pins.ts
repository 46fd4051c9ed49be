import { pinWidth, type Width } from "./model.ts";

export interface PinSpec {
  name: string;
  width?: Width;
}

/** A number for each pin, by name. */
export type Values = Record<string, number>;

/** Reads a list such as `"x:8 y:8 op1 op0"`. */
export function pins(list: string): PinSpec[] {
  return list.split(" ").map((item) =>
    item.endsWith(":8") ? { name: item.slice(0, -2), width: 8 } : { name: item }
  );
}

export interface PinField {
  name: string;
  width: Width;
  shift: number;
  /** Its bits, in place. */
  mask: number;
}

/**
 * Packs the values of some pins into one integer. The last pin is lowest, so counting up runs through a
 * truth table in its usual order.
 */
export class PinLayout {
  readonly fields: PinField[];
  readonly bits: number;

  constructor(specs: readonly PinSpec[]) {
    let shift = this.bits = specs.reduce((sum, spec) => sum + pinWidth(spec), 0);
    this.fields = specs.map((spec) => {
      const width = pinWidth(spec);
      shift -= width;
      return { name: spec.name, width, shift, mask: (1 << width) - 1 << shift };
    });
  }

  /** Values wrap at their pin's width, and a pin that isn't named keeps what it has in `onto`. */
  pack(values: Partial<Values>, onto = 0): number {
    for (const { name, shift, mask } of this.fields) {
      const value = values[name];
      // Not a test for undefined, as a player's pin may be called "constructor".
      if (typeof value === "number") onto = onto & ~mask | value << shift & mask;
    }
    return onto;
  }

  unpack(packed: number): Values {
    const values: Values = Object.create(null);
    for (const field of this.fields) values[field.name] = readField(field, packed);
    return values;
  }

  /** Returns an `unpack` for hot loops. It gives one object every time, and rewrites only the pins that changed. */
  reusingUnpacker(): (packed: number) => Readonly<Values> {
    const { fields } = this, values = this.unpack(0);
    let held = 0;
    return (packed) => {
      const changed = packed ^ held;
      held = packed;
      for (let i = 0; i < fields.length; i++) {
        if (changed & fields[i].mask) values[fields[i].name] = readField(fields[i], packed);
      }
      return values;
    };
  }

  /** The bits of the pins that have a value. */
  given(values: Partial<Values>): number {
    let bits = 0;
    for (const { name, mask } of this.fields) if (typeof values[name] === "number") bits |= mask;
    return bits;
  }

  mask(name: string): number {
    return this.given({ [name]: 0 });
  }
}

export const readField = (field: PinField, packed: number): number => (packed & field.mask) >>> field.shift;
export const signed = (byte: number): number => byte << 24 >> 24;
