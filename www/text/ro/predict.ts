import type { Catalogue } from "../index.ts";
import { counted } from "./count.ts";

export const predict: Catalogue["predict"] = {
  hide: "Ascunde",
  show: "Dezvăluie",
  title: "Predicția ta",
  revealed: "Răspunsul",
  guess: "Estimarea ta",
  placeholder: "1/4; 0,25; 25%",
  add: "Adaugă",
  paste: "Lipește răspunsurile clasei",
  pasteHint: "Câte unul pe rând, cu sau fără nume",
  addAll: "Adaugă-le",
  count: (count) => `Estimări: ${count}`,
  mean: (count, mean) => `Media estimărilor, în număr de ${count}, este **${mean}**.`,
  check: "Verifică",
  remove: (guess) => `Elimină estimarea ${guess}`,
  tooMany: (most) => `Este loc pentru ${counted(most, "estimare", "estimări")}.`,
  marks: {
    right: (guess) => `✓ ${guess} este corect.`,
    close: (guess) => `≈ ${guess} este aproape, dar nu destul. Verifică sau dă mai multe cifre.`,
    wrong: (guess) => `✗ ${guess} nu este corect. Mai încearcă.`,
  },
  markNames: { right: "corect", close: "aproape", wrong: "greșit" },
  practice: "Este un exercițiu, nu un test: pagina poate dezvălui oricând răspunsul.",
  showPrevious: "Arată un indiciu",
  showSum: "Arată calculul",
  showAnswer: "Arată răspunsul",
  done: "Gata",
  truth: (value) => `Răspuns: ${value}`,
  numberLine: "Estimările și răspunsul pe axa numerelor",
};
