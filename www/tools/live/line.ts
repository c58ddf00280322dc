// The line to the room. It mends itself, and sends each change until that is acknowledged.

import { text } from "../../text/index.ts";
import type { Room } from "./room.ts";
import { type LivePage, role } from "./state.ts";

const ADDRESS = `room/${role}`;
const MILLISECONDS = { retry: 700, spread: 800, silence: 25_000, request: 8000, between: 150 };

const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));
/** A whole class loses its line at once, and should not come back at once. */
const backOff = () => pause(MILLISECONDS.retry + Math.random() * MILLISECONDS.spread);

/** Gives "" for a change that is safe, and else the server's reason. Nothing means try again. */
async function post(change: unknown[]): Promise<string | undefined> {
  try {
    const response = await fetch(ADDRESS, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(change),
      signal: AbortSignal.timeout(MILLISECONDS.request),
    });
    const why = await response.text();
    return response.ok ? "" : Object.hasOwn(text.live.refusals, why) ? why : undefined;
  } catch {
    return undefined;
  }
}

const merged = (room: Room, changes: [string, unknown][]): Room =>
  Object.fromEntries(
    [...new Map([...Object.entries(room), ...changes])].filter(([, it]) => it !== null),
  );

/** Settles when the line is lost, or may have been. The first message is the whole room. */
function listen(page: LivePage): Promise<void> {
  const source = new EventSource(ADDRESS);
  const ended = new AbortController();
  return new Promise<void>((end) => {
    let [isFirst, watch] = [true, setTimeout(end, MILLISECONDS.request)];
    source.onerror = () => end();
    source.onmessage = ({ data }) => {
      clearTimeout(watch);
      watch = setTimeout(end, MILLISECONDS.silence);
      if (isFirst || data !== "[]")
        page.update({
          live: {
            room: merged(isFirst ? {} : page.state.live.room, JSON.parse(data)),
            contact: "made",
          },
        });
      isFirst = false;
    };
    // A phone that wakes cannot tell whether its line outlasted the sleep.
    document.addEventListener(
      "visibilitychange",
      () => role === "student" && !document.hidden && end(),
      ended,
    );
  }).finally(() => {
    source.close();
    ended.abort();
  });
}

export async function stayConnected(page: LivePage): Promise<never> {
  for (flush(page); ; await backOff()) {
    const why = await post([]);
    if (why === "") await listen(page);
    page.update({ live: { contact: why === "closed" || why === "unknown" ? why : "lost" } });
  }
}

let isFlushing = false;

/** One at a time, so that changes arrive in the order that they were made. */
async function flush(page: LivePage): Promise<void> {
  if (isFlushing) return;
  isFlushing = true;
  while (Object.keys(page.state.live.outbox).length > 0) {
    const [change] = Object.entries(page.state.live.outbox);
    const why = await post(change);
    if (why === undefined) {
      await backOff();
      continue;
    }
    const { room, outbox } = page.state.live;
    const left = Object.entries(outbox).filter(
      ([name, value]) => name !== change[0] || value !== change[1],
    );
    const notice = text.live.refusals[why as keyof typeof text.live.refusals];
    page.update({
      live: { outbox: Object.fromEntries(left), room: why ? room : merged(room, [change]) },
      ...(notice && { shell: { notice } }),
    });
    // What comes meanwhile replaces what is waiting, so a drag sends few screens.
    await pause(MILLISECONDS.between);
  }
  isFlushing = false;
}

export function send<Name extends keyof Room>(page: LivePage, name: Name, value: Room[Name]): void {
  page.update({ live: { outbox: { ...page.state.live.outbox, [name]: value } } });
  flush(page);
}
