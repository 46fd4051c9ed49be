import { register, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "d clk",
  outputs: "q",
  maxSide: 64,
  par: 60,
  fromPowerOn: register((q, { d, rises }) => [q, d][rises]),
});
