import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { counted } from "./count.ts";

const { number } = grammar("ro");

export const marks: Catalogue["marks"] = {
  marks: {
    right: "corect",
    wrong: "greșit",
    coarse: "prea rotunjit",
    blank: "lipsă",
    unread: "necitit",
  },
  total: ({ all, right, wrong, blank, coarse, unread }) =>
    `Corecte: ${number(right)} din ${number(all)}. Greșite: ${number(wrong)}. Lipsă: ${number(blank)}.${coarse ? ` Prea rotunjite: ${number(coarse)}.` : ""}${unread ? ` Necitite: ${number(unread)}.` : ""}`,
  commonest: (count) => `Cea mai deasă greșeală, în ${counted(count, "răspuns", "răspunsuri")}:`,
  lesson: "O lecție despre ea:",
  moreDigits: "Dă cel puțin două cifre semnificative.",
  marking: "Se corectează…",
  save: "Salvează foaia corectată",
  saveCsv: "Salvează ca CSV",
  markThese: "Corectează răspunsuri…",
  rolesTitle: "Rolul fiecărei coloane",
  against: "Corectat după:",
  againstOwn: "Fiecare rând este corectat după propria problemă.",
  which: "Care dintre ele?",
  setRoles: "Alege rolul fiecărei coloane.",
  noKey: "Această întrebare nu are un răspuns corect după care să se corecteze.",
  namesHidden: "Numele și rândurile nu apar în timpul prezentării.",
  commonestWrong: "Cele mai dese răspunsuri greșite:",
  setAside: "lăsat deoparte",
  roles: {
    student: "Elev",
    answer: "Răspuns",
    problem: "Problemă",
    sheet: "Număr fișă",
    unused: "Nefolosită",
  },
  aside: {
    heading: "Un titlu sau un antet.",
    total: "Un total sau o medie.",
    tooLong: "Are mai multe celule decât sunt coloane.",
    otherProblem: "Numerele lui sunt ale altei probleme.",
    noSuchSheet: "Numărul fișei nu este printre cele tipărite.",
  },
  roleOf: (heading) => `Rolul coloanei „${heading}”`,
  column: (place) => `Coloana ${place}`,
  question: (place) => `Întrebarea ${place}`,
  account: (read, marked, aside) =>
    `Rânduri citite: ${number(read)}. Corectate: ${number(marked)}. Lăsate deoparte: ${number(aside)}.`,
  worksheet: (title) => `fișa „${title}”.`,
  asideTitle: (count) => `Lăsate deoparte: ${number(count)}`,
  private: "Nimic nu părăsește acest browser.",
  columns: {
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
