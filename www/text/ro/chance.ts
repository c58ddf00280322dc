import type { Catalogue } from "../index.ts";
import { BOLD, counted, number, runs } from "./count.ts";

export const chance: Catalogue["chance"] = {
  herd: {
    title: "Vezi 100",
    robots: "Vezi-i",
    again: "Altă mulțime",
    how: "Pornește animația, sau trage de k în orice sens.",
    theory: "Liniile întrerupte și numerele din paranteze arată ce așteaptă teoria.",
    left: (left, all) => `Încă pe tablă: **${number(left)} din ${number(all)}**.`,
    piles: {
      fell: "căzute",
      move: (moves) => `mut. ${moves}`,
      flagged: "la un\nsteag",
      onTarget: "pe\nțintă",
      left: "încă pe\ntablă",
      elsewhere: "în alte\npătrate",
    },
  },
  roll: {
    clear: "Șterge numărătoarea",
    eightWays:
      "Cu monede, aruncă trei: pornește de la 1 și adună 4, 2 și 1 dacă prima, a doua și a treia arată cap. Cu un zar cu șase fețe, aruncă până iese de la 1 la 4, apoi mai aruncă o dată și adună 4 dacă iese par.",
    one: "Dă cu zarul",
    byHand: "Folosește un zar adevărat",
    yours: (move, sides) =>
      `Mutarea ${number(move)}: ${sides ? `trage la sorți un număr de la 1 la **${number(sides)}** și atinge-l` : "atinge locul în care merge piesa"}.`,
    over: (made) => `Această probă s-a încheiat, după ${counted(made, "mutare", "mutări")}.`,
    again: "Altă probă",
    takeBack: "Ia înapoi",
    back: "Înapoi la hartă",
    hits: (hits, count) => `Cu zarul tău, s-a întâmplat în **${number(hits)}** din ${runs(count)}.`,
    mean: (count, mean) => `Cu zarul tău, media din ${runs(count)} este **${mean}**.`,
  },
  follow: (start, to, k) =>
    `Care este probabilitatea ca robotul din **${start}** să fie în **${to}** după ${counted(k, "pas", "pași", BOLD)}?`,
  followHint: "Fixează un pătrat ca să întrebi despre altul.",
};
