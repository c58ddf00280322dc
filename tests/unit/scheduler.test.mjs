// The scheduler and the client, joined as the page joins them where it has no worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "#solver";
import { AtOnce } from "../../www/solver/at-once.ts";
import { Client } from "../../www/solver/client.ts";
import { startScheduler } from "../../www/solver/scheduler.ts";
import "./solver.mjs";

const QUICK = { puzzle: "robots", n: 8, k: 10 };
const SLOW = { puzzle: "robots", n: 64, k: 10_000 };
const SLOW_KNIGHT = { puzzle: "knight", n: 512, k: 100_000, start: { x: 0, y: 0 } };

/** A client whose `until` draws after every report, and gives the first result that is truthy. */
function start(t, atOnce) {
  // The scheduler's channel would keep Node running for ever.
  const channel = new MessageChannel();
  t.after(() => channel.port1.close());
  t.mock.method(
    globalThis,
    "MessageChannel",
    class {
      port1 = channel.port1;
      port2 = channel.port2;
    },
  );
  const orders = [];
  const connect = (listener) => {
    const take = startScheduler(listener);
    return { order: (order) => orders.push(order) && take(order) };
  };
  let redraw;
  const client = new Client(
    connect,
    () => redraw(),
    (error) => error?.message ?? "crashed",
    atOnce,
  );
  const until = (draw) =>
    new Promise((resolve) => {
      redraw = () =>
        client.during(() => {
          const result = draw(client.solver);
          if (result) resolve(result);
        });
      redraw();
    });
  return { client, orders, until };
}

test("a query that is drawn many times is ordered once, and is busy until it is answered", async (t) => {
  const { client, orders, until } = start(t);
  const draw = (solver) => solver.need("inputAnswer", { ...QUICK }).answer;
  const answered = until(draw);
  client.during(() => draw(client.solver));
  assert.equal(client.busy, true);
  assert.deepEqual(await answered, { printed: "23.120740" });
  assert.deepEqual([orders.length, client.busy], [1, false]);
});

test("slow work reports progress, keeps the last answer, and gives way to a new query", async (t) => {
  const { until } = start(t);
  await until((solver) => solver.need("inputAnswer", QUICK).answer);
  const slow = await until((solver) => {
    const job = solver.need("inputAnswer", SLOW);
    return job.progress !== undefined && job;
  });
  assert.deepEqual([slow.answer, slow.latest.query], [undefined, QUICK]);
  assert.ok(slow.progress >= 0 && slow.progress < 1);
  const next = await until((solver) => solver.need("inputAnswer", { ...QUICK, k: 1 }).answer);
  assert.deepEqual(next, { printed: "19.673611" });
});

test("quick work does not wait for slow work that was asked first", async (t) => {
  const { client, until } = start(t);
  const [slow] = await until((solver) => {
    const slow = solver.scope("slow").want("inputAnswer", SLOW_KNIGHT);
    return solver.want("inputAnswer", QUICK).answer && [slow];
  });
  assert.deepEqual([slow.answer, client.busy], [undefined, false]);
  client.during(() => {});
});

test("a query that is no longer drawn is dropped", (t) => {
  const { client, orders } = start(t);
  client.during(() => client.solver.want("inputAnswer", SLOW));
  client.during(() => {});
  assert.deepEqual(orders.at(-1), { slot: "inputAnswer" });
});

test("a refusal comes back in words", async (t) => {
  const failure = await start(t).until(
    (solver) => solver.need("inputAnswer", { ...QUICK, n: 65 }).failure,
  );
  assert.equal(failure, "The robots’ board can be at most 64 × 64.");
});

/** Makes a query of size n take n slices, each 5 ms by the clock, and counts those that are run. */
function takeSlices(t, afterEach = () => {}) {
  const slices = new Map();
  let [now, progress] = [0, 0];
  t.mock.method(performance, "now", () => now);
  t.mock.getter(Engine.prototype, "progress", () => progress);
  t.mock.method(Engine.prototype, "inputAnswer", ({ n }) => {
    slices.set(n, (slices.get(n) ?? 0) + 1);
    [now, progress] = [now + 5, slices.get(n) / n];
    queueMicrotask(afterEach);
    return progress < 1 ? undefined : n;
  });
  return Object.assign(slices, { wait: (milliseconds) => (now += milliseconds) });
}

for (const [n, slicesRun] of [
  [10, 10],
  [20, 1],
]) {
  test(`when a drag moves on, work of ${n} slices gets ${slicesRun}`, async (t) => {
    const { client, until } = start(t);
    const draw = (solver) => solver.need("inputAnswer", { n: slices.size ? 2 : n }).answer;
    const slices = takeSlices(t, () => client.during(() => draw(client.solver)));
    assert.equal(await until(draw), 2);
    assert.equal(slices.get(n), slicesRun);
  });
}

test("a small board is answered in the drawing that asks, unless that would hold the page up", (t) => {
  const slices = takeSlices(t);
  const { client, orders } = start(t, new AtOnce());
  const drawn = (n, isSmall = true) => {
    let job;
    slices.wait(16);
    client.during(() => {
      job = client.solver.scope("board", isSmall).need("inputAnswer", { n });
    });
    return job.answer;
  };
  assert.deepEqual([drawn(3), orders.length, client.busy], [3, 0, false]);
  assert.deepEqual([drawn(1, false), slices.get(1)], [undefined, undefined]);
  assert.deepEqual([drawn(8), slices.get(8), client.busy], [undefined, 5, true]);
  assert.deepEqual(orders.at(-1).request.query, { n: 8 });
  // The next is likely to be as slow, so it goes straight to the worker.
  for (let n = 20; n < 26; n++) assert.deepEqual([drawn(n), slices.get(n)], [undefined, undefined]);
  // After a rest the page tries again, but what is hopeless gets two slices.
  slices.wait(50);
  assert.deepEqual([drawn(100), slices.get(100)], [undefined, 2]);
  client.during(() => {});
});

test("an extra that is too slow takes a small part of a drag's time", (t) => {
  const slices = takeSlices(t);
  const atOnce = new AtOnce();
  const attempt = (n) =>
    atOnce.during(() => atOnce.attempt({ name: "inputAnswer", query: { n }, urgent: false }));
  for (let frame = 0; frame < 100; frame++) {
    attempt(1000);
    slices.wait(16);
  }
  // It is tried in four of the frames, for two slices each time.
  assert.equal(slices.get(1000), 8);
});
