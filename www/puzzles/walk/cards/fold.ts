import type { Card } from "../../../widgets/controls.ts";
import type { WalkScreen } from "../asking.ts";
import { type CardId, opened } from "../state.ts";

/** Opens and closes a card, which the link remembers. */
export const fold = ({ state, update }: WalkScreen, id: CardId): Card["fold"] => ({
  open: state.open.includes(id),
  set: (open) => update((now) => ({ open: opened(now, id, open) })),
});
