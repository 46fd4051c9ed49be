// Usage: deep-part.ts LEVELS. It prints the peak of memory, in MB, for judging a full board that many levels down.
import assert from "node:assert/strict";
import process from "node:process";
import { Expander } from "../../lib/game/circuit.ts";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import { lookupIn } from "../../lib/game/model.ts";
import { nested } from "../../lib/game/testing/huge.ts";
import { verify } from "../../lib/game/verify/verify.ts";
import cpu8 from "../../stages/cpu8/stage.ts";
import { chainAsCpu } from "./boards.ts";

const parts = nested(chainAsCpu(MAX_SIDE.any, { buzzes: false }), Number(Deno.args[0]));
assert.equal(verify(cpu8, new Expander(lookupIn(parts)).part(parts.at(-1)!)).verdict, "wrong-output");
console.log(process.resourceUsage().maxRSS / 1024);
