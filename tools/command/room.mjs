// A class is a set of named values. This says who may change each, and who is told of it.
// `www/tools/live/room.ts` has their names and types.

import { randomBytes, randomInt } from "node:crypto";
import { rename } from "node:fs/promises";
import { readJournal, startJournal } from "./journal.mjs";

/** @typedef {import("./journal.mjs").Change} Change */
/** @typedef {"teacher" | number} Member A student is a number, from 1. */
/** @typedef {{ member: Member, tell(changes: string): void, end(): void }} Listener */

const MOST = { students: 5000, name: 40, answer: 40, runs: 1000, cells: 140, streams: 4 };
/** Questions that nobody answered are forgotten once there are so many later ones. */
const MOST_UNANSWERED = 50;
/** The teacher is told of all that comes within this time at once. */
const GATHERING_MILLISECONDS = 30;

/** A request that is not carried out. The page has words for each `why`. */
export class Refused extends Error {
  /** @param {number} status @param {string} why */
  constructor(status, why) {
    super(why);
    this.status = status;
  }
}

const secret = () => randomBytes(18).toString("base64url");
/** @type {(value: unknown, most: number) => boolean} */
const isText = (value, most) => typeof value === "string" && value.length <= most;
/** @type {(value: unknown, most: number, fits: (item: any) => boolean) => boolean} */
const isList = (value, most, fits) =>
  Array.isArray(value) && value.length <= most && value.every(fits);

/**
 * What a student may send of each kind, as it is kept.
 * @type {Record<string, (value: any) => object | false>}
 */
const ENTRIES = {
  guess: ({ guess }) => isText(guess, MOST.answer) && { guess },
  runs: ({ runs, scores }) =>
    Number.isInteger(runs) &&
    runs >= 0 &&
    runs <= MOST.runs &&
    isList(scores, MOST.runs, Number.isFinite) && { runs, scores },
  cells: ({ sheet, typed }) =>
    isText(sheet, 20) &&
    isList(typed, MOST.cells, (it) => isText(it, MOST.answer)) && { sheet, typed },
};

/** @type {(name: string) => Member | "all" | "nobody"} */
function readerOf(name) {
  const [kind, student] = name.split(" ");
  if (["screen", "free", "round"].includes(kind)) return "all";
  if (["student", "name", "removed", "entry"].includes(kind)) return Number(student);
  return ["question", "closed"].includes(kind) ? "teacher" : "nobody";
}

export class Room {
  /** @type {Map<Member, Listener[]>} */
  #listeners = new Map();
  /** The names that each student, or all of them, may read. @type {Map<unknown, Set<string>>} */
  #names = new Map();
  /** @type {string[]} */
  #news = [];
  /** @type {Set<string>} */
  #answered = new Set();
  #students = 0;

  /** @param {string} path */
  static async open(path) {
    const values = await readJournal(path);
    if (!values.has("key")) values.set("key", secret());
    return new Room(path, values, await startJournal(path, values));
  }

  /** @param {string} path @param {Map<string, any>} values @param {Awaited<ReturnType<typeof startJournal>>} journal */
  constructor(path, values, journal) {
    this.path = path;
    this.journal = journal;
    /** @type {Map<string, any>} */
    this.values = new Map();
    for (const change of values) this.#keep(change);
  }

  /** @returns {string} */
  get key() {
    return this.values.get("key");
  }

  /** @type {(token: string) => number | undefined} */
  studentWith = (token) => this.values.get(`token ${token}`);

  /** Lets a newcomer in, and gives the token that proves who they are. */
  async admit() {
    if (this.values.get("closed") || this.#students >= MOST.students)
      throw new Refused(403, "closed");
    const [token, student] = [secret(), ++this.#students];
    await this.#commit([
      [`token ${token}`, student],
      [`student ${student}`, { seed: randomInt(2 ** 32) }],
    ]);
    return token;
  }

  /**
   * Tells the listener all that its member may read, and from then on each change.
   * @param {Listener} listener
   * @returns {() => void} Stops that.
   */
  listen(listener) {
    const { member } = listener;
    const names =
      member === "teacher"
        ? [...this.values.keys()].filter((it) => readerOf(it) !== "nobody")
        : ["all", member].flatMap((it) => [...(this.#names.get(it) ?? [])]);
    listener.tell(JSON.stringify(names.map((it) => [it, this.values.get(it)])));
    const own = [...(this.#listeners.get(member) ?? []), listener];
    if (own.length > MOST.streams) own.shift()?.end();
    this.#listeners.set(member, own);
    return () =>
      this.#listeners.set(
        member,
        this.#listeners.get(member)?.filter((it) => it !== listener) ?? [],
      );
  }

  /**
   * Settles once the change is safe. The same change, sent again, does no harm.
   * @param {Member} member
   * @param {Change} change
   */
  change(member, change) {
    return this.#commit(
      member === "teacher" ? this.#fromTeacher(change) : [this.#fromStudent(member, change)],
    );
  }

  /** Sets this class aside in a file of its own, and gives an empty one with the same key. */
  async renewed() {
    await this.journal.close();
    await rename(
      this.path,
      this.path.replace(/\.jsonl$/, `-until-${new Date().toISOString().replace(/[:.]/g, "")}$&`),
    );
    const values = new Map([["key", this.key]]);
    return new Room(this.path, values, await startJournal(this.path, values));
  }

  dismiss() {
    for (const listener of [...this.#listeners.values()].flat()) listener.end();
  }

  /** @type {(change: Change) => Change[]} */
  #fromTeacher([name, value]) {
    if (name !== "screen") {
      const isAllowed =
        /^(free|closed|round \S+|removed \d+)$/.test(name) ||
        (/^(entry|name) /.test(name) && this.values.has(name));
      if (!isAllowed) throw new Refused(400, "malformed");
      return [[name, value]];
    }
    const { question, link, asks, isOpen } = value ?? {};
    if (!/^[\w-]{1,30}$/.test(question)) throw new Refused(400, "malformed");
    const own = `question ${question}`;
    const others = [...(this.#names.get("teacher") ?? [])].filter(
      (it) => it.startsWith("question ") && it !== own,
    );
    const stale = others.filter((it) => !this.#answered.has(it)).slice(0, -MOST_UNANSWERED);
    const { askedLink = link, ...screen } = value;
    const wasRevealed = this.values.get(own)?.wasRevealed || (!isOpen && this.#answered.has(own));
    return [
      [own, { link: askedLink, asks, isOpen, wasRevealed }],
      [name, screen],
      ...stale.map((it) => /** @type {Change} */ ([it, null])),
    ];
  }

  /** @type {(student: number, change: Change) => Change} */
  #fromStudent(student, [name, value]) {
    if (this.values.get(`removed ${student}`)) throw new Refused(403, "removed");
    if (name === `name ${student}` && isText(value, MOST.name)) return [name, value];
    const [, own, question, kind, round] =
      /^entry (\d+) (\S+) (guess|runs|cells) ([12])$/.exec(name) ?? [];
    const entry = own === String(student) && ENTRIES[kind](value ?? {});
    if (!entry) throw new Refused(400, "malformed");
    const asked = this.values.get(`question ${question}`);
    const isInTime =
      kind === "runs"
        ? round === "1"
        : asked?.isOpen &&
          Number(round) === (kind === "guess" ? (this.values.get(`round ${question}`) ?? 1) : 1);
    const isRepeat = JSON.stringify(this.values.get(name)) === JSON.stringify(entry);
    // Hiding an answer again does not let those who have seen it mend their guesses.
    const isFinal = kind === "guess" && asked?.wasRevealed && this.values.has(name);
    if (!asked || !((isInTime && !isFinal) || isRepeat)) throw new Refused(409, "late");
    this.#answered.add(`question ${question}`);
    return [name, entry];
  }

  /** @param {Change} change */
  #keep([name, value]) {
    const reader = readerOf(name);
    const names = this.#names.get(reader) ?? new Set();
    this.#names.set(reader, names.add(name));
    this.values.set(name, value);
    if (value === null) for (const all of [names, this.values]) all.delete(name);
    if (name.startsWith("entry ")) this.#answered.add(`question ${name.split(" ")[2]}`);
    if (name.startsWith("student ")) this.#students = Math.max(this.#students, Number(reader));
  }

  /** @param {Change[]} changes */
  async #commit(changes) {
    await this.journal.add(changes);
    for (const change of changes) {
      this.#keep(change);
      const [reader, written] = [readerOf(change[0]), JSON.stringify(change)];
      if (reader === "nobody") continue;
      const told =
        reader === "all" ? [...this.#listeners.values()].flat() : this.#listeners.get(reader);
      for (const it of told ?? []) if (it.member !== "teacher") it.tell(`[${written}]`);
      if (this.#news.push(written) === 1)
        setTimeout(() => this.#tellTeacher(), GATHERING_MILLISECONDS);
    }
  }

  #tellTeacher() {
    const news = `[${this.#news.splice(0)}]`;
    for (const it of this.#listeners.get("teacher") ?? []) it.tell(news);
  }
}
