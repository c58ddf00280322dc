#!/usr/bin/env node
// The `boardwalk` command.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Failure, inRoot, main } from "../shell.mjs";
import { serveClass } from "./class.mjs";
import { commands, misuse } from "./commands.mjs";
import { endProgress, print } from "./output.mjs";
import { reason } from "./reason.mjs";
import { networkOrigins, servePage } from "./server.mjs";

const DEFAULT_PORT = 8080;

const HELP = `Boardwalk: board puzzles, dice, bags and Markov chains that teach probability.

Usage:
  boardwalk [--host HOST] [--port PORT]    serve the page
  boardwalk class [--url URL]              serve it to a class on this network, and collect their answers;
                                           it takes --host and --port too
  boardwalk solve PUZZLE [FILE] [--exact]  print one answer a line, from FILE or standard input
  boardwalk answer [LINK] [--exact]        print the answer on a link's page; without LINK,
                                           read one link a line from standard input
  boardwalk grid LINK [--steps]            print the numbers on a link's board, as CSV
  boardwalk link PUZZLE [FILE]             print a link for each problem in FILE; PUZZLE may be chain.
                                           How it was read goes to standard error
  boardwalk check LINK [FILE]              mark a class's answers to a link's question or worksheet;
                                           the exit status is 2 unless all are right
  boardwalk check PUZZLE [FILE]            the same, where the file gives each answer's problem

Puzzles:
  knight  l,k,x,y a line: the chance that the knight is on the board after k moves
  robots  k or n,k a line: the expected number of empty squares after k steps
  chase   rows of . # A B, with or without count and size lines: A, B or none

Options:
  --host HOST    listen here instead of on this computer only; a class listens everywhere
  --port PORT    the port (default ${DEFAULT_PORT}); 0 picks any free one
  --url URL      the address at which students reach a class through a proxy
  --exact        give an answer for the knight, draws or a chain as a fraction in lowest terms
  --steps        print every step up to k, as rows of k,x,y,value
  --json         print answer or grid as JSON, one object a line
  --csv, --xlsx  print the marked sheet as CSV, or as a workbook
  --answers HEADING  mark this column; repeat it for a worksheet's questions
  --by WAY       read a chain's table by rows or by columns, whatever it looks like
  -h, --help     show this help
  -v, --version  show the version

Examples:
  echo 8,3,0,0 | boardwalk solve knight
  boardwalk answer "#/knight?n=8&k=3&x=0&y=0&piece=king"
  boardwalk answer "#/draws?bag=1..6&k=2&ask=sum=7" --exact`;

await main(async () => {
  const { values, positionals } = readArguments();
  const { help, version, host, port, url, ...flags } = values;
  const [command, ...operands] = positionals;
  if (help || command === "help") return void (await print(`${HELP}\n`));
  if (version)
    return void (await print(
      `${JSON.parse(readFileSync(inRoot("package.json"), "utf8")).version}\n`,
    ));
  if (command !== undefined && command !== "class" && !Object.hasOwn(commands, command))
    throw misuse(`There is no command called “${command}”.`);
  for (const flag of Object.keys(flags)) {
    const owners = Object.keys(commands).filter((name) => commands[name].flags.includes(flag));
    if (!owners.includes(command))
      throw misuse(`--${flag} goes with ${owners.map((it) => `“boardwalk ${it}”`).join(" or ")}.`);
  }
  if (command === "class" && operands.length > 0)
    throw misuse("“boardwalk class” takes only --host, --port and --url.");
  if (command === "class") return teach(host || "0.0.0.0", readPort(port), url && readUrl(url));
  if (url !== undefined) throw misuse("--url goes with “boardwalk class”.");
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
        answers: { type: "string", multiple: true },
        by: { type: "string" },
        xlsx: { type: "boolean" },
        csv: { type: "boolean" },
        exact: { type: "boolean" },
        json: { type: "boolean" },
        steps: { type: "boolean" },
        help: { type: "boolean", short: "h" },
        host: { type: "string" },
        port: { type: "string" },
        url: { type: "string" },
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

/** @param {string} text */
function readUrl(text) {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.search && !url.hash)
    return (url.origin + url.pathname).replace(/\/$/, "");
  throw misuse(`--url takes an address such as https://maths.example/class, not “${text}”.`);
}

/**
 * Where this computer reaches a server that listens on `ip`.
 * @param {string} ip
 * @param {number} port
 */
function ownAddress(ip, port) {
  const own = ["0.0.0.0", "::"].includes(ip) ? "127.0.0.1" : ip;
  return `http://${own.includes(":") ? `[${own}]` : own}:${port}/`;
}

/** @param {any} error @param {string} host @param {number} port @returns {never} */
function failToListen(error, host, port) {
  if (error instanceof Failure) throw error;
  if (error.path) throw new Failure(`Cannot use ${error.path}: ${reason(error)}.`);
  if (error.code !== "EADDRINUSE")
    throw new Failure(`Cannot listen on ${host}, port ${port}: ${reason(error)}.`);
  // Moving on to another port unasked would show the teacher an empty shelf.
  throw new Failure(
    `Port ${port} is busy. If Boardwalk is running already, it is at ${ownAddress(host, port)}
Otherwise stop the program that has the port, or choose another with --port.
A browser keeps “My lessons” for one address only, so they will not show on another port.`,
  );
}

/** @param {string} host @param {number} port */
async function serve(host, port) {
  const { address } = await servePage(host, port).catch((error) => failToListen(error, host, port));
  console.log(`Boardwalk is at ${ownAddress(address.address, address.port)}`);
  for (const origin of networkOrigins(address))
    console.log(`Students on this network can open ${origin}/`);
  console.log("Press Ctrl+C to stop.");
}

/** @param {string} host @param {number} port @param {string} [url] */
async function teach(host, port, url) {
  const options = { host, port, url, folder: join(homedir(), ".boardwalk") };
  const { address, key, path, origins } = await serveClass(options).catch((error) =>
    failToListen(error, host, port),
  );
  console.log(
    `Open this yourself, and keep it off the projector: ${ownAddress(address.address, address.port)}?key=${key}`,
  );
  for (const origin of origins()) console.log(`Students open ${origin}/`);
  if (origins().length === 0)
    console.log("This computer is on no network, so students cannot reach it yet.");
  console.log(`The class is kept in ${path}
It comes back whenever a class is started on port ${address.port}. To delete it, stop this and delete that file.
Press Ctrl+C to stop.`);
}
