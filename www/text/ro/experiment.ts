import type { Catalogue } from "../index.ts";
import { counted } from "./count.ts";

export const experiment: Catalogue["experiment"] = {
  title: "Fă un experiment",
  watch: "Vezi una",
  stop: "Oprește",
  newSeed: "Altă sămânță",
  clear: "Șterge",
  seed: (seed) => `Sămânța ${seed}`,
  tooMany: (limit) =>
    `Butoanele care ar depăși limita de ${counted(limit, "mutare simulată", "mutări simulate")} sunt dezactivate.`,
  tooManyRuns: (limit) =>
    `Butoanele care ar depăși ${counted(limit, "probă", "probe")} sunt dezactivate.`,
  bareEstimate: (what, value) => `${what}: **${value}**.`,
  tooFew: (runs) => `Aici, un interval de 95% cere cel puțin ${counted(runs, "probă", "probe")}.`,
  noInterval: "Pentru astfel de probe, niciun interval de 95% nu este de încredere.",
  estimate: (what, value, low, high) =>
    `${what}: **${value}**, cu intervalul de 95% de la ${low} la ${high}.`,
  truth: (value) => `Valoarea exactă este **${value}**.`,
  trend: "Estimarea, pe măsură ce se adună probele",
  trendKey: "Banda este intervalul de încredere de 95%.",
  truthKey: "Linia întreruptă este valoarea exactă.",
  repeat: "Repetă de 100 de ori",
  enlarge: "Mărește graficul",
  repeatsKey: "Fiecare linie este un interval de 95%.",
  coverage: (covering, all) =>
    `Intervale care conțin valoarea exactă: **${covering} din ${all}**. Cele care îl ratează au o cruce.`,
  margin: (runs, margin) =>
    `Cu câte ${counted(runs, "probă", "probe")}, marja lor este de circa **±${margin}**. Ea scade ca 1/√N.`,
};
