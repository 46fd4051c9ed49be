// Reads the diagrams of hints. The form is described in hints.ts.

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
