// The browser for tests, benchmarks and pictures.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process, { env } from "node:process";
import { chromium, type LaunchOptions } from "@playwright/test";

function chromiumPath(): string {
  const onPath = (env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  return env.CHROME_PATH || onPath || chromium.executablePath();
}

export const launchOptions = (): LaunchOptions => ({
  executablePath: chromiumPath(),
  args: ["--disable-quic"],
});

// Debian's package needs no more than its mirror, and brings the libraries that a bare container lacks.
const INSTALL_FROM_DEBIAN = "apt-get -qq update && DEBIAN_FRONTEND=noninteractive " +
  "apt-get -qq install --yes --no-install-recommends chromium fonts-noto-cjk";
const INSTALL_FROM_PLAYWRIGHT = "npx playwright install --no-shell chromium";

const isRootOnDebian = (): boolean =>
  process.platform === "linux" && process.getuid?.() === 0 &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

/** Installs a browser unless there is one, and tells whether there is one now. */
export function ensureChromium(): boolean {
  if (!env.CHROME_PATH && !existsSync(chromiumPath())) {
    const command = isRootOnDebian() ? INSTALL_FROM_DEBIAN : INSTALL_FROM_PLAYWRIGHT;
    console.log(`Installing Chromium: ${command}`);
    spawnSync(command, { shell: true, stdio: "inherit" });
  }
  if (existsSync(chromiumPath())) return true;
  console.error(`No browser at ${chromiumPath()}. Set CHROME_PATH to a Chrome or Chromium.`);
  return false;
}
