#!/usr/bin/env node
// The `boardwalk` command.

import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { Failure, inRoot, main } from "../shell.mjs";
import { commands, misuse } from "./commands.mjs";
import { endProgress, print } from "./output.mjs";
import { reason } from "./reason.mjs";
import { servePage } from "./server.mjs";

const DEFAULT_PORT = 8080;
const NEARBY_PORTS = 10;

const HELP = `Boardwalk: three board puzzles that teach probability.

Usage:
  boardwalk [--host HOST] [--port PORT]    serve the page
  boardwalk solve PUZZLE [FILE] [--exact]  print one answer a line, from FILE or standard input
  boardwalk answer [LINK] [--exact]        print the answer on a link's page; without LINK,
                                           read one link a line from standard input
  boardwalk grid LINK [--steps]            print the numbers on a link's board, as CSV
  boardwalk check PUZZLE [FILE] [--csv]    mark a column of answers, or examples' outputs;
                                           the exit status is 2 unless all are right

Puzzles:
  knight  l,k,x,y a line: the chance that the knight is on the board after k moves
  robots  k or n,k a line: the expected number of empty squares after k steps
  chase   rows of . # A B, with or without count and size lines: A, B or none

Options:
  --host HOST    listen here instead of on this computer only; 0.0.0.0 lets a class join
  --port PORT    the port (default ${DEFAULT_PORT}); if it is busy, the next free one is used
  --exact        give an answer of the knight's tab as a fraction in lowest terms
  --steps        print every step up to k, as rows of k,x,y,value
  --json         print answer or grid as JSON, one object a line
  --csv          print the marked sheet as CSV
  -h, --help     show this help
  -v, --version  show the version

Examples:
  echo 8,3,0,0 | boardwalk solve knight
  boardwalk answer "#/knight?n=8&k=3&x=0&y=0&piece=king"`;

await main(async () => {
  const { values, positionals } = readArguments();
  const { help, version, host, port, ...flags } = values;
  const [command, ...operands] = positionals;
  if (help || command === "help") return void (await print(`${HELP}\n`));
  if (version)
    return void (await print(
      `${JSON.parse(readFileSync(inRoot("package.json"), "utf8")).version}\n`,
    ));
  if (command !== undefined && !Object.hasOwn(commands, command))
    throw misuse(`There is no command called “${command}”.`);
  for (const flag of Object.keys(flags)) {
    const owners = Object.keys(commands).filter((name) => commands[name].flags.includes(flag));
    if (!owners.includes(command))
      throw misuse(`--${flag} goes with ${owners.map((it) => `“boardwalk ${it}”`).join(" or ")}.`);
  }
  if (command === undefined) return serve(host || "127.0.0.1", readPort(port));
  if (host ?? port) throw misuse("--host and --port are for serving the page.");
  const boardwalk = await import("#command").catch((error) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new Failure("Boardwalk is not built. Run: npm run build");
  });
  try {
    await commands[command].run(boardwalk, operands, flags);
  } catch (error) {
    throw error instanceof boardwalk.InputError ? new Failure(error.message) : error;
  } finally {
    endProgress();
  }
});

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        csv: { type: "boolean" },
        exact: { type: "boolean" },
        json: { type: "boolean" },
        steps: { type: "boolean" },
        help: { type: "boolean", short: "h" },
        host: { type: "string" },
        port: { type: "string" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    throw misuse(`${reason(error).split(/\.\s/)[0]}.`);
  }
}

/** @param {string | undefined} text */
function readPort(text = String(DEFAULT_PORT)) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw misuse(`The port must be a whole number from 0 to 65535, not “${text}”.`);
}

/**
 * @param {string} host
 * @param {number} port
 */
async function serve(host, port) {
  const { address } = await serveNear(host, port);
  if (port !== 0 && address.port !== port) console.error(`Port ${port} is busy.`);
  const url = (/** @type {string} */ ip) =>
    `http://${ip.includes(":") ? `[${ip}]` : ip}:${address.port}/`;
  const isEverywhere = ["0.0.0.0", "::"].includes(address.address);
  console.log(`Boardwalk is at ${url(isEverywhere ? "127.0.0.1" : address.address)}`);
  for (const network of isEverywhere ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family === "IPv4" && !network.internal) {
      console.log(`Students on this network can open ${url(network.address)}`);
    }
  }
  console.log("Press Ctrl+C to stop.");
}

/**
 * Serves on `port`, or else on one just above it, or else on any.
 * @param {string} host
 * @param {number} port
 */
async function serveNear(host, port) {
  for (let tried = 0; ; tried++) {
    const next = tried < NEARBY_PORTS && port + tried <= 65535 ? port + tried : 0;
    try {
      return await servePage(host, next);
    } catch (error) {
      if (next !== 0 && /** @type {NodeJS.ErrnoException} */ (error).code === "EADDRINUSE")
        continue;
      throw new Failure(`Cannot listen on ${host}, port ${next}: ${reason(error)}.`);
    }
  }
}
