import type { Catalogue } from "../index.ts";
import { allOf, anyOf, BOLD, counted, number, steps } from "./count.ts";

const states = (count: number) => counted(count, "stare", "stări");

export const chain: Catalogue["chain"] = {
  name: "Lanț",
  anyOf,
  mix: "un amestec",
  several: (count) => `una din ${states(count)}`,
  rule: (count, start) => `Un lanț cu ${states(count)} ${start}.`,
  start: {
    one: (name) => `pornește din [[start|**${name}**]]`,
    anywhere: "pornește din [[start|oricare]], cu șanse egale",
    among: (names) => `pornește din [[start|**${names}**]], cu șanse egale`,
    many: (count) => `pornește [[start|dintr-un amestec de ${states(count)}]]`,
    mix: (parts) => `pornește cu [[start|${allOf(parts)}]]`,
    part: (weight, name) => `**${weight}** în **${name}**`,
  },
  asks: {
    at: (to, k) =>
      `Care este probabilitatea [[ask|să fie în]] [[to|**${to}**]] după ${steps(k, BOLD)}?`,
    reach: (to, k) =>
      `Care este probabilitatea [[ask|să treacă prin]] [[to|**${to}**]] în cel mult ${steps(k, BOLD)}?`,
    time: (to, k) =>
      `Din cel mult ${steps(k, BOLD)}, [[ask|câți face]] în medie până ajunge în [[to|**${to}**]]?`,
  },
  inTheEnd: {
    at: (to) => `Pe termen lung, ce parte din timp [[ask|stă în]] [[to|**${to}**]], în medie?`,
    reach: (to) => `Care este probabilitatea [[ask|să ajungă vreodată în]] [[to|**${to}**]]?`,
    time: (to) => `[[ask|Câți pași face]], în medie, până ajunge în [[to|**${to}**]]?`,
    return: (to) => `Câți pași face, în medie, până [[ask|revine]] în **${to}**?`,
  },
  menus: {
    states: "Stări",
    start: "Start",
    evenly: "Orice stare, în mod egal",
    mix: "Un amestec…",
    ask: "Întrebarea",
    asks: {
      at: "Unde este?",
      reach: "A ajuns acolo?",
      time: "Cât durează până ajunge?",
      return: "Cât durează până revine?",
    },
    to: "Țintă",
    absorbing: "Orice stare absorbantă",
    several: "Mai multe stări…",
  },
  count: (count, all) => `În medie, **${count}** din ${number(all)}.`,
  neverThere: "Poate să nu ajungă niciodată, deci așteptarea medie este infinită.",
  shows: "Ce arată imaginea",
  pictures: { diagram: "Diagramă", steps: "Pas cu pas", table: "Tabel" },
  captions: {
    position: "Fiecare stare arată șansa de a fi acolo.",
    shares: "Fiecare stare arată partea ei din timp, pe termen lung.",
    stopped: "Fiecare stare arată șansa ei, cu oprire la țintă.",
    starts: "Fiecare stare arată răspunsul pornind de acolo.",
    diagram:
      "Trage o stare peste alta pentru o săgeată, sau în altă parte ca să o muți. Atinge o săgeată sau o stare ca să o schimbi.",
    matrix: "Rândurile arată de unde, coloanele încotro. Atinge o valoare ca să o pui pe cursor.",
    fromEach: "Din fiecare stare",
  },
  keys: "Enter editează starea și săgețile ei. Shift cu o săgeată o mută, Delete o șterge, iar Ctrl+Z anulează.",
  add: "Adaugă o stare",
  stateName: "Nume",
  arrowTo: "Săgeată spre…",
  startHere: "Pornește de aici",
  remove: "Șterge",
  statesTitle: "Stările și startul",
  weights: "Startul este o pondere pentru fiecare stare: probabilități, sau numere ca 1000 și 500.",
  table: {
    corner: "Din ↓ în →",
    name: (state) => `Numele stării ${state}`,
    cell: (from, to) => `Din ${from} în ${to}`,
    how: "Scrie fracții, zecimale sau procente, ori lipește în orice celulă un tabel dintr-o foaie de calcul.",
    lastGood: "Răspunsul este pentru ultimul tabel valid.",
    keys: "Săgețile trec de la o valoare la alta, iar Enter alege una.",
    otherLength: (found, needed) =>
      `Rândul lipit are ${counted(found, "valoare", "valori")}, dar aici un rând are ${number(needed)}.`,
  },

  found: (count) => `Un lanț cu ${states(count)}`,
  notes: {
    byRows: () => "Citit pe rânduri.",
    byColumns: () => "Citit pe coloane.",
    counts: () => "Numerele erau frecvențe.",
    percentages: () => "Numerele erau procente.",
    scaled: ({ sum }) =>
      sum === "1"
        ? "Zecimalele lungi au fost simplificate."
        : `Rândurile rotunjite au fost aduse de la ${sum.replace(".", ",")} la 1.`,
    observed: ({ count }) => `Au fost numărați pașii dintre ${states(count)} observate.`,
    neverLeft: ({ text }) => `Niciun pas nu a plecat din „${text}”, deci rămâne acolo.`,
    title: ({ text }) => `„${text}” este luat drept titlu.`,
  },
  asRows: "Citește pe rânduri",
  asColumns: "Citește pe coloane",
  why: {
    paths: "Înmulțește de-a lungul fiecărui drum care ajunge acolo, apoi adună:",
    noPath: "Niciun drum nu ajunge acolo în atâția pași.",
    lastStep: "Adună după locul în care era cu un pas înainte:",
    firstStep: "Fă media după locul în care duce primul pas:",
    time: "Numără un pas, apoi pe cei așteptați din locul în care duce:",
    balance:
      "Pe termen lung, partea fiecărei stări este ceea ce intră în ea, iar părțile au suma 1.",
    return: "Timpul mediu de revenire este 1 supra parte.",
    solution: "Deci",
    pin: "Fixează starea",
  },
  visits:
    "Vizitele așteptate în fiecare stare tranzientă (**matricea fundamentală** N). Suma unui rând este numărul mediu de pași printre ele.",
  endings: "Șansa de a sfârși în fiecare stare absorbantă (**probabilitățile de absorbție** NR).",
  elsewhere: "în altă stare",
  histogram: "Pașii făcuți în fiecare probă",
  crowd: (k) => `100 de călători, la pasul ${number(k)}. Pornește redarea sau trage de k.`,
  over: (made) => `Proba s-a încheiat, la pasul ${number(made)}.`,
  trapped: "Proba este blocată: nu poate ajunge niciodată acolo.",
  pickStart: "Alege startul la întâmplare, după aceste ponderi, și atinge-l.",
  roll: (sides) =>
    sides
      ? `Trage la sorți un număr de la 1 la **${number(sides)}** și atinge-l.`
      : "Atinge starea următoare.",
};
