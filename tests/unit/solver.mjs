// The built solver, started as the page starts it, and asked without a worker.

import { readFileSync } from "node:fs";
import { initSync } from "#solver";
import { blockingSolver } from "../../www/solver/blocking.ts";

initSync({ module: readFileSync(new URL("../../build/wasm/boardwalk_bg.wasm", import.meta.url)) });

// A heatmap's pixels cross as this, which Node lacks.
globalThis.ImageData = class {
  constructor(data, width) {
    // A view of the solver's memory would be cloned with all of that.
    Object.assign(this, { data: data.slice(), width });
  }
};

export const solver = blockingSolver();
