// "Your turn" for any tab that has a chain: an exercise takes the picture's place.

import "./turn.css";
import { least } from "d3-array";
import { html, nothing } from "lit-html";
import type { Exercise, Form } from "#solver";
import { allUnworked } from "../../core/facts.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { choice, readParams } from "../../core/params.ts";
import type { Naming, Puzzle, Screen, View } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { newSeed } from "../../core/seed.ts";
import { text } from "../../text/index.ts";
import { button, segmented } from "../../widgets/controls.ts";
import { hint } from "./hint.ts";
import { review } from "./review.ts";
import { sheet } from "./sheet.ts";
import { sketch, sketchCaption } from "./sketch.ts";
import type { Desk, Turn } from "./state.ts";

const FORMS: Form[] = ["table", "step", "tree", "sketch"];
const MOST_KEPT = 30;
/** Work that was cleared stays under this key, until more is typed. */
const cleared = (key: string): string => `cleared ${key}`;

/** The newest work comes last, and the oldest makes way. */
function withWork({ work = {} }: Turn, change: Record<string, string[]>): Turn {
  const others = Object.entries(work).filter(([key]) => !(key in change));
  return { work: Object.fromEntries([...others, ...Object.entries(change)].slice(-MOST_KEPT)) };
}

function deskOf(screen: Screen<Turn>, naming: Naming, blank: Exercise, key: string): Desk {
  const { state, update, shows, solver } = screen;
  const typed = state.work?.[key] ?? [];
  const attention = state.attention?.key === key ? state.attention : undefined;
  const isWaiting = (at: number) =>
    blank.form === "sketch" ? !shows.answer : attention?.isTyping && at === attention.at;
  const settled = typed.map((it, at) => (isWaiting(at) ? "" : it));
  const wanted = { form: blank.form ?? "step", showing: naming.showing, typed: settled };
  const query = { question: naming.question, wanted };
  const { latest } = settled.some(Boolean)
    ? solver.scope("marks").need("chainExercise", query)
    : {};
  // Until the newest marks are in, each cell that has not changed keeps its last.
  const isOwn =
    latest && same({ ...latest.query, wanted: { ...latest.query.wanted, typed: settled } }, query);
  const marked = (cell: Exercise["cells"][number], at: number) =>
    latest?.query.wanted.typed[at] === settled[at] ? (latest?.answer.cells[at] ?? cell) : cell;
  return {
    exercise: isOwn ? { ...latest.answer, cells: blank.cells.map(marked) } : blank,
    ...{ naming, shows, typed, attention },
    type: (cells) =>
      update((now) =>
        withWork(now, {
          [key]: blank.cells.map((_, at) => cells[at] ?? now.work?.[key]?.[at] ?? ""),
        }),
      ),
    attend: (attention) => update({ attention: { ...attention, key } }),
  };
}

function clearButton({ state, update }: Screen<Turn>, key: string) {
  const [own, last] = [state.work?.[key] ?? [], state.work?.[cleared(key)] ?? []];
  const swap = (to: string[]) =>
    update({ ...withWork(state, { [cleared(key)]: own, [key]: to }), attention: undefined });
  if (own.some(Boolean)) return button(text.turn.clear, () => swap([""]), { id: "clear-work" });
  return last.some(Boolean)
    ? button(text.turn.unclear, () => swap(last), { id: "clear-work" })
    : nothing;
}

export function practising<State>(puzzle: Puzzle<State>): Puzzle<State & Turn> {
  function view(given: Screen<State & Turn>): View {
    const [own, screen] = [puzzle.view(given as Screen<State>), given as Screen<Turn>];
    const [{ naming, step }, { fill }, words] = [own, given.state, text.turn];
    if (!naming) return own;
    const set = (isOn: boolean) => {
      screen.update({ fill: isOn ? (naming.table ? "table" : "step") : undefined });
      // The step on screen has been seen, so it is the next that is left to do.
      if (isOn && !step.disabled && (!naming.table || step.value === 0))
        step.set(step.end?.isOn ? 1 : step.value + 1);
    };
    if (!fill) return { ...own, turn: { isOn: false, set } };

    const { question, showing } = naming;
    const job = given.solver
      .scope("turn")
      .need("chainExercise", { question, wanted: { form: fill, showing, typed: [] } });
    const { answer: blank } = job;
    const key = `#${fingerprint(`${puzzle.question(given.state)} ${blank?.form} ${showing}`)}`;
    const desk = blank?.form && deskOf(screen, naming, blank, key);
    const another = () => {
      const others = puzzle
        .vary(given.state, newSeed())
        .filter((it) => puzzle.question(it) !== puzzle.question(given.state));
      given.update(least(others.slice(0, 4), (it) => Number(puzzle.write(it).n ?? 0)) ?? {});
    };
    const forms = Object.fromEntries(
      (job.latest?.answer.forms ?? []).map((it) => [it, words.forms[it]]),
    );
    const isSketch = blank?.form === "sketch";
    const none = html`<p class="too-large">${blank && words.tooLarge}</p>`;
    return {
      ...own,
      turn: {
        ...{ isOn: true, set },
        work: desk && {
          ...{ sheet: `${blank.form} ${showing}`, typed: desk.typed, type: desk.type },
          review: isSketch ? undefined : (all) => review(desk, given.solver, all),
        },
      },
      ...{ beside: undefined, isDrawing: false, spotlight: undefined },
      modes: html`<div class="actions">
        ${Object.keys(forms).length > 1 ? segmented(words.title, forms, blank?.form, (fill) => screen.update({ fill })) : nothing}
        ${given.shows.asked ? nothing : button(blank && !desk ? words.smaller : words.another, another, { id: "another" })}
      </div>`,
      board: () => (desk ? (isSketch ? sketch(desk) : sheet(desk)) : none),
      caption:
        desk &&
        html`
        <span id="hint" role="status">${isSketch ? sketchCaption(desk) : hint(desk)}</span>
        <span class="invitation actions">${given.shows.answer ? nothing : clearButton(screen, key)}</span>`,
      progress: own.progress ?? job.progress,
      failure: own.failure ?? job.failure,
      facts: allUnworked(own.facts),
    };
  }

  return {
    ...(puzzle as Puzzle<State & Turn>),
    read: (params, spareSeed) => ({
      ...puzzle.read(params, spareSeed),
      ...readParams<Turn>({ fill: choice(FORMS) }, {}, params),
    }),
    write: (state) => ({ ...puzzle.write(state), ...(state.fill && { fill: state.fill }) }),
    keep: (state) =>
      Object.assign({ work: state.work } as Partial<State & Turn>, puzzle.keep(state)),
    inherit: (next, last) =>
      Object.assign(
        (last.work ? withWork(next, last.work) : {}) as Partial<State & Turn>,
        puzzle.inherit(next, last),
      ),
    vary: (state, seed) => puzzle.vary(state, seed).map((it) => ({ ...it, fill: undefined })),
    view,
  };
}
