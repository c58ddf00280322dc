// A class's server in a process of its own, and members who speak to it as the page does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { inRoot } from "../shell.mjs";

/**
 * @param {string} home Where the class is kept.
 * @param {string[]} flags
 */
export async function startClass(home, ...flags) {
  const command = [
    inRoot("tools", "command", "boardwalk.mjs"),
    "class",
    "--host=127.0.0.1",
    "--port=0",
    ...flags,
  ];
  const server = spawn(process.execPath, command, {
    env: { ...process.env, HOME: home, USERPROFILE: home },
  });
  const closed = once(server, "close");
  let [printed, errors] = ["", ""];
  server.stderr.on("data", (chunk) => (errors += chunk));
  for await (const line of createInterface(server.stdout)) {
    printed += `${line}\n`;
    if (!line.includes("Ctrl+C")) continue;
    const teacher = new URL(printed.match(/http:\S+/)?.[0] ?? "");
    const kill = async () => void (server.kill("SIGKILL") && (await closed));
    return { teacher, origin: teacher.origin, printed, pid: server.pid, kill };
  }
  await closed;
  throw new Error(errors);
}

/**
 * @param {string} address
 * @param {import("node:http").RequestOptions} options
 * @param {string} [body]
 * @returns {Promise<import("node:http").IncomingMessage>}
 */
export const ask = (address, options = {}, body = undefined) =>
  new Promise((resolve, reject) =>
    request(address, options, resolve).on("error", reject).end(body),
  );

/** @type {(response: import("node:http").IncomingMessage) => string} */
const cookieOf = (response) => response.resume().headers["set-cookie"]?.[0].split(";")[0] ?? "";

/** @type {(address: string, cookie: string, change: unknown[], headers?: object) => ReturnType<typeof ask>} */
const post = (address, cookie, change, headers) =>
  ask(
    address,
    { method: "POST", headers: { cookie, "content-type": "application/json", ...headers } },
    JSON.stringify(change),
  );

/** @param {string} address @param {string} cookie */
export function member(address, cookie) {
  return {
    cookie,
    /** Gives the status. @param {unknown[]} change */
    send: async (...change) => (await post(address, cookie, change)).resume().statusCode,
    /**
     * Settles with the room once it is all there, and keeps it up to date.
     * @param {(name: string) => void} [heard]
     * @returns {Promise<Map<string, any>>}
     */
    async listen(heard) {
      const lines = createInterface(await ask(address, { headers: { cookie } })).on(
        "error",
        () => {},
      );
      const room = new Map();
      lines.on("line", (line) => {
        for (const [name, value] of line ? JSON.parse(line.slice("data: ".length)) : []) {
          room.set(name, value);
          heard?.(name);
        }
      });
      await once(lines, "line");
      return room;
    },
  };
}

/** @param {URL} address As the command printed it. */
export const teacherAt = async (address) =>
  member(`${address.origin}/room/teacher`, cookieOf(await ask(address.href)));

/** @param {string} origin @param {object} [headers] */
export const studentAt = async (origin, headers) =>
  member(`${origin}/room/student`, cookieOf(await post(`${origin}/room/student`, "", [], headers)));
