// The chase's verdicts and numbers that lessons may quote or ask for.

import type { Player } from "#solver";
import { type Fact, type Facts, unworked } from "../../core/facts.ts";
import { chanceFact, countFact, wordFact } from "../../text/facts.ts";
import { text } from "../../text/index.ts";
import type { Scene } from "./scene.ts";
import type { ChaseScreen } from "./state.ts";

function verdictFact(winner: Player | undefined, shortcut?: () => Player | undefined): Fact {
  const { wins, noPath } = text.chase.answer;
  const choice = { value: winner ?? "none", among: { A: wins("A"), B: wins("B") }, shortcut };
  return { written: winner ? wins(winner) : noPath, choice };
}

export function chaseFacts({ state, solver }: ChaseScreen, { current, solution }: Scene): Facts {
  const known = current ? solution : undefined;
  const chance = known?.story.kind === "chance" ? known.story.bWins : undefined;
  const shortcut = () => {
    const query = {
      board: state.board,
      topic: { kind: "shortcut", mended: state.mended },
    } as const;
    const story = solver.scope("shortcut").want("chaseFrame", query).answer?.solution?.story;
    return story?.kind === "shortcut" ? story.says : undefined;
  };
  const winner = () => (current ? verdictFact(known?.winner, shortcut) : undefined);
  return {
    answer: () => (chance ? chanceFact(chance.decimal) : winner()),
    winner,
    fraction: () => wordFact(chance?.fraction),
    distance: () => countFact(known?.distance),
    shortcut: () => (known?.story.kind === "shortcut" ? verdictFact(known.story.says) : undefined),
    wrong() {
      const survey = solver.want("chaseSurvey", {
        seed: state.survey ?? 1,
        mended: state.mended,
      }).answer;
      return unworked(
        chanceFact(survey && (survey.reply.count + survey.memo.count) / survey.boards),
      );
    },
  };
}
