import { packed } from "../core/unpack.ts";
import { type Language, learn, preferred } from "../text/index.ts";
import type * as pt from "../text/pt/index.ts";
import type * as ro from "../text/ro/index.ts";
import type * as vi from "../text/vi/index.ts";

/** Unpacks the language that `speak` would turn to. */
export async function loadTranslation(chosen: Language | undefined): Promise<void> {
  const id = preferred(chosen);
  if (id !== "en") learn(id, await packed.run<typeof pt | typeof vi | typeof ro>(id));
}
