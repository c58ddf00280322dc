import type { Catalogue } from "../index.ts";

export const classroom: Catalogue["classroom"] = {
  present: "Prezintă",
  leave: "Oprește prezentarea",
  settings: "Setări",
  language: "Limba",
  translated: "Portugheza, vietnameza și româna sunt traduse de un model de IA.",
  theme: "Tema",
  themes: { light: "Luminoasă", dark: "Întunecată" },
  keys: {
    title: "Taste",
    space: "Spațiu",
    step: "Un pas înapoi sau înainte.",
    play: "Redare sau pauză. Cât timp răspunsul este ascuns, dezvăluie partea următoare.",
    clicker:
      "Tastele telecomenzii, în prezentare sau în lecție: înapoi și înainte prin dezvăluire, apoi prin lecție sau, în lipsa ei, prin pași.",
    board: "Pe tablă: treci din pătrat în pătrat. Enter alege unul.",
    hide: "Ascunde sau arată răspunsul.",
    present: "Pornește sau oprește prezentarea.",
    list: "Arată această listă.",
    letters: "Folosește tastele H, F și ?",
  },
};
