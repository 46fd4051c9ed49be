import { register, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "s r",
  outputs: "q",
  maxSide: 64,
  par: 12,
  fromPowerOn: register((q, { s, r }) => (q | s) & ~r),
});
