// The chase's tab.

import "./chase.css";
import { html } from "lit-html";
import { readChase, readCount } from "#solver";
import { splitLink } from "../../core/link.ts";
import type { Asked, Card, Markup, Puzzle, Slider, Trait, View } from "../../core/puzzle.ts";
import { Refusal } from "../../core/refusal.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button, segmented } from "../../widgets/controls.ts";
import { hasHistory, travelButtons, travelKey } from "../../widgets/history.ts";
import { chaseBoard } from "./board.ts";
import { chanceCaption, chanceCard, chanceWorking } from "./chance.ts";
import { boardsCard, editCard, sizeSlider } from "./edit.ts";
import { chaseFacts } from "./facts.ts";
import { overlaysOf } from "./ground.ts";
import { inherit, keep, replaces } from "./history.ts";
import { moverOf } from "./line.ts";
import { describeTurn, movesCard } from "./moves.ts";
import { playCard, playKey, playStatus } from "./play.ts";
import { computerOf, type Scene, sceneOf } from "./scene.ts";
import { shortcutCard, surveyCard } from "./shortcut.ts";
import {
  type ChaseScreen,
  type ChaseState,
  change,
  FIRST_BOARD,
  read,
  showsMore,
  stated,
  vary,
  write,
} from "./state.ts";
import { tablesOf } from "./tables.ts";
import { viewCard } from "./viewport.ts";
import { answerOf, verdictWorking, whyCard } from "./why.ts";

/** A game tells its winner, which stays hidden while a lesson is yet to ask for it. */
function isHeld({ state, shows: { asked } }: ChaseScreen): boolean {
  const isVerdict = ({ link, asks }: Asked) => {
    const { path, params } = splitLink(link);
    const isThisBoard = path === "chase" && readChase(link).board === state.board;
    return isThisBoard && (asks === "winner" || (asks === "answer" && params.mode !== "chance"));
  };
  if (!asked || state.mode === "chance" || ["answer", "winner"].includes(asked.now.asks))
    return false;
  return asked.later.some(isVerdict) && !asked.earlier.some(isVerdict);
}

function view(given: ChaseScreen): View {
  const screen = isHeld(given)
    ? { ...given, shows: { previous: false, sum: false, answer: false } }
    : given;
  const { state, shows } = screen;
  const words = text.chase;
  const scene = sceneOf(screen);
  const { board, turn, progress, failure } = scene;
  const answer = answerOf(scene, screen.state.moves !== "");
  const caption = captionOf(screen, scene);
  const result = shows.answer && answer ? answer.headline : text.shell.hidden;
  const spoken = scene.line && turn > 0 ? caption : words.spoken(result, caption);
  const question = state.mode === "chance" ? words.chance.question : words.question;
  const facts = chaseFacts(screen, scene);
  reportTurnPastTheEnd(screen, scene);
  return {
    question,
    puzzle: "chase",
    problem: { puzzle: "chase", board: state.board },
    answer,
    progress,
    failure,
    modes: modes(screen),
    board: () => chaseBoard(screen, scene),
    beside:
      state.mode === "play"
        ? playCard(screen, scene)
        : state.mode === "edit"
          ? editCard(screen)
          : undefined,
    actions: state.mode !== "edit" && hasHistory(screen) ? travelButtons(screen) : undefined,
    traits: () => traits(scene),
    caption: rich(caption),
    step: turnSlider(screen, scene),
    size: sizeSlider(screen),
    panel: {
      cards: () => cards(screen, scene),
      tabs: ["why", "boards"],
      open: [state.open],
      show: ([open]) => screen.update({ open: open as ChaseState["open"] }),
    },
    working: () =>
      state.mode === "chance" ? chanceWorking(screen, scene) : verdictWorking(screen, scene),
    facts,
    askFor(fact) {
      const claim = facts.shortcut()?.written;
      const answer = claim ? `${text.asks.claim(claim)} ${question.ask}` : question.ask;
      return new Map(
        Object.entries({ answer, winner: words.question.ask, ...text.asks.chase }),
      ).get(fact);
    },
    title: words.title(words.modes[state.mode], board.width, board.height, turn),
    tables: () => tablesOf(scene, overlaysOf(screen, scene)),
    spoken: scene.solved ? spoken.replaceAll("**", "") : "",
    key: (event) => travelKey(screen, event) || playKey(screen, scene, event),
  };
}

function modes(screen: ChaseScreen): Markup {
  const { state, update } = screen;
  const words = text.chase;
  const { replay, play } = words.modes;
  const choose = (mode: ChaseState["mode"]) =>
    change(screen, (now) => ({ mode, turn: undefined, more: showsMore(now) }));
  return showsMore(state)
    ? segmented(words.mode, words.modes, state.mode, choose)
    : html`<div class="row">
        ${segmented(words.mode, { replay, play }, state.mode, choose)}
        ${button(words.more, () => update({ more: true }), { id: "chase-more" })}
      </div>`;
}

function captionOf(screen: ChaseScreen, scene: Scene): string {
  const words = text.chase.captions;
  const { story, game, turn, lastTurn, mover } = scene;
  if (screen.state.mode === "edit") return words.edit;
  if (!story) return screen.shows.answer ? "" : words.bare;
  if (story.kind === "chance") return chanceCaption(screen, scene);
  const last = describeTurn(screen, scene, turn);
  if (game && turn === lastTurn) {
    const wasReply = moverOf(turn) === computerOf(screen.state) && !game.isJumping;
    return [wasReply && last, playStatus(screen, game)].filter(Boolean).join(" ");
  }
  const next = turn === lastTurn ? words.arrived(moverOf(turn)) : words.next(mover);
  return last ? `${last} ${next}` : words.start;
}

function turnSlider({ update }: ChaseScreen, { turn, lastTurn }: Scene): Slider {
  return {
    label: text.chase.turn,
    value: turn,
    min: 0,
    max: lastTurn,
    disabled: lastTurn === 0,
    accept: (typed) => update({ turn: readCount(typed, lastTurn) }),
    set: (turn) => update({ turn }),
  };
}

/** Only the solver knows how long a game is, so a link's turn can be checked no sooner. */
function reportTurnPastTheEnd({ state, after, update, attempt }: ChaseScreen, scene: Scene): void {
  const { current, story, lastTurn } = scene;
  if (!current || !story || (state.turn ?? 0) <= lastTurn) return;
  after("chase turn", 0, () =>
    attempt(() => {
      update({ turn: lastTurn });
      throw new Refusal(text.chase.pastTheEnd(lastTurn));
    }),
  );
}

function cards(screen: ChaseScreen, scene: Scene): (Card | undefined)[] {
  const [why, moves] = [whyCard(screen, scene), movesCard(screen, scene)];
  const byMode = {
    replay: () => [why, moves],
    play: () => [moves, why],
    edit: () => [why],
    chance: () => [scene.solution ? chanceCard(screen, scene) : why],
    shortcut: () => [shortcutCard(screen, scene), surveyCard(screen), scene.solution ? moves : why],
  };
  const game = byMode[screen.state.mode]().map((it) => it && { ...it, tab: "why" });
  const view = viewCard(screen, scene);
  return [view && { ...view, tab: "why", isPinned: true }, ...game, boardsCard(screen)];
}

function traits({ board }: Scene): Trait[] {
  const { tools } = text.chase.edit;
  const walls = Array.from(board.walls.keys()).filter((at) => board.walls[at]);
  const place = (at: number) => ({ x: at % board.width, y: Math.floor(at / board.width) });
  return [
    { name: text.shell.boardSize, value: `${board.width} × ${board.height}` },
    { name: tools.startA, value: format.place(board.a) },
    { name: tools.startB, value: format.place(board.b) },
    {
      name: tools.wall,
      value:
        walls.length > 6
          ? format.whole(walls.length)
          : walls.map((at) => format.place(place(at))).join(", ") || "—",
    },
  ];
}

export const chase: Puzzle<ChaseState> = {
  firstScreen: { board: FIRST_BOARD, halfway: "0", marks: "0" },
  shared: ["mode", "turn", "paths", "halfway", "marks", "mended"],
  stated,
  read,
  write,
  inherit,
  keep,
  replaces,
  question: ({ board, mode }) => `${board}${mode === "chance" ? "&chance" : ""}`,
  vary,
  view,
  writeAnswer: (printed) => (printed === "none" ? text.open.noPath : printed),
};
