import type { Page } from "../../core/page.ts";
import type { Part } from "../../core/tool.ts";
import { Hide } from "../predict/state.ts";
import type { ShareParts } from "../share/state.ts";
import type { Room } from "./room.ts";

/** A class's server says whom it has given the page to. Any other page has no role. */
export const role = globalThis.document?.querySelector?.<HTMLMetaElement>(
  "meta[name=boardwalk-class]",
)?.content as "teacher" | "student" | undefined;

export type Sight = "join" | "guesses" | "runs" | "cells";

interface LiveState {
  /** As the server has it, and the changes that it has yet to acknowledge. */
  room: Room;
  outbox: Room;
  contact: "none" | "made" | "lost" | "closed" | "unknown";
  /** What takes the picture's place on the teacher's page. */
  sight: Sight | undefined;
  showsNames: boolean;
  isRenewing: boolean;
}

export type LiveParts = ShareParts & { live: LiveState };
export type LivePage = Page<LiveParts>;

export const livePart: Part<LiveState> = {
  initial: {
    room: {},
    outbox: {},
    contact: "none",
    sight: undefined,
    showsNames: false,
    isRenewing: false,
  },
  kept: ["outbox"],
};

/** The room as it will be once all is acknowledged. */
export const roomOf = ({ state: { live } }: LivePage): Room => ({ ...live.room, ...live.outbox });

/** In a class a question starts hidden, and on a student's page only the teacher reveals it. */
export function stageInClass(
  { live, lessons }: Pick<LiveParts, "live" | "lessons">,
  own: number,
): number {
  const { screen } = live.room;
  const isThere = screen && screen.lesson === lessons.lesson && screen.step === lessons.step;
  if (role === "student") return isThere ? screen.hide : Hide.all;
  return role ? own || Hide.all : own;
}
