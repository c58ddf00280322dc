// Lets Node import the page's sources: `node --import ./tests/unit/typescript.mjs`. Node loads this
// file twice, the second time on a thread of its own, for the hook below.

import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { transform } from "esbuild";

if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!/\.(ts|css)$/.test(url)) return next(url, context);
  const written = url.endsWith(".css") ? "" : await readFile(new URL(url), "utf8");
  const options = { loader: "ts", target: "node20", sourcemap: "inline", sourcefile: url };
  return { format: "module", source: (await transform(written, options)).code, shortCircuit: true };
}
