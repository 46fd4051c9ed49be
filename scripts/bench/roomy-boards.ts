// The par boards as a player who didn't care about area might have left them: spread out, with parts turned at random,
// and wired afresh. Boards of primitives alone on single-bit stages stay as they are.
import { area, type Design, lookupIn, makePart, type Part, type PartLookup } from "../../lib/game/model.ts";
import { partsInside } from "../../lib/game/nesting.ts";
import { finish } from "../../lib/game/verify/report.ts";
import { wire } from "../../lib/game/wiring.ts";
import { drawBoard } from "../../lib/layout/drawing.ts";
import { Effort } from "../../lib/layout/effort.ts";
import { NO_WIRE } from "../../lib/layout/floor.ts";
import { Mender } from "../../lib/layout/mender.ts";
import { type Arrangement, rectOf } from "../../lib/layout/plan.ts";
import { readBoard, replacedThings } from "../../lib/layout/reading.ts";
import { Shrinker } from "../../lib/layout/shrinker.ts";
import { refitted, withLines } from "../../lib/layout/stretching.ts";
import { isHandPuzzle } from "../../lib/rebuild/subject.ts";
import { findStage } from "../../stages/index.ts";
import { findReference, REFERENCES } from "../../stages/references.ts";

/** One thing in so many is flipped or turned about. */
const TURNED = 3;
const MOST_SPARE_LINES = 4;

/** A par board and those inside it, innermost first, under ids such as `roomy:add8`. */
export function roomyBoards(top: Part, seed: number): Part[] {
  const mender = new Mender(new Effort(seed)), made: Part[] = [], ids = new Map<string, string>();
  for (const part of [...partsInside(top.design, findReference), top]) {
    if (isHandPuzzle({ design: part.design, stage: findStage(part.stageId) })) continue;
    const design = spreadOut(part.design, lookupIn([...REFERENCES, ...made]), ids, mender);
    ids.set(part.id, `roomy:${part.stageId}`);
    made.push(makePart({ ...part, id: ids.get(part.id)! }, design));
  }
  return made;
}

function spreadOut(design: Design, parts: PartLookup, ids: Map<string, string>, mender: Mender): Design {
  const { random } = mender.effort, read = readBoard(design, wire(design, parts), false);
  const { plan, arrangement: fitted } = refitted(read, replacedThings(read.plan, ids, parts)!);
  const spots = fitted.spots.map((spot, thing) => {
    const { shapes } = plan.things[thing];
    const poses = [...shapes.keys()].filter((pose) => shapes[pose].width === shapes[spot.pose].width);
    return random.below(TURNED) ? spot : { ...spot, pose: random.pick(poses) };
  });
  let arrangement: Arrangement = { ...fitted, spots, wires: plan.nets.map(() => NO_WIRE) };
  for (let i = 0; i < Math.min(plan.things.length / 3, MOST_SPARE_LINES); i++) {
    const thing = random.below(plan.things.length),
      rect = rectOf(plan.things[thing], arrangement.spots[thing]);
    arrangement = withLines(arrangement, "x", rect.x + random.below(2) * rect.width, 1);
    arrangement = withLines(arrangement, "y", rect.y + random.below(2) * rect.height, 1);
  }
  const shrinker = new Shrinker(plan, arrangement, mender, area);
  finish(shrinker.legalise(Infinity));
  return drawBoard(plan, shrinker.best!);
}
