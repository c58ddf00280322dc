// The knight's own words speak of knights and of 8 jumps. Any other rules get words that are true of all.

import { type Catalogue, text } from "../../../text/index.ts";
import { isEndless, type Setting } from "../setting.ts";

export function wordsOf(setting: Setting, k = 0): Catalogue["knight"] {
  const words = forRules(setting);
  if (!isEndless(setting, k)) return words;
  const { legend, estimated } = text.end.share;
  const isShare = setting.ask === "at";
  return {
    ...words,
    legends: { ...words.legends, position: legend, ...(isShare && { survival: legend }) },
    experiment: { ...words.experiment, ...(isShare && { estimated }) },
  };
}

function forRules(setting: Setting): Catalogue["knight"] {
  const { knight, piece } = text;
  if (setting.isOwn || setting.ask === "empty") return knight;
  const asked = piece.asks[setting.ask === "return" ? "time" : setting.ask];
  const { survivors, ...others } = { ...knight.views, ...piece.views };
  return {
    ...knight,
    views: (setting.canFall ? { ...others, survivors } : others) as typeof knight.views,
    legends: { ...knight.legends, survival: asked.legend },
    bare: piece.bare,
    board: piece.board,
    captions: { ...knight.captions, ...piece.captions },
    chart: { ...knight.chart, title: asked.chart },
    tree: { ...knight.tree, ...piece.tree },
    experiment: { ...knight.experiment, ...piece.experiment, estimated: asked.estimated },
  };
}
