// Runs in the browser: times the shipped solver, beside the baselines and on its own.

import { range } from "d3-array";
import { Engine, initSync, Printout } from "#solver";
import * as baselines from "./baselines.mjs";
import { gridOfRooms, MANY_JUMPS, openBoard, treeOfRooms } from "./boards.mjs";
import { percentile } from "./table.mjs";

/** @typedef {{name: string, puzzle?: string, input: string, baseline(): number | string}} Work */

/** @type {(n: number, k: number) => Work} */
const knight = (n, k) => ({
  name: `Knight, n = ${n}, k = ${k}`,
  puzzle: "knight",
  input: `${n} ${k} 1 2`,
  baseline: () => baselines.knight({ n, k, x: 1, y: 2 }),
});

/** @type {(n: number, k: number) => Work} */
const robots = (n, k) => ({
  name: `Robots, n = ${n}, k = ${k}`,
  puzzle: "robots",
  input: `${n} ${k}`,
  baseline: () => baselines.robots({ n, k }),
});

/** @type {(kind: string, input: string) => Work} */
const chase = (kind, input) => ({
  name: `Chase, ${kind}`,
  puzzle: "chase",
  input,
  baseline: () => baselines.chase(input),
});

/** @returns {Work} */
function otherRules() {
  const ground = (/** @type {number} */ at) => (at % 23 === 5 ? "X" : at % 211 === 7 ? "O" : ".");
  const rows = range(256).map((y) =>
    range(256)
      .map((x) => ground(256 * y + x))
      .join(""),
  );
  const moves = [
    [1, 2],
    [2, 1],
    [2, -1],
    [1, -2],
    [-1, -2],
    [-2, -1],
    [-2, 1],
    [-1, 2],
  ].map((jump, at) => [...jump, 1 + (at % 3)]);
  return {
    name: "8 weighted jumps, 256 × 256 with walls and holes, k = 2,000",
    input: `#/knight?map=${[...rows].reverse().join("-")}&moves=${moves.join(";")}&k=2000&x=128&y=128`,
    baseline: () => baselines.sparse({ rows, moves, k: 2000, x: 128, y: 128 }),
  };
}

const RACES = [
  () => knight(512, 1000),
  () => robots(32, 100),
  () => robots(64, 100),
  otherRules,
  () => chase("open 1000 × 1000", openBoard(1000)),
  () => chase("a grid of 5,929 rooms", gridOfRooms(1000, 13)),
  () => chase("a tree of 256 rooms", treeOfRooms(47, 8)),
];

const GROWTH = [
  () => knight(32, 100),
  () => knight(32, 1000),
  () => knight(320, 100),
  () => knight(320, 1000),
  () => knight(512, 100_000),
  () => robots(6, 100),
  () => robots(32, 100),
  () => robots(32, 1000),
  () => robots(64, 100),
  () => robots(64, 10_000),
  ...[32, 320, 1024].map((n) => () => chase(`open ${n} × ${n}`, openBoard(n))),
];

/** A problem, what is shown of it, and its near and far k. */
const FAR = /** @type {const} */ ([
  ["#/knight?n=512&x=200&y=200", "survival", 1000, 100_000],
  ["#/knight?n=512&x=200&y=200", "position", 1000, 100_000],
  ["#/knight?n=512&x=200&y=200&ask=time", "survival", 1000, 100_000],
  ["#/knight?n=1024&h=1&x=0&piece=rook&ask=at&to=9,0", "survival", 1000, 100_000],
  [`#/knight?n=256&x=99&y=99&${MANY_JUMPS}`, "survival", 1000, 100_000],
  ["#/knight?n=256&x=99&y=99&piece=king", "survival", 1000, 100_000],
  ["#/knight?n=256&x=99&y=99&piece=king", "position", 1000, 100_000],
  ["#/knight?n=256&x=99&y=99&piece=step&edge=avoid&ask=at&to=0,0", "survival", 1000, 100_000],
  ["#/knight?n=128&x=64&y=64&piece=king&rest=999/1000", "position", 1000, 100_000],
  ["#/robots?n=64", "empty", 100, 10_000],
  ["#/robots?n=64", "crowd", 100, 10_000],
]);

/** Boards, and the squares of an eighth of each: no two are alike. */
const EIGHTHS = range(17, 33).flatMap((n) =>
  range(n / 2).flatMap((y) => range(y + 1).map((x) => [n, x, y])),
);

/** Each gives line `at` of its file. The last count of each fills 16 MB, or the limit on answers. */
const FILES = [
  {
    name: "Robots",
    puzzle: "robots",
    most: 8_388_608,
    line: (/** @type {number} */ at) => at % 10,
  },
  {
    name: "Knight, with names",
    puzzle: "knight",
    most: 800_000,
    header: "name,n,k,x,y\n",
    line: (/** @type {number} */ at) => `S${at},${8 + (at % 20)},${at % 97},${at % 7},${at % 5}`,
  },
  {
    name: "Knight, exact",
    puzzle: "knight",
    most: 250_000,
    exact: true,
    line: (/** @type {number} */ at) => `32,1000,${at % 3},0`,
  },
  {
    name: "Knight, exact, all different",
    puzzle: "knight",
    most: 300_000,
    exact: true,
    line: (/** @type {number} */ at) => {
      const [n, x, y] = EIGHTHS[at % EIGHTHS.length];
      return `${n},${1000 - Math.floor(at / EIGHTHS.length)},${x},${y}`;
    },
  },
  {
    name: "Chase",
    puzzle: "chase",
    most: 1_290_000,
    line: (/** @type {number} */ at) => `A..\n.${".#"[at % 2]}.\n..B\n`,
  },
].flatMap((kind) => [1000, 10_000, kind.most].map((count) => ({ ...kind, count })));

/**
 * The median time of `rounds` runs, or of as many as fit in a few seconds.
 * @type {(run: () => unknown, rounds: number) => number}
 */
function median(run, rounds) {
  const times = [];
  for (const end = performance.now() + 4000; times.length < rounds && performance.now() < end; ) {
    const start = performance.now();
    let calls = 0;
    // The clock is coarse, so quick work is timed in batches.
    for (; calls === 0 || performance.now() - start < 10; calls++) run();
    times.push((performance.now() - start) / calls);
  }
  return percentile(times, 0.5);
}

/** @param {string} wasm */
const start = (wasm) =>
  initSync({ module: Uint8Array.from(atob(wasm), (char) => char.charCodeAt(0)) }).memory;

/**
 * Takes every piece as the command does, and gives the last.
 * @type {(puzzle: string | undefined, bytes: Uint8Array, exact: boolean) => string}
 */
function solve(puzzle, bytes, exact) {
  const printout = new Printout(puzzle, bytes, exact);
  let last = "";
  for (let piece = printout.take(); piece; piece = printout.take()) last = piece;
  printout.free();
  return last;
}

/** @type {(wasm: string, work: Work) => {memory: WebAssembly.Memory, run(): string}} */
function prepare(wasm, { puzzle, input }) {
  const memory = start(wasm);
  const bytes = new TextEncoder().encode(input);
  // Each call reads the text and starts with empty caches.
  return {
    memory,
    run: () => solve(puzzle, bytes, false).trim(),
  };
}

/** @type {(wasm: string, index: number) => {name: string, baseline: number, ours: number} | undefined} */
export function race(wasm, index) {
  const work = RACES[index]?.();
  if (!work) return undefined;
  const { run } = prepare(wasm, work);
  const [ours, theirs] = [run(), work.baseline()];
  const tolerance = work.puzzle === "robots" ? 6e-7 : 1e-9 * Number(theirs);
  if (ours !== theirs && !(Math.abs(Number(ours) - Number(theirs)) <= tolerance)) {
    throw new Error(`${work.name}: the solver says ${ours}, and the baseline ${theirs}.`);
  }
  // The two take turns, so that a machine whose speed drifts slows both alike.
  const rounds = Array.from({ length: 5 }, () => ({
    baseline: median(work.baseline, 1),
    ours: median(run, 11),
  }));
  rounds.sort((a, b) => a.baseline / a.ours - b.baseline / b.ours);
  return { name: work.name, ...rounds[2] };
}

/** @type {(wasm: string, index: number) => {name: string, time: number, bytes: number} | undefined} */
export function growth(wasm, index) {
  const work = GROWTH[index]?.();
  if (!work) return undefined;
  const { run, memory } = prepare(wasm, work);
  return { name: work.name, time: median(run, 11), bytes: memory.buffer.byteLength };
}

/** @type {(wasm: string, index: number) => ({name: string} & Record<"count" | "solving" | "bytes" | "opening" | "turning", number>) | undefined} */
export function file(wasm, index) {
  if (!FILES[index]) return undefined;
  const { name, puzzle, count, line, header = "", exact = false } = FILES[index];
  const lines = Array.from({ length: count }, (_, at) => `${line(at)}\n`);
  const bytes = new TextEncoder().encode(header + lines.join(""));
  const memory = start(wasm);
  const solving = median(() => solve(puzzle, bytes, exact), 3);
  const peak = memory.buffer.byteLength;
  const engine = new Engine();
  const list = (/** @type {number} */ skip) =>
    engine.inputListing({ bytes, puzzle: undefined, skip, take: 20 });
  const began = performance.now();
  list(0);
  const opening = performance.now() - began;
  return { name, count, solving, bytes: peak, opening, turning: median(() => list(count - 20), 3) };
}

/**
 * A form's export, marked against its rows' own problems.
 * @type {(wasm: string, index: number) => {count: number, time: number, bytes: number} | undefined}
 */
export function marking(wasm, index) {
  const count = [10_000, 100_000][index];
  if (!count) return undefined;
  const row = (/** @type {number} */ at) =>
    `2026/03/02 9:10:07,1.00 / 1,Pupil ${at},${8 + (at % 20)},${at % 97},${at % 7},${at % 5},0.${at % 1000}`;
  const lines = ["Timestamp,Total score,Name,n,k,x,y,Answer", ...range(count).map(row)];
  const query = {
    bytes: new TextEncoder().encode(lines.join("\n")),
    against: /** @type {const} */ ({ own: "knight" }),
  };
  const memory = start(wasm);
  const engine = new Engine();
  const time = median(() => {
    while (!engine.inputMarks(query));
  }, 3);
  return { count, time, bytes: memory.buffer.byteLength };
}

/**
 * The page's first frame at a near k and at a far one, each with empty caches.
 * @type {(wasm: string, index: number) => {name: string, near: number, far: number} | undefined}
 */
export function far(wasm, index) {
  if (!FAR[index]) return undefined;
  const [problem, view, near, far] = FAR[index];
  start(wasm);
  const scale = { fixed: false, log: false };
  const frame = (/** @type {number} */ k) =>
    fresh((engine) => engine.walkFrame({ question: { problem, k }, view, scale }));
  const name = `${problem.slice(2, 64)}, ${view}, k = ${near} and ${far}`;
  return { name, near: median(frame(near), 3), far: median(frame(far), 3) };
}

/** @type {(wasm: string, index: number) => ReturnType<typeof far>} */
export function chart(wasm, index) {
  if (index > 0) return undefined;
  start(wasm);
  const question = { problem: "#/robots?n=64", k: 10_000 };
  const scale = { fixed: false, log: false };
  const answer = fresh((engine) => engine.walkFrame({ question, view: "empty", scale }));
  const series = fresh((engine) => engine.chainSeries({ question }));
  const name = "robots?n=64, k = 10000: the answer, and the chart";
  return { name, near: median(answer, 3), far: median(series, 3) };
}

/** @type {(query: (engine: Engine) => unknown) => () => void} */
const fresh = (query) => () => {
  const engine = new Engine();
  while (!query(engine));
  engine.free();
};
