// What `boardwalk link` prints: the link of each problem in a file, and how the file was read.

import { Engine, type InputListing, readChainText } from "#solver";
import { joinLink, splitLink } from "../../www/core/link.ts";
import { inWords } from "../../www/puzzles/chain/pasted.ts";
import { worded } from "../../www/text/grammar.ts";
import { text } from "../../www/text/index.ts";
import type { Puzzle } from "./solve.ts";
import { bytesOf, refusing } from "./solver.ts";

const LINKS_AT_ONCE = 10_000;

export interface Links {
  notes: string;
  lines: Iterable<string>;
}

function ofChain(bytes: Uint8Array, byColumns: boolean | undefined): Links {
  const { link, faults, notes } = readChainText(new TextDecoder().decode(bytes), byColumns);
  if (!link) throw faults.find(Boolean);
  const lines = [`${joinLink("chain", splitLink(link).params)}\n`];
  return { notes: `${text.chain.found(faults.length)}. ${inWords(notes)}`, lines };
}

function ofProblems(puzzle: Puzzle, bytes: Uint8Array): Links {
  const engine = new Engine();
  const page = (skip: number) => {
    const { readings, fault } = engine.inputListing({
      bytes,
      puzzle,
      skip,
      take: LINKS_AT_ONCE,
    }) as InputListing;
    if (fault ?? readings[0].fault) throw fault ?? readings[0].fault;
    return readings[0];
  };
  const { count, notes } = page(0);
  function* lines() {
    for (let skip = 0; skip < count; skip += LINKS_AT_ONCE)
      yield page(skip)
        .entries.map(({ link }) => `${link}\n`)
        .join("");
  }
  const words = notes.map((it) => worded(text.open.notes, it));
  return { notes: [`${text.open.found[puzzle](count)}.`, ...words].join(" "), lines: lines() };
}

/** Without `byColumns`, a chain's file decides which way it runs. */
export const links = (puzzle: Puzzle | "chain", input: Uint8Array, byColumns?: boolean): Links =>
  refusing(() =>
    puzzle === "chain" ? ofChain(bytesOf(input), byColumns) : ofProblems(puzzle, bytesOf(input)),
  );
