import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const PAGE = new URL("../../dist/index.html", import.meta.url);

/**
 * Serves the page, and nothing else. Port 0 stands for any free port.
 * @param {string} host
 * @param {number} port
 */
export async function servePage(host, port) {
  const server = createServer(respond).listen(port, host);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address };
}

/** @type {import("node:http").RequestListener} */
async function respond(request, response) {
  /** @type {(status: number, type: string, body: string | Buffer) => void} */
  const send = (status, type, body) => {
    response.writeHead(status, {
      Allow: "GET, HEAD",
      "Cache-Control": "no-cache",
      "Content-Length": Buffer.byteLength(body),
      "Content-Type": `text/${type}; charset=utf-8`,
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  };
  const path = request.url?.split("?")[0];
  if (path !== "/" && path !== "/index.html") return send(404, "plain", "Boardwalk is at /\n");
  if (request.method !== "GET" && request.method !== "HEAD") {
    return send(405, "plain", "The page can only be read.\n");
  }
  try {
    // Read for each request, so that a reload shows a new build.
    send(200, "html", await readFile(PAGE));
  } catch {
    send(503, "plain", "The page is not built. Run: npm run build\n");
  }
}
