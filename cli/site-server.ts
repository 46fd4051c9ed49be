import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";

export interface SiteServer {
  server: Server;
  /** The home page, with its closing slash. */
  url: string;
}

/** Serves a built site as GitHub Pages does: `/play` is `play.html`. Port 0 takes any free port. */
export async function serveSite(folder: string, port: number, basePath = "/"): Promise<SiteServer> {
  // `dev` looks files up at each request, so a rebuild doesn't need a restart.
  const sendFile = sirv(folder, { dev: true, etag: true, extensions: ["html"] });
  const server = createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { "Content-Type": "text/html" });
      readFile(join(folder, "404.html")).then((page) => response.end(page), () => response.end());
    };
    if (!request.url?.startsWith(basePath)) return notFound();
    request.url = request.url.slice(basePath.length - 1);
    // sirv would answer `/play/` with play.html, which Pages doesn't.
    if (/^[^?]+\/(\?|$)/.test(request.url)) return notFound();
    sendFile(request, response, notFound);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${basePath}` };
}
