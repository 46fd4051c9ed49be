import type { Point } from "../../game/model.ts";
import type { Lack } from "../../mend/diagnosis.ts";
import type { End, ToldChange } from "../../mend/telling.ts";
import { type ByCode, sentenceFor } from "../describe.ts";

const relay = ({ x, y }: Point): string => `the relay at ${x},${y}`;
const relays = (a: Point, b: Point): string => `the relays at ${a.x},${a.y} and ${b.x},${b.y}`;

const RELAY_TERMINALS: Record<string, string> = { c: "coil", in: "input", out: "output" };

const ends: ByCode<End> = {
  one: () => "a constant 1",
  pin: ({ name }) => `“${name}”`,
  relay: ({ terminal, at }) => `the ${RELAY_TERMINALS[terminal]} of ${relay(at)}`,
  part: ({ terminal, name }) => `“${terminal}” of ${name}`,
};

const end = (end: End): string => sentenceFor(ends, end);

export const lacks: ByCode<Lack> = {
  "unused-input": ({ pin }) => `The input “${pin}” goes nowhere: it has no path to any output.`,
  "no-loop": ({ pin }) =>
    `Nothing holds the value. To remember, the board needs a path that brings “${pin}” back round to keep itself at 1.`,
  "stray-one": ({ pin, from }) =>
    `The 1 reaches “${pin}” through ${
      from.trail.length ? "the marked part" : relay(from.rect)
    }. With these inputs, something must cut that path.`,
  "missing-one": ({ pin }) =>
    `With these inputs, no path brings a 1 to “${pin}”. Follow each path back to where it stops, or add one for this case.`,
};

export const changes: ByCode<ToldChange> = {
  "other-kind": ({ at, isDefaultOn }) =>
    `Try the other kind for ${relay(at)}: default ${isDefaultOn ? "off" : "on"}, which passes ${
      isDefaultOn ? "while" : "until"
    } its coil is 1.`,
  "turn-round": ({ at }) => `Turn ${relay(at)} to face the other way, with its coil on the same wire.`,
  bypass: ({ at }) => `Put a plain wire in the place of ${relay(at)}.`,
  reorder: ({ first, second }) =>
    `The order matters here, as a change takes a round to pass each relay. Let ${
      relays(first, second)
    } change places on their path, each keeping its coil’s signal. It takes no extra relay.`,
  "side-by-side": ({ first, second }) =>
    `In a row, relays pass a signal only if both do. Put ${
      relays(first, second)
    } side by side instead, each with its own path.`,
  "in-a-row": ({ first, second }) =>
    `Side by side, relays pass a signal if either does. Put ${
      relays(first, second)
    } in a row instead, on one path.`,
  connect: ({ from, to }) => `A connection is missing: join ${end(from)} to ${end(to)}.`,
  exchange: ({ ends: [a, b] }) =>
    `Two wires are the wrong way round: exchange those on ${end(a)} and ${end(b)}.`,
  reconnect: (change) => `Take ${end(change.end)} off its wire, and connect it to ${end(change.to)}.`,
  invert: (change) =>
    `The signal on ${end(change.end)} is the opposite of what is needed. Put a NOT before it.`,
  delay: (change) =>
    `The signal at ${
      end(change.end)
    } is a round early. Delay it right there, through a default-on relay with nothing at its coil.`,
  "add-cut": ({ coil }) =>
    `A path needs one more relay to cut it, with ${end(coil)} at its coil. Which path?`,
  "add-path": ({ coil }) =>
    `One path is missing, and one relay can make it, with ${end(coil)} at its coil. What should it pass on?`,
};

export const outlook = {
  isEnough: "Nothing else needs to change.",
  oneMore: "After that, one more change will do.",
};
