import assert from "node:assert/strict";
import { BUNDLE, relayCpu } from "../test-support.ts";

Deno.test("serve hosts every built page on loopback, and says when its port is taken", async () => {
  const server = new Deno.Command("node", { args: [BUNDLE, "serve", "--port", "0"], stdout: "piped" })
    .spawn();
  const output = server.stdout.getReader();
  try {
    const greeting = new TextDecoder().decode((await output.read()).value);
    const home = new URL(greeting.match(/http:\/\/127\.0\.0\.1:\d+\//)[0]);
    const get = async (path) => {
      const response = await fetch(home + path);
      return [response.status, await response.text()];
    };

    assert.deepEqual(await get(""), [200, Deno.readTextFileSync("dist/site/index.html")]);
    for (const { name } of Deno.readDirSync("dist/site")) {
      if (!name.endsWith(".html")) continue;
      const page = name.slice(0, -".html".length);
      assert.deepEqual(await get(`${page}?stage=not`), [200, Deno.readTextFileSync(`dist/site/${name}`)]);
    }
    for (const path of ["nowhere", "index/", "..%2fcli%2frelay-cpu.js", "%"]) {
      assert.equal((await get(path))[0], 404, path);
    }

    const second = relayCpu(["serve", "--port", home.port]);
    assert.equal(
      second.stderr,
      `relay-cpu: Port ${home.port} is already in use. Choose another with --port.\n`,
    );
    assert.equal(second.status, 2);
  } finally {
    server.kill();
    await output.cancel();
    await server.status;
  }
});
