import { BadParam, isSolverError, NotAChoice, Refusal } from "../core/refusal.ts";
import { text } from "./index.ts";

/** The words for bad input. Anything else is a bug, and is thrown on. */
export function wordsFor(thrown: unknown): string {
  if (thrown instanceof Refusal) return thrown.message;
  if (thrown instanceof BadParam) return text.shell.badParam(thrown.param, wordsFor(thrown.why));
  if (thrown instanceof NotAChoice)
    return text.shell.notAChoice(thrown.written.slice(0, 40), thrown.choices);
  if (isSolverError(thrown)) return text.refusals.describe(thrown);
  throw thrown;
}
