import { TEST_SITE } from "../e2e/support/site.ts";
import { ensureChromium } from "./chromium.ts";
import { type Tally, tallyRun } from "./tally.ts";

/** One step of `npm test`. A step that is not a test run counts only when it fails, as one failure. */
export interface Step {
  name: string;
  run(): Tally;
}

type Environment = Record<string, string>;

function succeeds(command: string, args: string[], env: Environment = {}): boolean {
  return new Deno.Command(command, { args, env, stdout: "inherit", stderr: "inherit" }).outputSync().success;
}

const deno = (...args: string[]): boolean => succeeds(Deno.execPath(), args);

/** The caller's own BASE_URL and PREVIEW must not change what is tested. */
export const viteBuild = (args: string[], env: Environment = {}): boolean =>
  succeeds("node", ["node_modules/vite/bin/vite.js", "build", "--logLevel=warn", ...args], {
    BASE_URL: "/",
    PREVIEW: "",
    ...env,
  });

const outcome = (ok: boolean): Tally => ({ passed: 0, failed: ok ? 0 : 1, skipped: 0 });

function runTests(args: string[]): Tally {
  const report = Deno.makeTempFileSync({ suffix: ".xml" });
  try {
    const ok = deno("test", "--allow-all", "--no-check", `--junit-path=${report}`, ...args);
    return tallyRun(Deno.readTextFileSync(report), ok);
  } finally {
    Deno.removeSync(report);
  }
}

const NOT_SOURCE = /^(\..*|dist|e2e|node_modules|.*\.test\.tsx?)$/;

function* sourceFiles(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (NOT_SOURCE.test(name)) continue;
    if (isDirectory) yield* sourceFiles(`${folder}/${name}`);
    else if (/\.tsx?$/.test(name)) yield `${folder}/${name}`;
  }
}

export const checks: Step[] = [
  { name: "format", run: () => outcome(deno("fmt", "--check")) },
  { name: "lint", run: () => outcome(deno("lint")) },
  { name: "types", run: () => outcome(deno("check", "--quiet", ...sourceFiles("."))) },
];

export const build: Step = {
  name: "build",
  run: () => outcome(viteBuild([]) && viteBuild(["--config=cli/vite.config.ts"])),
};

/** Those of the command line run its bundle, so they need `build`. */
export const unitTests = (args: string[]): Step => ({
  name: "unit tests",
  run: () => runTests(["--ignore=e2e,dist,node_modules", ...args]),
});

/** Gets the browser, the site and the command line that browser tests and benchmarks need. */
export const buildTestSite = (): boolean =>
  ensureChromium() && viteBuild([`--outDir=${TEST_SITE.folder}`], { BASE_URL: TEST_SITE.basePath }) &&
  viteBuild(["--config=cli/vite.config.ts"]);

export const browserTests = (args: string[]): Step => ({
  name: "browser tests",
  run: () =>
    buildTestSite()
      ? runTests(args.some((arg) => arg.includes("e2e")) ? args : ["e2e", ...args])
      : outcome(false),
});
