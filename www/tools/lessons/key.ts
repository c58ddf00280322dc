// What a class's answers are marked against: the worksheet, the lesson's step, or else the screen.

import type { Key } from "#solver";
import { type AnswerKey, type Fact, keyOf } from "../../core/facts.ts";
import type { View } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import type { Step } from "./lesson.ts";
import { StepViews } from "./numbers.ts";
import { factNamed, stepOf } from "./player.ts";
import { sheetsOf } from "./sheets.ts";
import type { LessonPage } from "./state.ts";

/** The answer is printed as the command prints it, which for a chase's chance is not that number. */
function keyOn(view: View, fact: Fact | undefined, isAnswer: boolean): Key | undefined {
  const printed = isAnswer && view.puzzle !== "chase" ? view.answer?.printed : undefined;
  return fact && !fact.unmarked ? keyOf(fact, printed) : undefined;
}

export function answerKey(page: LessonPage, onScreen: () => View): AnswerKey {
  const { lesson, step, sheet } = page.state.lessons;
  const views = new StepViews(page, false);
  const link = page.screenLink();
  const asked = ({ asks, link }: Pick<Step, "asks" | "link">) => {
    const view = views.of({ asks, link });
    const fact = factNamed(view.facts, asks);
    const title = `${view.question.rule} ${view.askFor(asks) ?? view.title}`;
    return {
      key: keyOn(view, fact, asks === "answer"),
      written: fact?.written,
      title,
      failure: view.failure,
    };
  };
  const shown = () => {
    const view = onScreen();
    const fact = view.spotlight ? view.spotlight.fact : view.facts.answer();
    const title = `${view.question.rule} ${(view.spotlight ?? view.question).ask}`;
    views.isWaiting = !fact && !view.failure;
    return {
      key: keyOn(view, fact, !view.spotlight),
      written: fact?.written,
      title,
      failure: view.failure,
    };
  };
  const printed = lesson && sheet ? sheetsOf(page, lesson) : undefined;
  const sheets = printed?.map(({ steps }) => steps.map(asked)) ?? [
    [lesson ? asked(stepOf(lesson, step)) : shown()],
  ];
  const all = sheets.flat();
  const isReady = !views.isWaiting;
  const lacksKeys = isReady && !all.some(({ key }) => key);
  const keys = {
    link: printed ? "#" : lesson ? stepOf(lesson, step).link : link,
    sheets: sheets.map((it) => it.map(({ key }) => key)),
  };
  return {
    title: printed ? text.marks.worksheet(printed[0].title) : all[0].title,
    against: isReady ? { keys } : undefined,
    written: all.map(({ written }) => written),
    failure: all.find((it) => it.failure)?.failure ?? (lacksKeys ? text.marks.noKey : undefined),
  };
}
