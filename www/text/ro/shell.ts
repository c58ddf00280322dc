import type { Catalogue } from "../index.ts";

const ADVICE = "Deschide pagina într-o versiune recentă de Chrome, Edge, Firefox sau Safari.";

export const shell: Catalogue["shell"] = {
  teach: "Predare",
  more: "Altele",
  tabs: {
    why: "De ce?",
    experiment: "Încearcă",
    tree: "Arbore",
    compare: "Compară",
    boards: "Table",
  },
  puzzles: "Jocuri",
  menu: "Meniu",
  details: "Explicații",
  boardSize: "Mărime",
  play: "Redă",
  pause: "Pauză",
  stepBack: "Un pas înapoi",
  stepForward: "Un pas înainte",
  working: "Se calculează",
  hidden: "Răspunsul este ascuns.",
  impossible: "imposibil",
  boardKeys: "Săgețile te duc din pătrat în pătrat, iar Enter alege unul.",
  close: "Închide",
  dismiss: "Închide acest mesaj",
  copy: "Copiază",
  copied: "Copiat",
  copyByHand: "Accesul la clipboard a fost refuzat. Textul este selectat, ca să îl copiezi tu.",
  badLink: (why) => `Acest link nu a putut fi deschis. ${why}`,
  badParam: (name, why) => `Verifică parametrul „${name}”: ${why}`,
  notAChoice: (written, choices) =>
    `„${written}” nu este una dintre opțiunile: ${choices.join(", ")}.`,
  crashed: "Calculul a eșuat pentru această problemă. Încearcă alte numere sau reîncarcă pagina.",
  unsupported: {
    arithmetic: `Acest browser greșește un răspuns cunoscut, așa că Boardwalk nu arată numere în el. ${ADVICE}`,
    simd: `Boardwalk are nevoie de WebAssembly SIMD, care lipsește din acest browser sau procesor. ${ADVICE}`,
  },
};
