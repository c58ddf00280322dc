// The worker. Its first message is the solver's bytes, and every later one is an order.

import { initSync } from "#solver";
import type { Order } from "./messages.ts";
import { startScheduler } from "./scheduler.ts";

self.onmessage = ({ data: module }: MessageEvent<ArrayBuffer>) => {
  initSync({ module });
  const take = startScheduler((report) => self.postMessage(report));
  self.onmessage = ({ data }: MessageEvent<Order>) => take(data);
};
