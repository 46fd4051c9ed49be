import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process, { env } from "node:process";
import { chromium } from "playwright-core";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];

/** The Chrome or Chromium for browser tests. `CHROME_PATH` overrides the search. */
export function findChromium(): string | undefined {
  if (env.CHROME_PATH) return env.CHROME_PATH;
  const folders = (env.PATH ?? "").split(delimiter);
  const windowsFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.flatMap((folder) => folder ? join(folder, "Google/Chrome/Application/chrome.exe") : []),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function succeeds([command, ...args]: string[]): boolean {
  console.log(`$ ${command} ${args.join(" ")}`);
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}

function installDebianPackage(): boolean {
  // Ubuntu has apt too, but its package only points to a snap.
  if (!existsSync("/etc/os-release") || !/^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))) {
    return false;
  }
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  return succeeds([...apt, "update"]) &&
    succeeds([...apt, "install", "--yes", "--no-install-recommends", "chromium", "fonts-noto-cjk"]);
}

/** Installs a browser unless there is one, and tells whether there is one now. */
export function ensureChromium(): boolean {
  if (findChromium()) return true;
  console.log("No Chrome or Chromium was found, so one will be installed for the browser tests.");
  if (!installDebianPackage()) {
    succeeds(["node", "node_modules/playwright-core/cli.js", "install", "--no-shell", "chromium"]);
  }
  if (findChromium()) return true;
  console.error("Could not install a browser. Install Chrome or Chromium, or set CHROME_PATH to one.");
  return false;
}
