// The page's one plain script. The rest is packed, which takes a quarter off the file.

import { runPacked } from "./core/unpack.ts";

async function boot(): Promise<void> {
  // The first use of Intl loads its data. Here, that does not lengthen the task that runs the script.
  new Intl.NumberFormat();
  await runPacked("code");
}

if (typeof DecompressionStream === "function") boot();
else document.body.prepend(document.querySelector<HTMLTemplateElement>("#too-old")?.content ?? "");
