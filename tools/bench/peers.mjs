// The module against SciPy, NumPy and icepool, which this installs for itself, on the same problems.

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Failure, inRoot, output, run } from "../shell.mjs";
import { heading, milliseconds, percentile, row } from "./table.mjs";

const FOLDER = inRoot("build", "peers");
const PYTHON = inRoot("build", "peers", process.platform === "win32" ? "Scripts" : "bin", "python");

export async function peers() {
  if (!existsSync(FOLDER)) run("python3", "-m", "venv", FOLDER);
  run(PYTHON, "-m", "pip", "install", "--quiet", "-r", inRoot("tools", "bench", "peers.txt"));
  const printed = output(PYTHON, "-B", inRoot("tools", "bench", "peers.py"));
  if (!printed) throw new Failure("tools/bench/peers.py failed.");
  const { answer } = await import(pathToFileURL(inRoot("dist", "solve.mjs")).href);
  heading("Against the peers", "Problem", "Peer", "Its time", "Boardwalk", "Ratio");
  /** @type {number[]} */
  const diceRatios = [];
  const problems = printed
    .trim()
    .split("\n")
    .map((it) => JSON.parse(it));
  // The peers come compiled, but wasm is optimised only once it has run.
  for (const { link } of problems) await answer(link);
  for (const theirs of problems) {
    const name = theirs.link.replace(/(map|matrix)=[^&]+/, `$1=(${theirs.link.length} letters)`);
    /** @type {number[]} */
    const times = [];
    for (let start = performance.now(); times.length < 5; start = performance.now()) {
      const ours = Number(await answer(theirs.link));
      times.push(performance.now() - start);
      if (!(Math.abs(ours / theirs.answer - 1) < 1e-8))
        throw new Failure(`${name}: ${ours}, but ${theirs.peer} has ${theirs.answer}.`);
    }
    const time = percentile(times, 0.5);
    const ratio = theirs.milliseconds / time;
    if (theirs.peer === "icepool") diceRatios.push(ratio);
    const both = [theirs.milliseconds, time].map(milliseconds);
    row(name.slice(2, 80), theirs.peer, ...both, `${ratio.toFixed(2)}×`);
  }
  row("Dice and bags, the median", "icepool", "", "", `${percentile(diceRatios, 0.5).toFixed(1)}×`);
}
