import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import { CommandError } from "../exit.ts";
import { serveSite } from "../site-server.ts";

/** Fixed, because a browser keeps a separate save for each port. */
const DEFAULT_PORT = 8000;
const MAX_PORT = 65535;

/** Relative to the bundle, dist/cli/relay-cpu.js. */
const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ "../site", import.meta.url));

const LISTEN_CAUSES: Record<string, string> = {
  EADDRINUSE: "is already in use",
  EACCES: "is not open to this user",
};

export function addServe(program: Command): void {
  program.command("serve")
    .description("host the game on this computer only")
    .option("--port <number>", "the port to listen on, or 0 for any free one", parsePort, DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      if (!existsSync(join(SITE_FOLDER, "index.html"))) {
        throw new CommandError(`There is no built game in ${SITE_FOLDER}. Build it with “npm run build”.`);
      }
      const { url } = await serveSite(SITE_FOLDER, port).catch((error: NodeJS.ErrnoException) => {
        const cause = LISTEN_CAUSES[error.code ?? ""] ?? `can't be opened (${error.message})`;
        throw new CommandError(`Port ${port} ${cause}. Choose another with --port.`);
      });
      console.log(`Relay to CPU is at ${url} (Ctrl+C stops it)`);
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${MAX_PORT}.`);
}
