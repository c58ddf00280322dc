import type { Catalogue } from "../index.ts";

export const examples: Catalogue["examples"] = {
  title: "Exemple",
  topics: {
    dice: "Monede și zaruri",
    games: "Jocuri de noroc",
    boards: "Alte table",
    more: "Lanțuri și mulțimi",
  },
  weatherStates: "Ploaie,Soare,Ninsoare",
  list: {
    coins: ["Zece aruncări ale monedei", "Cât de probabil iese capul de exact 5 ori?"],
    twoDice: ["Două zaruri", "Cât de probabilă este suma 7?"],
    six: ["Așteptând un șase", "Apare unul în cel mult 4 aruncări?"],
    ruin: ["Ruina jucătorului", "Cu 3 monede, la un joc nefavorabil, ajungi la 6?"],
    roulette: ["Ruleta", "Pariind pe roșu, îți dublezi cele 10 jetoane?"],
    chutes: ["Șerpi și scări", "Câte aruncări ține un joc?"],
    maze: ["Un rege în labirint", "Găsește steagul înaintea gropii?"],
    neverFalls: ["Calul care nu cade", "Cât durează până revine în colțul lui?"],
    wraps: ["O tablă fără margini", "Este drumețul acasă după 6 pași?"],
    weather: ["Vremea", "Azi plouă. Va fi soare peste 3 zile?"],
    lazy: ["Roboți leneși", "Dacă fac des pauze, rămân mai puține pătrate goale?"],
    birthdays: ["Zile de naștere", "La 12 oameni, câte luni rămân fără niciuna?"],
  },
};
