import type { Catalogue } from "../index.ts";
import { counted, number } from "./count.ts";

export const open: Catalogue["open"] = {
  button: "Deschide…",
  title: "Deschide probleme sau răspunsuri",
  box: "Lipește sau scrie probleme ori răspunsurile clasei, sau trage un fișier oriunde pe pagină",
  examples: ["Calul: 8,3,0,0 (n, k, x, y)", "Roboții: 8,10 (n, k)", "Cursa: rânduri ca A.#.B"].join(
    "\n",
  ),
  chooseFile: "Alege un fișier…",
  save: "Salvează ca text problema de pe ecran",
  unsaved:
    "Un fișier text păstrează doar regulile inițiale, cu un număr pentru k. Pentru acest ecran, folosește Trimite.",
  tooLongToEdit: (name) => `${name} este prea lung ca să fie afișat aici.`,
  unreadable: (name) => `„${name}” nu a putut fi citit. Alege un fișier text, nu un dosar.`,
  oneFile: (name) => `Fișierele se deschid pe rând. Acesta este „${name}”.`,
  readAs: "Citește ca",
  classAnswers: "Răspunsurile clasei",
  faults: {
    hugeWorkbook:
      "Registrul este prea mare: poate avea 64 MB despachetat și poate cuprinde 2.000.000 de celule. Copiază răspunsurile în altul sau salvează-le ca CSV.",
    damagedWorkbook: "Acest registru nu poate fi citit. Salvează-l ca .xlsx sau ca CSV.",
  },
  automatic: "Automat",
  reading: "Se citește…",
  unclear: "Textul se potrivește mai multor jocuri. Care este cel dorit?",
  goToLine: (line) => `Mergi la linia ${line}`,
  found: {
    knight: (count) => `${counted(count, "problemă", "probleme")} cu calul`,
    robots: (count) => `${counted(count, "problemă", "probleme")} cu roboți`,
    chase: (count) => `${counted(count, "tablă", "table")} de cursă`,
  },
  notes: {
    title: ({ text }) => `„${text}” este luat drept titlu.`,
    order: ({ names }) => `Numerele sunt în ordinea ${names.join(", ")}.`,
    header: ({ names }) => `Antetul stabilește ordinea: ${names.join(", ")}.`,
    ignoredColumn: ({ text }) => `Coloana „${text}” este ignorată.`,
    named: () => "Numerele sunt citite după numele lor.",
    oneNumberALine: () => "Fiecare problemă ocupă patru linii.",
    rowsFromTop: () => "Rândurile se numără de sus, deci rândul 0 are cel mai mare y.",
    defaultSize: ({ n }) => `Unde lipsește mărimea, tabla este de ${n} × ${n}.`,
    boardCount: () => "Primul număr spune câte table sunt.",
    examples: () => "Se citesc doar datele de intrare ale exemplelor.",
    total: ({ text }) => `Rândul „${text}” este ignorat.`,
    headings: () => "Cuvintele de deasupra unei table sunt luate drept titlul ei.",
    blankCells: () => "Celulele goale sunt pătrate libere.",
    sizeLines: () => "Numărul de deasupra unei table este mărimea ei.",
  },
  columns: { line: "Linia", problem: "Problema", answer: "Răspuns", picture: "Imagine" },
  answers: { knight: "Șansa", robots: "Pătrate goale", chase: "Câștigător" },
  problems: {
    knight: ({ n, k, start }) =>
      `Tablă ${n} × ${n}, ${counted(k, "mutare", "mutări")} din ${start}`,
    robots: ({ n, k }) => `Tablă ${n} × ${n}, ${counted(k, "pas", "pași")}`,
    chase: ({ n: width, height }) => `Tablă ${width} × ${height}`,
  },
  noPath: "Fără drum",
  working: "Se calculează…",
  show: "Arată",
  showLine: (line) => `Arată problema de pe linia ${line}`,
  previous: "Înapoi",
  next: "Înainte",
  range: (first, last, count) => `${number(first)}–${number(last)} din ${number(count)}`,
};
