import type { Catalogue } from "../index.ts";
import { BOLD, counted } from "./count.ts";

export const asks: Catalogue["asks"] = {
  after: (k, isRobots) =>
    `după ${isRobots ? counted(k, "pas", "pași", BOLD) : counted(k, "mutare", "mutări", BOLD)}`,
  atTheEnd: "pe termen lung",
  from: (place, ask) => `Presupune că pornește din **${place}**. ${ask}`,
  outcomes: (when, isUnfolded) =>
    `Câte cazuri are arborele ${when}, ${isUnfolded ? "dacă zarul se aruncă și după o cădere" : "dacă o cădere încheie ramura"}?`,
  squares: {
    position: (place, when) => `Care este probabilitatea să fie în **${place}** ${when}?`,
    survivors: (place, when) =>
      `Știind că nu a căzut ${when}, care este probabilitatea să fie în **${place}**?`,
    empty: (place, when) => `Care este probabilitatea ca **${place}** să fie gol ${when}?`,
    occupied: (place, when) =>
      `Care este probabilitatea ca în **${place}** să fie un robot ${when}?`,
    crowd: (place, when) => `Câți roboți sunt în medie în **${place}** ${when}?`,
    follow: (place, when) =>
      `Care este probabilitatea ca robotul marcat să fie în **${place}** ${when}?`,
  },
  others: {
    fallen: (_, when) => `Care este probabilitatea să fi căzut ${when}?`,
    firstMove: (_, when) =>
      `Nu a căzut ${when}. Care primă mutare este acum cea mai probabilă, și cu ce probabilitate?`,
    mean: () => "Câte mutări face în medie până se oprește?",
    median: () => "Până la care mutare s-a oprit cel puțin jumătate dintre drumuri?",
    period: (place) => `Care este perioada pentru **${place}**?`,
    share: (place) => `Pe termen lung, ce parte din timp o petrece în **${place}**?`,
  },
  claim: (verdict) => `Scurtătura spune „${verdict}”.`,
  chase: {
    distance: "Câți pași sunt între pătratele de start?",
    shortcut: "Cine câștigă, potrivit scurtăturii?",
  },
};
