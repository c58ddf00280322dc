import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { counted } from "./count.ts";

const { number } = grammar("ro");

export const marks: Catalogue["marks"] = {
  marks: { right: "corect", wrong: "greșit", coarse: "prea rotunjit", blank: "lipsă" },
  total: ({ all, right, wrong, blank, coarse }) =>
    `Corecte: ${number(right)} din ${number(all)}. Greșite: ${number(wrong)}. Lipsă: ${number(blank)}.${coarse ? ` Prea rotunjite: ${number(coarse)}.` : ""}`,
  commonest: (count) => `Cea mai deasă greșeală, în ${counted(count, "răspuns", "răspunsuri")}:`,
  lesson: "O lecție despre ea:",
  moreDigits: "Dă cel puțin două cifre semnificative.",
  marking: "Se corectează…",
  save: "Salvează foaia corectată",
  private: "Nimic nu părăsește acest browser.",
  columns: {
    name: "Nume",
    given: "Răspuns",
    right: "Răspuns corect",
    mark: "Verdict",
    remark: "Observație",
  },
  slips: {
    unequalOutcomes: "Ca și cum s-ar număra cazuri care nu sunt egal probabile.",
    moveTooFew: "Ca și cum s-ar face o mutare mai puțin.",
    moveTooMany: "Ca și cum s-ar face o mutare în plus.",
    power: "Ca și cum fiecare mutare ar avea probabilitatea primei.",
    complement: "Ca și cum s-ar cere evenimentul contrar.",
    fromOne: "Ca și cum pătratele s-ar număra de la 1.",
    occupied: "Ca și cum s-ar cere pătratele ocupate.",
    byE: "Ca și cum fiecare pătrat ar fi gol cu probabilitatea 1/e.",
    shortcut: "Ca și cum scurtătura ar avea mereu dreptate.",
  },
};
