// Plain JavaScript for Node, because it runs before Deno is installed.
import { spawnSync } from "node:child_process";
import { mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Output goes to stderr, since stdout belongs to `verify --json` or `npm pack`. */
function runOrExit(commandLine, env = {}) {
  const options = { cwd: root, shell: true, stdio: ["ignore", 2, 2], env: { ...process.env, ...env } };
  if (spawnSync(commandLine, options).status === 0) return;
  console.error(`Failed: ${commandLine}`);
  process.exit(2);
}

const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the development packages if they are missing or older than the lock file. */
export function installPackages() {
  const upToDate = modified("node_modules/.package-lock.json") >= modified("package-lock.json");
  if (upToDate && modified("node_modules/vite")) return;
  // An outer npm hands its own options down: `install --global`, `pack --dry-run`, `run --silent`.
  runOrExit(
    "npm install --ignore-scripts --include=dev --no-save --no-audit --no-fund " +
      "--global=false --location=project --prefix=. --dry-run=false --loglevel=error",
  );
}

const VITE_BUILD = "node node_modules/vite/bin/vite.js build --logLevel=warn";

/** `serve` hosts the real game at the root, whatever the caller's environment asks for. */
export const buildSiteToServe = () => runOrExit(VITE_BUILD, { BASE_URL: "/", PREVIEW: "" });

/** The bundle is moved into place whole, because another `npm run cli` may be loading it. */
export function buildCommandLine() {
  const staging = `dist/cli-${process.pid}`;
  runOrExit(`${VITE_BUILD} --config=cli/vite.config.ts --outDir=${staging}`);
  mkdirSync(join(root, "dist/cli"), { recursive: true });
  renameSync(join(root, staging, "relay-cpu.js"), join(root, "dist/cli/relay-cpu.js"));
  rmSync(join(root, staging), { recursive: true });
}
