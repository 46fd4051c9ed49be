// Written by `npm run records`. Don't edit.
import type { OurStage, Task } from "../../lib/catalogue/game-stage.ts";
import stageOfAllFour from "../all-four/stage.ts";
import stageOfSwap from "../swap/stage.ts";
import stageOfLogicSlices from "../logic-slices/stage.ts";
import stageOfToggle from "../toggle/stage.ts";
import stageOfSharedPulse from "../shared-pulse/stage.ts";
import stageOfRing from "../ring/stage.ts";
import stageOfDelayLine from "../delay-line/stage.ts";
import stageOfSerialInc from "../serial-inc/stage.ts";
import enOfAllFour from "../all-four/en/task.ts";
import jaOfAllFour from "../all-four/ja/task.ts";
import enOfSwap from "../swap/en/task.ts";
import jaOfSwap from "../swap/ja/task.ts";
import enOfLogicSlices from "../logic-slices/en/task.ts";
import jaOfLogicSlices from "../logic-slices/ja/task.ts";
import enOfToggle from "../toggle/en/task.ts";
import jaOfToggle from "../toggle/ja/task.ts";
import enOfSharedPulse from "../shared-pulse/en/task.ts";
import jaOfSharedPulse from "../shared-pulse/ja/task.ts";
import enOfRing from "../ring/en/task.ts";
import jaOfRing from "../ring/ja/task.ts";
import enOfDelayLine from "../delay-line/en/task.ts";
import jaOfDelayLine from "../delay-line/ja/task.ts";
import enOfSerialInc from "../serial-inc/en/task.ts";
import jaOfSerialInc from "../serial-inc/ja/task.ts";

export const TRICKS_BY_ID: Record<string, OurStage> = {
  "all-four": stageOfAllFour,
  "swap": stageOfSwap,
  "logic-slices": stageOfLogicSlices,
  "toggle": stageOfToggle,
  "shared-pulse": stageOfSharedPulse,
  "ring": stageOfRing,
  "delay-line": stageOfDelayLine,
  "serial-inc": stageOfSerialInc,
};

export const TRICK_TASKS: Record<string, Record<string, Task>> = {
  "all-four": { en: enOfAllFour, ja: jaOfAllFour },
  "swap": { en: enOfSwap, ja: jaOfSwap },
  "logic-slices": { en: enOfLogicSlices, ja: jaOfLogicSlices },
  "toggle": { en: enOfToggle, ja: jaOfToggle },
  "shared-pulse": { en: enOfSharedPulse, ja: jaOfSharedPulse },
  "ring": { en: enOfRing, ja: jaOfRing },
  "delay-line": { en: enOfDelayLine, ja: jaOfDelayLine },
  "serial-inc": { en: enOfSerialInc, ja: jaOfSerialInc },
};
