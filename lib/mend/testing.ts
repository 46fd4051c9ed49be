// Each stage lists its likely mistakes in its mistakes.test.ts. A mistake is built as a real board, and its
// explanation is read. Then the mend is made, as the explanation words it, and the board must pass.
import assert from "node:assert/strict";
import { findStage } from "../../stages/index.ts";
import { findReference } from "../../stages/references.ts";
import { parseBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { causeOf } from "../game/explain/cause.ts";
import { suspectsOf } from "../game/explain/suspects.ts";
import { cellKey, contains, type Design, type Point } from "../game/model.ts";
import { Random } from "../game/random.ts";
import { Specification, type Stage } from "../game/stage.ts";
import { finish } from "../game/verify/report.ts";
import { verify } from "../game/verify/verify.ts";
import { wire } from "../game/wiring.ts";
import { TEXT } from "../i18n/generated/main.ts";
import { MENDS_TEXT } from "../i18n/generated/mends.ts";
import type { Language } from "../i18n/language.ts";
import { describeDiagnosis } from "../i18n/mends.ts";
import { describeCause, describeSlip } from "../i18n/causes.ts";
import { layOut } from "../layout/annealer/boards.ts";
import { parseSchematic } from "../schematic/parse.ts";
import { diagnose } from "./diagnosis.ts";

/**
 * A circuit as a schematic or as board text, words of its explanation, and the circuit once that advice is taken.
 * The words name a relay or part by its number in the schematic: `#1` is the first.
 */
export type Mistake = [circuit: string, says: RegExp, mended: string];

const PARTS_SIZE = { width: 30, height: 20 }, RELAYS_SIZE = { width: 10, height: 10 };

function boardOf(stage: Stage, circuit: string): Design {
  if (circuit.includes("@")) return parseBoardText(circuit);
  const { elements } = parseSchematic(circuit), nets = elements.flatMap(({ nets }) => Object.values(nets));
  const pins = [
    ...stage.inputs.map(({ name }) => ({ name, dir: "in" as const })),
    ...stage.outputs.map(({ name }) => ({ name, dir: "out" as const })),
  ];
  const schematic = { elements, pins: pins.filter(({ name }) => nets.includes(name)) };
  const size = circuit.includes("par:") ? PARTS_SIZE : RELAYS_SIZE;
  const design = layOut(schematic, size, findReference, { random: new Random(1), sweeps: 200 });
  // The placer refuses a pin that leads nowhere, so such a pin is put beside an empty cell afterwards.
  const { placed } = wire(design, findReference);
  const isEmpty = (cell: Point): boolean =>
    !(cellKey(cell) in design.cells) && !placed.some(({ rect }) => contains(rect, cell));
  const freeRows = Array.from({ length: size.height }, (_, y) => y).filter((y) => isEmpty({ x: 0, y }));
  const unused = pins.filter(({ name }) => !nets.includes(name))
    .map((pin, i) => ({ ...pin, side: "w" as const, index: freeRows[i] }));
  return { ...design, pins: [...design.pins, ...unused] };
}

/** All that "Why?" says of a board. It is empty for one that passes. */
export function explanationOf(stage: Stage, design: Design, language: Language = "en"): string {
  const spec = new Specification(stage), circuit = new Expander(findReference).board(design);
  const { failure, problems } = verify(stage, circuit);
  assert.deepEqual(problems, []);
  if (!failure) return "";
  const context = { text: TEXT[language], language, spec, circuit, notation: "decimal" as const };
  const cause = causeOf(spec, circuit, failure);
  return [
    ...suspectsOf(spec, circuit, cause, failure.at(-1)!, () => true).map((slip) =>
      describeSlip(context, slip)
    ),
    ...describeCause(context, cause),
    ...describeDiagnosis(MENDS_TEXT[language], finish(diagnose(stage, design, findReference, failure))),
  ].join(" ");
}

function withNumbers(explanation: string, { placements }: Design): string {
  return placements.filter(({ componentId }) => componentId !== "one")
    .reduce(
      (words, { x, y }, i) => words.replaceAll(new RegExp(`\\b${x},${y}\\b`, "g"), `#${i + 1}`),
      explanation,
    );
}

export function testMistakes(stageId: string, mistakes: Record<string, Mistake>): void {
  const stage = findStage(stageId)!;
  for (const [name, [circuit, says, mended]] of Object.entries(mistakes)) {
    Deno.test(`${stageId}: ${name}`, () => {
      const design = boardOf(stage, circuit), explanation = withNumbers(explanationOf(stage, design), design);
      assert.match(explanation, says);
      assert.doesNotMatch(explanationOf(stage, design, "ja"), /undefined|\[object/);
      const next = explanationOf(stage, boardOf(stage, mended));
      if (explanation.includes(MENDS_TEXT.en.outlook.oneMore)) {
        assert(next.includes(MENDS_TEXT.en.outlook.isEnough), next);
      } else assert.equal(next, "");
    });
  }
}
