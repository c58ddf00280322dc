import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

export const turn: Catalogue["turn"] = {
  title: "E rândul tău",
  stop: "Încheie rândul",
  forms: { table: "Tabel", step: "Grilă", tree: "Arbore", sketch: "Schiță" },
  how: {
    table: "Completează probabilitatea fiecărei celule, apoi totalurile și răspunsul.",
    step: "Calculează fiecare celulă goală din pasul dinainte. Scrie o fracție, o zecimală sau un procent.",
    tree: "Completează probabilitatea fiecărei ramuri, apoi a fiecărui drum și, la urmă, răspunsul.",
    sketch: "Trage ca să desenezi forma la care te aștepți.",
  },
  counts: (all) =>
    `Din ${number(all)}, câte intră în fiecare celulă? Apoi află totalurile și răspunsul.`,
  path: "Tot drumul",
  answer: "Răspuns",
  inEach: "Probabilitatea de a fi în fiecare stare",
  fromEach: "Răspunsul din fiecare stare",
  marks: {
    carried: (typed) =>
      `${typed} rezultă corect din greșeala ta de mai înainte. Îndreapt-o întâi pe aceea.`,
    close: (typed) => `${typed} este aproape. Verifică sau dă mai multe cifre.`,
    wrong: (typed) => `${typed} nu este corect.`,
  },
  markNames: {
    right: "corect",
    carried: "corect, după o greșeală anterioară",
    close: "aproape",
    wrong: "greșit",
  },
  from: {
    lit: "Provine din celulele luminate.",
    nowhere: "Ce celule pot duce la ea?",
    branch: "Presupune că ramurile dinaintea ei s-au produs. Ramurile din același nod au suma 1.",
    inner: "Ia doar rezultatele care se potrivesc și cu rândul, și cu coloana.",
  },
  showSum: "Arată calculul",
  progress: (right, all) => `Corecte până acum: ${right} din ${all}.`,
  allRight: "✓ Toate celulele sunt corecte.",
  key: "Aceasta este rezolvarea.",
  clear: "Șterge",
  unclear: "Adu înapoi",
  another: "Altul",
  smaller: "Încearcă unul mic",
  tooLarge:
    "Acesta nu se poate face de mână. Trebuie k de la 1 la 20 și puține pătrate, stări sau ramuri.",
  overlap: (share) => `Schița ta punctată și barele adevărate au în comun ${share} din arie.`,
  sketchKeys: "Schița ta. Stânga și Dreapta aleg coloana, iar Sus și Jos îi dau înălțimea.",
};
