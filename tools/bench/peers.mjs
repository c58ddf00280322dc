// The module against SciPy and NumPy, which this installs for itself, on the same problems.

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Failure, inRoot, output, run } from "../shell.mjs";
import { heading, milliseconds, percentile, row } from "./table.mjs";

const FOLDER = inRoot("build", "peers");
const PYTHON = inRoot("build", "peers", process.platform === "win32" ? "Scripts" : "bin", "python");

export async function peers() {
  if (!existsSync(FOLDER)) run("python3", "-m", "venv", FOLDER);
  run(PYTHON, "-m", "pip", "install", "--quiet", "-r", inRoot("tools", "bench", "peers.txt"));
  const printed = output(PYTHON, inRoot("tools", "bench", "peers.py"));
  if (!printed) throw new Failure("tools/bench/peers.py failed.");
  const { answer } = await import(pathToFileURL(inRoot("dist", "solve.mjs")).href);
  heading("Against the peers", "Problem", "Peer", "Its time", "Boardwalk", "Ratio");
  for (const theirs of printed
    .trim()
    .split("\n")
    .map((it) => JSON.parse(it))) {
    const [name, times] = [theirs.link.split("&matrix")[0], /** @type {number[]} */ ([])];
    for (let start = performance.now(); times.length < 3; start = performance.now()) {
      const ours = Number(await answer(theirs.link));
      times.push(performance.now() - start);
      if (!(Math.abs(ours / theirs.answer - 1) < 1e-8))
        throw new Failure(`${name}: ${ours}, but ${theirs.peer} has ${theirs.answer}.`);
    }
    const time = percentile(times, 0.5);
    row(
      name,
      theirs.peer,
      milliseconds(theirs.milliseconds),
      milliseconds(time),
      `${(theirs.milliseconds / time).toFixed(2)}×`,
    );
  }
}
