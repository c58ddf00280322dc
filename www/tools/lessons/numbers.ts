// A step's view and its numbers, away from the screen: in the editor, and on paper.

import type { Facts } from "../../core/facts.ts";
import type { Asked, View } from "../../core/puzzle.ts";
import type { Job, QueryName, Solver } from "../../core/solver.ts";
import { Hide, stagesShown } from "../predict/state.ts";
import type { Step } from "./lesson.ts";
import { factNamed, namesIn } from "./player.ts";
import type { LessonPage } from "./state.ts";

/** Draws up steps' views, and notes whether the solver still owes any of them an answer. */
export class StepViews {
  isWaiting = false;

  constructor(
    private readonly page: Pick<LessonPage, "screens" | "solver">,
    /** Whether the page is busy until those answers are in. */
    private readonly isUrgent: boolean,
  ) {}

  of(now: Asked, hide: number = Hide.off): View {
    const { screens, solver } = this.page;
    const shows = { ...stagesShown(hide), asked: { now, earlier: [], later: [] } };
    return screens.viewOf(now.link, shows, this.watched(solver.scope(`${now.asks} ${now.link}`)));
  }

  /** The facts that a step asks for or quotes and its screen lacks. None until that is certain. */
  missing({ prompt, takeaway, asks }: Step, facts: Facts): string[] {
    const quoted = namesIn(prompt + takeaway).filter((name) => Object.hasOwn(facts, name));
    const names = [...new Set([asks, ...quoted])].filter((name) => !factNamed(facts, name));
    return this.isWaiting ? [] : names;
  }

  private watched(solver: Solver): Solver {
    const ask: Solver["need"] = (name, query) =>
      this.noted(this.isUrgent ? solver.need(name, query) : solver.want(name, query));
    return { ...solver, need: ask, want: ask, scope: (name) => this.watched(solver.scope(name)) };
  }

  private noted<Name extends QueryName>(job: Job<Name>): Job<Name> {
    this.isWaiting ||= job.answer === undefined && job.failure === undefined;
    return job;
  }
}
