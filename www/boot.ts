// The page's one plain script. The rest is packed, which takes a quarter off the file.

import { runPacked, unpack } from "./core/unpack.ts";

async function boot(): Promise<void> {
  // The first use of Intl loads its data. Here, that does not lengthen the task that runs the script.
  new Intl.NumberFormat();
  const textContent = await unpack("style").text();
  document.head.append(
    Object.assign(document.createElement("style"), { id: "style", textContent }),
  );
  await runPacked("code");
}

// It came to browsers at about the same time as the newest things that the page needs.
if (typeof DecompressionStream === "function") boot();
else document.body.prepend(document.querySelector<HTMLTemplateElement>("#too-old")?.content ?? "");
