import { binary, testAgainstStatement } from "../testing.ts";
import stage from "./stage.ts";

testAgainstStatement(stage, {
  inputs: "i:8",
  outputs: "ldi wa wd w jmp halt",
  maxSide: 256,
  memoryless: ({ i }) =>
    [/^0/, /^0|^10.*0$/, /^10.*1$/, /^1110/, /^110/, /^1111/].map((kind) => kind.test(binary(i))),
});
