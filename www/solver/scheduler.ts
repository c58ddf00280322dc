// Runs the requests a slice at a time, and looks for newer ones between slices.

import { Engine } from "#solver";
import { isSolverError } from "../core/refusal.ts";
import type { Order, Outcome, Report, Request } from "./messages.ts";

const MILLISECONDS_BETWEEN_PROGRESS = 100;
const MOST_SLICES_FINISHED = 12;

interface Task {
  slot: string;
  request: Request;
  slices: number;
  /** The share of it that is done. */
  progress: number;
  /** What is to replace it, once it is finished. */
  next?: Request;
}

/** If each move of a slider dropped the work under way, a drag could go by without one picture. */
const isWorthFinishing = ({ request, slices, progress }: Task): boolean =>
  request.urgent && slices > 0 && slices <= progress * MOST_SLICES_FINISHED;

/**
 * Urgent tasks go first. Otherwise a task's turn doubles each time it comes round: quick tasks
 * never wait for slow ones, and two that evict each other's caches still finish.
 */
const rank = ({ request, slices }: Task): number =>
  (request.urgent ? 0 : 100) + Math.floor(Math.log2(slices + 1));

export function runSlice(engine: Engine, { name, query }: Request): Outcome {
  try {
    const answer = engine[name](query as never);
    return answer === undefined
      ? { kind: "progress", progress: engine.progress }
      : { kind: "answer", answer };
  } catch (thrown) {
    return isSolverError(thrown) ? { kind: "refused", error: thrown } : { kind: "crashed" };
  }
}

export function startScheduler(report: (report: Report) => void): (order: Order) => void {
  const engine = new Engine();
  const tasks = new Map<string, Task>();
  // Unlike a timer, a message is not delayed, and orders that arrived before it are seen first.
  const { port1, port2 } = new MessageChannel();
  let awake = false;
  let lastProgress = 0;

  function wake(): void {
    if (!awake && tasks.size > 0) port2.postMessage(undefined);
    awake = tasks.size > 0;
  }

  function replace(slot: string, request: Request | undefined): void {
    if (request) tasks.set(slot, { slot, request, slices: 0, progress: 0 });
    else tasks.delete(slot);
  }

  port1.onmessage = () => {
    const [task] = [...tasks.values()].sort((a, b) => rank(a) - rank(b));
    if (task) {
      const outcome = runSlice(engine, task.request);
      task.slices += 1;
      if (outcome.kind === "progress") task.progress = outcome.progress;
      if (outcome.kind !== "progress" || (task.next && !isWorthFinishing(task)))
        replace(task.slot, task.next);
      const now = performance.now();
      if (outcome.kind !== "progress" || now - lastProgress > MILLISECONDS_BETWEEN_PROGRESS) {
        lastProgress = now;
        report({ ...outcome, slot: task.slot, request: task.request.id });
      }
    }
    awake = false;
    wake();
  };

  return ({ slot, request }) => {
    const task = tasks.get(slot);
    if (request && task && isWorthFinishing(task)) task.next = request;
    else replace(slot, request);
    wake();
  };
}
