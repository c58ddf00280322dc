// Keeps a solver running: in a worker if the browser allows one, and otherwise on the main thread.

import type { Order, Report, Request } from "./messages.ts";
import { startScheduler } from "./scheduler.ts";

declare const WORKER_SOURCE: string;

/** A working solver reports many times a second, so this much silence means that it is gone. */
const SILENCE_MILLISECONDS = 4000;

export class Connection {
  private send: (order: Order) => void = () => {};
  private worker: Worker | undefined;
  private heardFromWorker = false;
  private watchdog: number | undefined;
  private patience = SILENCE_MILLISECONDS;
  /** What has been ordered and not answered, to order again from a replacement. */
  private readonly open = new Map<string, Request>();
  private lastCrash: Request["id"] | undefined;
  private readonly workerUrl = URL.createObjectURL(
    new Blob([WORKER_SOURCE], { type: "text/javascript" }),
  );

  constructor(
    private readonly wasm: WebAssembly.Module,
    private readonly listener: (report: Report) => void,
  ) {
    this.startWorker();
  }

  order(order: Order): void {
    if (order.request) this.open.set(order.slot, order.request);
    else this.open.delete(order.slot);
    this.send(order);
    this.watch();
  }

  renew(): void {
    if (this.heardFromWorker) this.replaceWorker();
  }

  private startWorker(): void {
    try {
      const worker = new Worker(this.workerUrl);
      worker.onmessage = ({ data }: MessageEvent<Report>) => this.receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.replaceWorker();
      };
      worker.postMessage(this.wasm);
      this.worker = worker;
      this.heardFromWorker = false;
      this.send = (order) => worker.postMessage(order);
    } catch {
      this.startOnMainThread();
    }
  }

  private startOnMainThread(): void {
    this.worker = undefined;
    this.send = startScheduler((report) => this.receive(report));
  }

  /** A worker that never got going was refused, and another would be too. */
  private replaceWorker(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    if (this.heardFromWorker) this.startWorker();
    else this.startOnMainThread();
    for (const [slot, request] of this.open) this.send({ slot, request });
    this.watch(true);
  }

  /** A crash leaves the solver unusable. Its request gets one more try, on a new one. */
  private receive(report: Report): void {
    this.heardFromWorker = true;
    const retry = report.kind === "crashed" && this.worker && this.lastCrash !== report.request;
    if (!retry) {
      const isLatest = this.open.get(report.slot)?.id === report.request;
      if (isLatest && report.kind !== "progress") this.open.delete(report.slot);
      this.listener(report);
    }
    if (report.kind === "crashed") {
      this.lastCrash = report.request;
      this.replaceWorker();
    }
    this.watch(true);
  }

  private watch(afresh = false): void {
    if (afresh || this.open.size === 0) {
      clearTimeout(this.watchdog);
      this.watchdog = undefined;
    }
    if (this.worker && this.open.size > 0) {
      this.watchdog ??= window.setTimeout(() => {
        // Reading a huge file is one long slice, so each replacement is given longer.
        this.patience *= 2;
        this.replaceWorker();
      }, this.patience);
    }
  }
}
