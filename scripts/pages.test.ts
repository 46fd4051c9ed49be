import assert from "node:assert/strict";
import { resolve } from "node:path";

async function run(command, args, options = {}) {
  const { code, stdout, stderr } = await new Deno.Command(command, { args, ...options }).output();
  if (code) throw new Error(new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout).trim();
}

/** A test with a bare repository of its own standing in for GitHub. */
function pagesTest(name, body) {
  Deno.test(name, async () => {
    const root = Deno.makeTempDirSync(), origin = `${root}/origin.git`;
    const publish = async (args, files, env = { CUSTOM_DOMAIN: "" }) => {
      const cwd = Deno.makeTempDirSync({ dir: root });
      await run("git", ["init", "--quiet"], { cwd });
      await run("git", ["remote", "add", "origin", origin], { cwd });
      Deno.mkdirSync(`${cwd}/dist/assets`, { recursive: true });
      for (const file of files ?? []) Deno.writeTextFileSync(`${cwd}/dist/${file}`, file);
      await run("bash", [resolve("scripts/publish-pages.sh"), ...args, ...files ? ["dist"] : []], {
        cwd,
        env,
      });
    };
    const git = (...args) => run("git", [`--git-dir=${origin}`, ...args]);
    const published = async () => (await git("ls-tree", "-r", "--name-only", "gh-pages")).split("\n");
    try {
      await git("init", "--quiet", "--bare");
      await body({ publish, published, git });
    } finally {
      Deno.removeSync(root, { recursive: true });
    }
  });
}

pagesTest("deploys keep previews, and previews keep the site", async ({ publish, published, git }) => {
  await publish(["remove-preview", "1"]);
  await publish(["site"], ["index.html", "assets/old.js"], { CUSTOM_DOMAIN: "cpu.example.com" });
  await publish(["preview", "1"], ["index.html", "assets/old.js"]);
  await publish(["preview", "12"], ["index.html"]);
  await publish(["preview", "1"], ["index.html"]);
  const previews = ["pr-preview/1/index.html", "pr-preview/12/index.html"];
  assert.deepEqual(await published(), [".nojekyll", "CNAME", "assets/old.js", "index.html", ...previews]);
  assert.equal(await git("show", "gh-pages:CNAME"), "cpu.example.com");

  await publish(["site"], ["index.html", "assets/new.js"]);
  assert.deepEqual(await published(), [".nojekyll", "assets/new.js", "index.html", ...previews]);
  await publish(["remove-preview", "1"]);
  await publish(["remove-preview", "1"]);
  assert.deepEqual(await published(), [".nojekyll", "assets/new.js", "index.html", previews[1]]);
});

pagesTest("publishing at the same time loses nothing", async ({ publish, published }) => {
  const jobs = [["site"], ["preview", "1"], ["preview", "2"]];
  await Promise.all(jobs.map((args) => publish(args, ["index.html"])));
  const previews = ["pr-preview/1/index.html", "pr-preview/2/index.html"];
  assert.deepEqual(await published(), [".nojekyll", "index.html", ...previews]);
});

pagesTest("an empty build or a missing number is refused", async ({ publish }) => {
  await assert.rejects(publish(["site"], []), /no built site/);
  await assert.rejects(publish(["remove-preview", ""]), /not the number/);
});

Deno.test("the site is at the root only on a custom domain or the owner's own site", async () => {
  const url = (GITHUB_REPOSITORY, CUSTOM_DOMAIN = "") =>
    run("bash", ["scripts/pages-url.sh"], { env: { GITHUB_REPOSITORY, CUSTOM_DOMAIN } });
  assert.equal(await url("Owner/Game"), "https://owner.github.io/Game/");
  assert.equal(await url("Owner/Owner.github.io"), "https://owner.github.io/");
  assert.equal(await url("Owner/Game", "cpu.example.com"), "https://cpu.example.com/");
  await assert.rejects(url("Owner/Game", "https://cpu.example.com"), /bare host name/);
});
