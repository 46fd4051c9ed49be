import assert from "node:assert/strict";
import manifest from "../package.json" with { type: "json" };
import { relayCpu } from "./test-support.ts";

Deno.test("--version and --help answer and succeed", () => {
  const version = relayCpu(["--version"]), help = relayCpu(["--help"]);
  assert.deepEqual([version.status, version.stdout], [0, `${manifest.version}\n`]);
  assert.equal(help.status, 0);
  assert.match(help.stdout, /verify .*<file>[^]*serve/);
});

Deno.test("a mistake in the arguments exits with 2 and says what it is", () => {
  for (
    const [args, cause] of [
      [[], /Usage: relay-cpu/],
      [["verfy"], /unknown command 'verfy'/],
      [["verify"], /missing required argument 'file'/],
      [["verify", "a", "b"], /too many arguments/],
      [["serve", "--port", "http"], /whole number/],
      [["serve", "--port", "65536"], /whole number/],
    ]
  ) {
    const { status, stdout, stderr } = relayCpu(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});
