import { register, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "d st clk",
  outputs: "q",
  maxSide: 64,
  fromPowerOn: register((q, { d, st, rises }) => [q, d][rises & st]),
});
