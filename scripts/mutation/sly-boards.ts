// Boards that are right nearly always: a sound board, and a few relays that spoil it in one rare case.
import { Random } from "../../lib/game/random.ts";
import type { Specification } from "../../lib/game/stage.ts";
import { eachLane } from "../../lib/game/testing/netlists.ts";
import {
  allOf,
  COUNTER,
  CPU,
  RAM,
  REGISTER,
  select,
  type SoundBoard,
  xor,
} from "../../lib/prove/testing/sound-boards.ts";

type Term = [net: string, value: number];

/** Alters a board so that it goes wrong while the net `rare` is 1. */
type Flaw = (relays: string[]) => string[];

export interface SlyFamily {
  name: string;
  spec: Specification;
  size: number;
  board(member: number): string[];
  /** The same board with its rare case made impossible, which must pass. */
  harmless(member: number): string[];
}

const is = (bus: string, value: number, lowestLane = 0): Term[] =>
  [0, 1, 2, 3, 4, 5, 6, 7].slice(lowestLane).map((lane) => [`${bus}.${lane}`, value >> lane & 1]);
const address = (word: number): Term[] => [["a1", word >> 1 & 1], ["a0", word & 1]];

/** Puts `replacement` in place of the net that one relay of a flip-flop's first half passes on. */
function rewired(
  relays: string[],
  q: string,
  when: "if" | "unless",
  replacement: string,
): { was: string; relays: string[] } {
  const index = relays.findIndex((relay) => relay.startsWith(`${q}' = `) && relay.endsWith(` ${when} clk`));
  return {
    was: relays[index].split(" ")[2],
    relays: relays.with(index, `${q}' = ${replacement} ${when} clk`),
  };
}

const takesWrongBit = (q: string, cause = "rare"): Flaw => (sound) => {
  const { was, relays } = rewired(sound, q, "unless", "spoilt");
  return [...relays, ...xor("spoilt", was, cause)];
};

/** The byte takes `d` if st rises while clk is high. */
const leaks = (q: string, d: string): Flaw => (sound) => [
  ...eachLane(String).reduce((relays, i) => rewired(relays, `${q}.${i}`, "if", `kept${i}`).relays, sound),
  ...eachLane((i) => select(`kept${i}`, "leak", `${d}.${i}`, `${q}.${i}'`)),
  ...select("stored", "clk", "stored", "st"),
  ...allOf("leak", [["rare", 1], ["stored", 0], ["st", 1], ["clk", 1]]),
];

/** `waking` is `rare`, but only in the first rounds after power-on. */
const WAKING = [...allOf("awake", new Array<Term>(20).fill(["1", 1])), "waking = rare unless awake"];

const startsSet = (q: string): Flaw => (relays) => [...relays, ...WAKING, `${q} = 1 if waking`];

/** The first edge goes wrong, unless the inputs have changed since power-on. */
const firstEdgeWrong = (q: string): Flaw => (relays) => [
  ...takesWrongBit(q, "fresh")(relays),
  ...WAKING,
  "fresh = 1 if waking",
  "fresh = fresh if unchanged",
  "unchanged = rare unless clk",
];

function family(
  name: string,
  { spec, relays }: SoundBoard,
  size: number,
  make: (member: number, byte: number, rest: number) => [Term[], Flaw],
): SlyFamily {
  const build = (member: number, ...more: Term[]): string[] => {
    const [terms, flaw] = make(member, member & 255, member >> 8);
    return [...flaw(relays), ...allOf("rare", [...more, ...terms])];
  };
  return {
    name,
    spec,
    size,
    board: (member) => build(member),
    harmless: (member) => build(member, ["1", 0]),
  };
}

/** The pins that show x and y for each `s1 s0` of a compute instruction. */
const OPERANDS = [["addr", "data"], ["addr", "m"], ["data", "addr"], [undefined, "m"]] as const;
const resultOf = (instruction: number, bit: number): string => `${instruction & 1 ? "data" : "addr"}.${bit}`;

/** The bit where a carry starts, and the bit that it reaches. */
const CHAINS = [0, 1, 2, 3, 4, 5, 6].flatMap((from) =>
  Array.from({ length: 7 - from }, (_, length) => [from, from + 1 + length])
);

function lostCarry(member: number): [Term[], Flaw] {
  const [from, to] = CHAINS[member % CHAINS.length], variant = Math.floor(member / CHAINS.length);
  const subtracts = variant >> 1 & 1, instruction = 0x80 | variant >> 2 << 4 | subtracts << 2 | variant & 1;
  const [x, y] = OPERANDS[variant >> 2], terms = is("i", instruction);
  terms.push([`${x}.${from}`, 1 - subtracts], [`${y}.${from}`, 1]);
  for (let bit = from + 1; bit < to; bit++) terms.push([`unlike${bit}`, 1 - subtracts]);
  const unlike = eachLane((i) => xor(`unlike${i}`, `${x}.${i}`, `${y}.${i}`));
  return [terms, (relays) => [...takesWrongBit(resultOf(instruction, to))(relays), ...unlike]];
}

export const SLY_FAMILIES: SlyFamily[] = [
  family("register8: one value stored over one other", REGISTER, 256 * 256, (n, d, q) => [
    [["st", 1], ...is("d", d), ...is("q", q)],
    takesWrongBit(`q.${n % 7}`),
  ]),
  family("register8: fails to hold, for one value of d or q", REGISTER, 2 * 256, (n, value, pin) => [
    [["st", 0], ...is(["d", "q"][pin], value)],
    takesWrongBit(`q.${n % 8}`),
  ]),
  family("register8: leaks when st rises with clk high, for one d", REGISTER, 256, (d) => [
    is("d", d),
    leaks("q", "d"),
  ]),
  family("register8: starts wrong for one d and st", REGISTER, 2 * 256, (n, d, st) => [
    [["st", st], ...is("d", d)],
    startsSet(`q.${n % 8}`),
  ]),
  family("counter8: counts or loads wrong, for one in or out", COUNTER, 4 * 256, (n, value, rest) => [
    [["st", rest & 1], ...is(["in", "out"][rest >> 1], value)],
    takesWrongBit(`out.${n % 8}`),
  ]),
  family("counter8: leaks when st rises with clk high, for one in", COUNTER, 256, (value) => [
    is("in", value),
    leaks("out", "in"),
  ]),
  family("counter8: first edge wrong, for one in and st since power-on", COUNTER, 2 * 256, (n, value, st) => [
    [["st", st], ...is("in", value)],
    firstEdgeWrong(`out.${n % 8}`),
  ]),
  family("ram4: one value written to one word spoils one word", RAM, 16 * 256, (n, value, rest) => [
    [["st", 1], ...address(rest), ...is("in", value)],
    takesWrongBit(`word${rest >> 2}.${n % 8}`),
  ]),
  family("ram4: one word leaks when st rises with clk high, for one in", RAM, 4 * 256, (_, value, word) => [
    [...address(word), ...is("in", value)],
    leaks(`word${word}`, "in"),
  ]),
  family("ram4: one word starts wrong, for one set of inputs", RAM, 32 * 256, (n, value, rest) => [
    [["st", rest >> 2 & 1], ...address(rest), ...is("in", value)],
    startsSet(`word${rest >> 3}.${n % 8}`),
  ]),
  family("cpu8: one computation wrong for one A, D or M", CPU, 3 * 64 * 256, (n, value, rest) => [
    [...is("i", 0x80 | rest & 63), ...is(["addr", "data", "m"][rest >> 6], value)],
    takesWrongBit(resultOf(rest, n % 8)),
  ]),
  family("cpu8: one carry chain of one addition or subtraction", CPU, 12 * CHAINS.length, lostCarry),
  family("cpu8: one jump wrong for one D or M", CPU, 16 * 256, (n, value, jump) => [
    [...is("i", 0xc0 | jump << 1, 1), ...is(jump & 1 ? "m" : "data", value)],
    takesWrongBit(`pc.${n % 8}`),
  ]),
  family("cpu8: a jump, store or halt spoils D, for one A, D, M or PC", CPU, 12 * 256, (n, value, rest) => [
    [
      ...is("i", [0xc0, 0xe0, 0xf0][rest >> 2], rest >> 2 ? 4 : 5),
      ...is(["addr", "data", "m", "pc"][rest & 3], value),
    ],
    takesWrongBit(`data.${n % 8}`),
  ]),
  family("cpu8: D starts wrong for one i or m", CPU, 2 * 256, (n, value, pin) => [
    is(["i", "m"][pin], value),
    startsSet(`data.${n % 8}`),
  ]),
  family("cpu8: first edge wrong, for one i or m since power-on", CPU, 2 * 256, (n, value, pin) => [
    is(["i", "m"][pin], value),
    firstEdgeWrong(`data.${n % 8}`),
  ]),
];

/** All of a family, or a seeded sample of it. */
export function membersOf({ size }: SlyFamily, sample = size, seed = 1): number[] {
  const members = Array.from({ length: size }, (_, member) => member);
  return new Random(seed).shuffle(members).slice(0, sample).sort((a, b) => a - b);
}
