// The worker. Its first message is the solver's module, and every later one is an order.

import { initSync } from "#solver";
import type { Order } from "./messages.ts";
import { startScheduler } from "./scheduler.ts";

/** The memory of an answer's grids. Handing it over is instant, but a copy would hold up the page. */
function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffersIn) : [];
}

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module });
  const take = startScheduler((report) =>
    self.postMessage(report, { transfer: buffersIn(report) }),
  );
  self.onmessage = ({ data }: MessageEvent<Order>) => take(data);
};
