import { register, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "d st",
  outputs: "q",
  maxSide: 64,
  par: 12,
  fromPowerOn: register((q, { d, st }) => [q, d][st]),
});
