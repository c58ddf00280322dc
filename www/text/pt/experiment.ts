import type { Catalogue } from "../index.ts";
import { number, plural } from "./count.ts";

export const experiment: Catalogue["experiment"] = {
  title: "Faça o experimento",
  watch: "Ver um",
  stop: "Parar",
  newSeed: "Nova semente",
  clear: "Limpar",
  seed: (seed) => `Semente ${seed}`,
  tooMany: (limit) =>
    `Os botões que passariam do limite de lances simulados (${number(limit)}) estão desativados.`,
  tooManyRuns: (limit) =>
    `Os botões que passariam do limite de ensaios (${number(limit)}) estão desativados.`,
  bareEstimate: (what, value) => `${what}: **${value}**.`,
  tooFew: (runs) =>
    `Aqui, um intervalo de 95% exige pelo menos ${plural(runs, { many: "# de ensaios", other: "# ensaios" })}.`,
  noInterval: "Nenhum intervalo de 95% é confiável para ensaios como estes.",
  estimate: (what, value, low, high) =>
    `${what}: **${value}**, com intervalo de 95% de ${low} a ${high}.`,
  truth: (value) => `O valor exato é **${value}**.`,
  trend: "A estimativa conforme os ensaios se acumulam",
  trendKey: "A faixa é o intervalo de 95% de confiança.",
  truthKey: "A linha tracejada é o valor exato.",
  repeat: "Repetir 100 vezes",
  enlarge: "Ampliar o gráfico",
  repeatsKey: "Cada traço é um intervalo de 95%.",
  coverage: (covering, all) =>
    `**${covering} de ${all}** intervalos contêm o valor exato. Os que erram têm um xis.`,
  margin: (runs, margin) =>
    `Com ${plural(runs, { one: "# ensaio", many: "# de ensaios", other: "# ensaios" })} cada, a margem é de cerca de **±${margin}**. Ela diminui como 1/√N.`,
};
