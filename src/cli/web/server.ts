import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { AppFiles } from "./app-files.ts";

const LOOPBACK = "127.0.0.1";
const PLAIN_TEXT = "text/plain; charset=utf-8";

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": PLAIN_TEXT,
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface AppServer {
  readonly server: Server;
  readonly port: number;
  readonly url: string;
}

/** Serves the app on loopback. A request is only ever a key into `files`, so it cannot reach the disk. */
export async function serveApp(files: AppFiles, port: number): Promise<AppServer> {
  const server = createServer((request, response) => answer(files, request, response));
  await once(server.listen(port, LOOPBACK), "listening");
  const address = server.address() as AddressInfo;
  return { server, port: address.port, url: `http://${LOOPBACK}:${address.port}/` };
}

function answer(files: AppFiles, { method, url = "/" }: IncomingMessage, response: ServerResponse): void {
  const path = url.replace(/\?.*/s, "").replace(/\/$/, "/index.html").slice(1);
  const content = files.get(path);
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Cache-Control", "no-cache");
  // Only an isolated page may share memory between threads, which Life runs on.
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  if (method !== "GET" && method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD", "Content-Type": PLAIN_TEXT }).end("Method not allowed\n");
  } else if (!content) {
    response.writeHead(404, { "Content-Type": PLAIN_TEXT }).end("Not found\n");
  } else {
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": content.length }).end(content);
  }
}
