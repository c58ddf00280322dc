import type { Catalogue } from "../index.ts";

export const compare: Catalogue["compare"] = {
  before: "Înainte",
  now: "Acum",
  difference: "Diferența",
  invitation: "Problema aceasta este păstrată. Acum schimbă orice.",
  keep: "Păstreaz-o pe aceasta",
  stop: "Oprește comparația",
  drawnDifferently: "Cele două sunt desenate diferit.",
  curves: "Ambele răspunsuri, în funcție de k",
  versus: (changes) => `Compară cu problema de dinainte. ${changes}`,
  asks: {
    before: "Care era răspunsul înainte?",
    difference: "Cu cât diferă cele două răspunsuri?",
  },
};
