// Serves a class: the page, and the room behind it. Changes come up as POSTs, and go down as server-sent events.

import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { allowance } from "./allowance.mjs";
import { Refused, Room } from "./room.mjs";
import { networkOrigins, readPage } from "./server.mjs";

/** @typedef {import("node:http").IncomingMessage} Request */
/** @typedef {import("node:http").ServerResponse} Response */

const LIMITS = {
  /** In one request. The teacher's screen may hold a whole lesson. */
  bytes: { student: 16_384, teacher: 4 << 20 },
  /** For each student. */
  requests: { burst: 30, perSecond: 5 },
  written: { burst: 1 << 20, perSecond: 500 },
  /** For each address, which a whole school may share. This computer's own has no such limit. */
  newcomers: { burst: 250, perSecond: 1 },
  pages: { burst: 500, perSecond: 10 },
  /** A listener that is so many bytes behind is dropped, and catches up when it comes back. */
  behind: 8 << 20,
};
const HEARTBEAT_MILLISECONDS = 10_000;
const YEAR_IN_SECONDS = 365 * 24 * 3600;
const HEADERS = {
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
};

/** @type {(text: string) => Buffer} */
const digest = (text) => createHash("sha256").update(text).digest();

/** @type {(response: Response, status: number, body?: string, headers?: object) => void} */
const send = (response, status, body = "", headers = {}) =>
  void response
    .writeHead(status, { ...HEADERS, "Content-Type": "text/plain; charset=utf-8", ...headers })
    .end(body);

/**
 * Only JSON is taken, which no other site can make a browser send.
 * @param {Request} request
 * @param {number} most
 */
async function bodyOf(request, most) {
  if (!(Number(request.headers["content-length"]) <= most)) throw new Refused(413, "tooLarge");
  const body =
    request.headers["content-type"] === "application/json" &&
    (await json(request).catch(() => false));
  if (
    !Array.isArray(body) ||
    (body.length > 0 && (body.length !== 2 || typeof body[0] !== "string"))
  )
    throw new Refused(400, "malformed");
  return body;
}

/** @type {(room: Room, member: import("./room.mjs").Member, response: Response) => void} */
function stream(room, member, response) {
  response.writeHead(200, {
    ...HEADERS,
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
  });
  const end = () => void response.destroy();
  /** @param {string} changes */
  const tell = (changes) =>
    response.writableLength > LIMITS.behind ? end() : void response.write(`data: ${changes}\n\n`);
  const [leave, heartbeat] = [
    room.listen({ member, tell, end }),
    setInterval(tell, HEARTBEAT_MILLISECONDS, "[]"),
  ];
  response.on("close", () => {
    leave();
    clearInterval(heartbeat);
  });
}

/**
 * A class is kept under its port's number, so the same port brings the same class back.
 * @param {{ host: string, port: number, url?: string, folder: string }} options `url` has no slash at its end.
 */
export async function serveClass({ host, port, url, folder }) {
  const [page, server] = [
    await readPage(),
    createServer({ requestTimeout: 20_000, headersTimeout: 10_000 }),
  ];
  await once(server.listen({ port, host, backlog: 4096 }), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const path = join(folder, `class-${address.port}.jsonl`);
  const [mayAsk, mayWrite, mayJoin, mayLoad] = [
    LIMITS.requests,
    LIMITS.written,
    LIMITS.newcomers,
    LIMITS.pages,
  ].map(allowance);
  const [head, ...rest] = page.split("</head>");
  const body = Buffer.from(`</head>${rest.join("</head>")}`);
  let opening = Room.open(path);

  /** Where students reach it. A laptop changes networks, so this is asked each time. */
  const origins = () => {
    const own = address.family === "IPv6" ? `[${address.address}]` : address.address;
    return url
      ? [url]
      : ["0.0.0.0", "::"].includes(address.address)
        ? networkOrigins(address)
        : [`http://${own}:${address.port}`];
  };

  /** @type {(response: Response, role?: string) => void} */
  function sendPage(response, role) {
    const meta = (/** @type {string} */ name, /** @type {string} */ content) =>
      `<meta name="boardwalk-${name}" content="${content}">`;
    const live = role
      ? head.replace("default-src 'none'", "$&; connect-src 'self'") + meta("class", role)
      : head;
    const first =
      live +
      (role === "teacher" && origins().length > 0 ? meta("origins", origins().join(" ")) : "");
    const framing = role ? { "X-Frame-Options": "DENY" } : {};
    response.writeHead(200, {
      ...HEADERS,
      ...framing,
      "Content-Type": "text/html; charset=utf-8",
      "Content-Length": Buffer.byteLength(first) + body.length,
    });
    response.write(first);
    response.end(body);
  }

  /** @type {(request: Request, response: Response) => Promise<void>} */
  async function respond(request, response) {
    const room = await opening;
    const [, route = "", query] = /^([^?]*)\??(.*)/.exec(request.url ?? "") ?? [];
    const { remoteAddress, localAddress } = request.socket;
    const forwarded = url && request.headers["x-forwarded-for"]?.toString().split(",").at(-1);
    const isWithin = (/** @type {typeof mayLoad} */ may) =>
      (!forwarded && remoteAddress === localAddress) || may(forwarded || remoteAddress);
    // A browser shares cookies among a computer's ports, so each class has names of its own.
    const nameOf = (/** @type {string} */ role) => `boardwalk-${role}-${address.port}`;
    const cookie = (/** @type {string} */ role) =>
      request.headers.cookie?.match(`(?:^|; )${nameOf(role)}=([\\w-]+)`)?.[1] ?? "";
    /** @type {(role: string, value: string) => object} */
    const giving = (role, value) => ({
      "Set-Cookie": `${nameOf(role)}=${value}; Max-Age=${YEAR_IN_SECONDS}; Path=/; HttpOnly; SameSite=Lax`,
    });
    const isKey = (/** @type {string} */ given) => timingSafeEqual(digest(given), digest(room.key));
    const isPage = route === "/" || route === "/board";
    if (!isPage && route !== "/room/teacher" && route !== "/room/student")
      throw new Refused(404, "Boardwalk is at /\n");
    if (request.method !== "GET" && request.method !== (isPage ? "HEAD" : "POST"))
      throw new Refused(405, "malformed");

    if (isPage) {
      const key = new URLSearchParams(query).get("key");
      // The key goes where no script can read it, and the address that is shown has none.
      if (key !== null && !isKey(key))
        throw new Refused(
          403,
          "This is not the teacher's key. Use the address that the command printed.\n",
        );
      if (key !== null)
        return send(response, 303, "", { ...giving("teacher", key), Location: "board" });
      const isTeacher = isKey(cookie("teacher"));
      if (!isTeacher && !isWithin(mayLoad))
        throw new Refused(429, "Too many requests. Try again in a moment.\n");
      return sendPage(response, route === "/" ? "student" : isTeacher ? "teacher" : undefined);
    }

    const role = route === "/room/teacher" ? "teacher" : "student";
    const member =
      role === "student" ? room.studentWith(cookie(role)) : isKey(cookie(role)) ? role : undefined;
    if (!member && (role === "teacher" || request.method === "GET"))
      throw new Refused(401, "unknown");
    const size = Number(request.headers["content-length"] ?? 0);
    const isAllowed = !member
      ? isWithin(mayJoin)
      : member === "teacher" ||
        (mayAsk(member) && mayWrite(member, Math.min(size, LIMITS.bytes.student)));
    if (!isAllowed) throw new Refused(429, "tooFast");
    if (member && request.method === "GET") return stream(room, member, response);
    const [name, value] = await bodyOf(request, LIMITS.bytes[role]);
    // An empty list only says hello.
    if (!member && name !== undefined) throw new Refused(401, "unknown");
    if (!member) return send(response, 200, "", giving(role, await room.admit()));
    if (member === "teacher" && name === "renew") {
      opening = room.renewed();
      await opening;
      room.dismiss();
    } else if (name !== undefined) await room.change(member, [name, value]);
    send(response, 200);
  }

  server.on("request", (request, response) =>
    respond(request, response).catch((error) => {
      if (!(error instanceof Refused)) console.error(`Cannot keep the class: ${error.message}`);
      // What is left of a refused request is not read.
      send(response, error.status ?? 503, error instanceof Refused ? error.message : "unkept", {
        Connection: "close",
      });
    }),
  );
  const { key } = await opening.catch((error) => {
    server.close();
    throw error;
  });
  return { server, address, key, path, origins };
}
