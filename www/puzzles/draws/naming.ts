// A drawing as an exercise knows it.

import type { DrawsTree } from "#solver";
import type { Markup, Naming } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { plain } from "../../text/rich.ts";
import { nameOf } from "./cards/tree.ts";
import { outcomesPicture } from "./picture/outcomes.ts";
import { linkWith } from "./question/change.ts";
import { isEvent, written } from "./question/phrase.ts";
import { labelName, quantity, statement } from "./question/sentence.ts";
import type { DrawsScreen } from "./state.ts";

const nodesOf = (node: DrawsTree): DrawsTree[] => [node, ...node.branches.flatMap(nodesOf)];

export function namingOf({ question, setting, solver }: DrawsScreen): Naming {
  const { ask, given, subject } = setting;
  const [column, row] = given ? [ask, given] : ask.parts;
  // Outcomes that are not equally likely would show their chances, which are the cells.
  const picture = (lit?: boolean[]): Markup => {
    const problem = linkWith(question.problem, { ask: written(row), given: written(column) });
    const { outcomes } =
      solver
        .scope("table")
        .need("drawsFrame", { question: { ...question, problem }, view: "outcomes" }).answer ?? {};
    if (!outcomes?.isEven) return undefined;
    const cells = outcomes.cells.map((it) => ({
      ...it,
      happens: it.happens === lit?.[0] && it.isGiven === lit[1],
    }));
    return outcomesPicture(
      setting,
      { ...outcomes, cells },
      { previous: false, sum: true, answer: false },
    );
  };
  return {
    question,
    showing: "position",
    about: () =>
      isEvent(subject)
        ? text.draws.name
        : plain(quantity(setting, subject)).replace(/./u, (it) => it.toUpperCase()),
    nameOf({ state }, { form, names }) {
      if (form !== "tree") return labelName(setting, names[state]);
      const root = solver.scope("names").need("drawsTree", { question, open: [] }).answer;
      return root ? nameOf(setting, nodesOf(root)[state]) : "";
    },
    table: () => ({ row: statement(setting, row), column: statement(setting, column), picture }),
  };
}
