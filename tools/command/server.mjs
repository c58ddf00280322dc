import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";

const PAGE = new URL("../../dist/index.html", import.meta.url);

export const readPage = () => readFile(PAGE, "utf8");

/**
 * Serves the page, and nothing else. Port 0 stands for any free port.
 * @param {string} host
 * @param {number} port
 * @param {typeof networkOrigins} originsOf Asked for each request, since a laptop changes networks.
 */
export async function servePage(host, port, originsOf = networkOrigins) {
  const server = createServer((request, response) => {
    const isOwn = request.socket.remoteAddress === request.socket.localAddress;
    const isLoopback = /^(127\.|localhost|\[::1?\]|0\.0\.0\.0)/.test(request.headers.host ?? "");
    respond(request, response, isOwn && isLoopback ? originsOf(address) : []);
  }).listen(port, host);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address };
}

/**
 * Where other devices can reach a server that listens everywhere. Addresses of containers, virtual
 * machines and tunnels come last, and those that a computer makes up for want of a network not at all.
 * @param {import("node:net").AddressInfo} address
 */
export function networkOrigins({ address, port }, interfaces = networkInterfaces()) {
  if (!["0.0.0.0", "::"].includes(address)) return [];
  /** @type {(name: string) => number} */
  const isVirtual = (name) =>
    Number(/^(docker|br-|bridge|v(eth|irbr|mnet|box|irtual|mware)|u?tun|wg|tailscale)/i.test(name));
  return Object.entries(interfaces)
    .sort(([one], [other]) => isVirtual(one) - isVirtual(other))
    .flatMap(([, all = []]) => all)
    .filter((it) => it.family === "IPv4" && !it.internal && !it.address.startsWith("169.254."))
    .map((it) => `http://${it.address}:${port}`);
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 * @param {string[]} origins For the page's links and QR code, where its own address would not do.
 */
async function respond(request, response, origins) {
  /** @type {(status: number, type: string, body: string) => void} */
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
    const page = await readPage();
    const meta = `<meta name="boardwalk-origins" content="${origins.join(" ")}">`;
    send(200, "html", origins.length > 0 ? page.replace("</head>", `${meta}$&`) : page);
  } catch {
    send(503, "plain", "The page is not built. Run: npm run build\n");
  }
}
