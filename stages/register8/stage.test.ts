import { register, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "d:8 st clk",
  outputs: "q:8",
  maxSide: 256,
  fromPowerOn: register((q, { d, st, rises }) => [q, d][rises & st]),
});
