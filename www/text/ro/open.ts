import type { InputNote } from "#solver";
import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { counted } from "./count.ts";

const { number } = grammar("ro");

function note(note: InputNote): string {
  switch (note.kind) {
    case "title":
      return `„${note.text}” este luat drept titlu.`;
    case "order":
      return `Numerele sunt în ordinea ${note.names.join(", ")}.`;
    case "header":
      return `Antetul stabilește ordinea: ${note.names.join(", ")}.`;
    case "ignoredColumn":
      return `Coloana „${note.text}” este ignorată.`;
    case "named":
      return "Numerele sunt citite după numele lor.";
    case "oneNumberALine":
      return "Fiecare problemă ocupă patru linii.";
    case "rowsFromTop":
      return "Rândurile se numără de sus, deci rândul 0 are cel mai mare y.";
    case "defaultSize":
      return `Unde lipsește mărimea, tabla este de ${note.n} × ${note.n}.`;
    case "boardCount":
      return "Primul număr spune câte table sunt.";
    case "examples":
      return "Se citesc doar datele de intrare ale exemplelor.";
    case "total":
      return `Rândul „${note.text}” este ignorat.`;
    case "headings":
      return "Cuvintele de deasupra unei table sunt luate drept titlul ei.";
    case "blankCells":
      return "Celulele goale sunt pătrate libere.";
    case "sizeLines":
      return "Numărul de deasupra unei table este mărimea ei.";
  }
}

export const open: Catalogue["open"] = {
  button: "Deschide…",
  title: "Deschide probleme sau răspunsuri",
  box: "Lipește sau scrie probleme ori răspunsurile clasei, sau trage un fișier oriunde pe pagină",
  examples: ["Calul: 8,3,0,0 (n, k, x, y)", "Roboții: 8,10 (n, k)", "Cursa: rânduri ca A.#.B"].join(
    "\n",
  ),
  chooseFile: "Alege un fișier…",
  save: "Salvează ca text problema de pe ecran",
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
  note,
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
