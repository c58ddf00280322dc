// A chain's classes, in words.

import { sum } from "d3-array";
import { html, nothing } from "lit-html";
import type { ClassKind, ClassList, ListedClass, QuestionLink } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { answerFor } from "../../core/solver.ts";
import { text } from "../../text/index.ts";
import { quoted, rich } from "../../text/rich.ts";
import type { Asker, Subject } from "./subject.ts";

export const SIGNS: Record<ClassKind, string> = { absorbing: "■", recurrent: "●", transient: "○" };
const MOST_LISTED = 3;
const MOST_NAMED = 8;

export const askClasses = ({ solver, question }: Asker) =>
  solver.want("chainClasses", { question: { ...question, k: 0 } });

export const classesOn = (asker: Asker, shown: QuestionLink): ClassList | undefined =>
  answerFor(askClasses(asker), { question: { ...shown, k: 0 } });

function namesOf({ nameOf }: Subject, classes: ListedClass[]): string {
  const states = classes.flatMap(({ states }) => states).slice(0, MOST_NAMED);
  const count = sum(classes, ({ size }) => size);
  const names = states.map((state) => quoted(nameOf(state)));
  return count > MOST_NAMED ? text.end.classes.states(count) : names.join(", ");
}

export function classesInWords(subject: Subject, { classes }: ClassList): Markup {
  const words = text.end.classes;
  const item = (kind: ClassKind, those: ListedClass[]) => {
    const periods = [...new Set(those.map(({ period }) => period))].filter(Boolean);
    const details = [
      those.length > 1 && words.classes(those.length),
      periods.length > 0 && words.period(periods.sort((a, b) => a - b).join(", ")),
    ];
    const more = kind === "absorbing" ? [] : details.filter(Boolean);
    return html`<li>${SIGNS[kind]} ${rich(words[kind](namesOf(subject, those)))} ${more.join(" ")}</li>`;
  };
  const items = (Object.keys(SIGNS) as ClassKind[]).map((kind) => {
    const those = classes.filter((it) => it.kind === kind);
    const isEach = kind !== "absorbing" && those.length <= MOST_LISTED;
    return (isEach ? those.map((it) => [it]) : [those]).map((some) =>
      some.length > 0 ? item(kind, some) : nothing,
    );
  });
  return html`<ul id="classes">${items}</ul>`;
}
