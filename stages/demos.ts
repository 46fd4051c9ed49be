// Small boards that teach one idea each. lib/i18n/LANGUAGE/learning.ts has their words.
import { parseBoardText } from "../lib/game/board-text.ts";
import { type Circuit, Expander } from "../lib/game/circuit.ts";
import { lookupIn, makePart } from "../lib/game/model.ts";
import type { Idea } from "../lib/catalogue/ideas.ts";

/** `s` puts a 1 on the output, which is also the lower relay's coil, so it holds itself until `r` cuts its supply. */
export const SELF_HOLDING_RELAY = `
  in s@n2 r@s1
  out q@e1
  . 1 F>┐
  . . ┌─┼─
  1 n>F>┘
`;

const CHIPS: Record<string, string> = {
  NOT: `
    in a@w1
    out out@e1
    . 1 .
    ──nv┌─
    . └─┘
  `,
  "FLIP-FLOP": `
    in clk@s3 d@n0
    out q@s2
    Fv┬───F<┐
    ├─N>┐ ├─N^
    └───┤ │ 1
  `,
};

const DEMOS: Record<Idea, string> = {
  relays: `
    in a@n1
    out x@e1 y@e3
    . ├───┐ .
    1 F>──+───
    . ┌───┘ .
    1 N>──────
  `,
  crossing: `
    in a@w1 b@n2
    out x@e1 y@s2 z@s4
    . . │ . .
    ────+───┬─
    . . │ . │
  `,
  tied: `
    in a@n2 b@s2
    out out@e1
    1 ──F>┐ .
    . . . ├───
    1 ──f>┘ .
  `,
  undriven: `
    in s@n2 a@w1
    out out@e1
    . . │ . .
    ────F>────
  `,
  short: `
    in a@w0 b@w2
    out out@e1
    ────┐ . .
    . . ├─────
    ────┘ . .
  `,
  parts: `
    A = NOT
    in a@w1
    out out@e1
    . A>: : .
    ──: : : ──
    . : : : .
  `,
  buses: `
    in b2@s3 b1@s5 b0@s7
    out n:8@w0
    ━━━━━━━━━━━━━━┓
    Sv: : : : : : :
    . . . ┌───┘ │ │
    . . . │ . ┌─┘ │
  `,
  feedback: SELF_HOLDING_RELAY,
  delay: `
    in d@w0 st@w1
    out q@e2
    ──f>──┐
    ──┤ ┌─┤
    1 N>F>┴─
  `,
  clock: `
    A = FLIP-FLOP
    in d@n0 clk@e3
    out q@w3
    A>: : : :
    : : : : :
    : : : : :
    ────┘ └───
  `,
};

const chips = lookupIn(
  Object.entries(CHIPS).map(([id, board]) =>
    makePart({ id, name: id, stageId: "workbench", createdAt: "" }, parseBoardText(board))
  ),
);

export const demoCircuit = (idea: Idea): Circuit => new Expander(chips).board(parseBoardText(DEMOS[idea]));
