// The built solver, started as the page starts it, and asked without a worker.

import { readFileSync } from "node:fs";
import { Engine, initSync } from "#solver";

initSync({ module: readFileSync(new URL("../../build/wasm/boardwalk_bg.wasm", import.meta.url)) });

// A heatmap's pixels cross as this, which Node lacks.
globalThis.ImageData = class {
  constructor(data, width) {
    Object.assign(this, { data, width });
  }
};

const engine = new Engine();

function ask(name, query) {
  try {
    let answer;
    while (answer === undefined) answer = engine[name](query);
    return { answer, latest: { query, answer } };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { failure: thrown.message };
  }
}

/** Stands in for the page's client. Every answer is in at once. */
export const solver = { need: ask, want: ask, latest: () => undefined, scope: () => solver };
