import { register, testAgainstStatement, wrap } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "in:8 st clk",
  outputs: "out:8",
  maxSide: 256,
  fromPowerOn: register((q, v) => [q, [wrap(q + 1), v.in][v.st]][v.rises]),
});
