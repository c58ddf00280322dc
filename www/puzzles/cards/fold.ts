import type { Card } from "../../widgets/controls.ts";
import { type CardId, opened } from "./state.ts";
import type { Asker } from "./subject.ts";

/** Opens and closes a card, which the link remembers. One is open at a time, unless a link asks for more. */
export const fold = ({ state, update }: Asker, id: CardId): Card["fold"] => ({
  open: state.open.includes(id),
  set: (open) => update((now) => ({ open: open ? [id] : opened(now, id, false) })),
});
