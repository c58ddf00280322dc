import type { Catalogue } from "../index.ts";
import { allOf, anyOf, number, plural } from "./count.ts";

const steps = (k: number) => plural(k, { one: "**#**\u00a0passo", other: "**#**\u00a0passos" });
const states = (count: number) => plural(count, { one: "# estado", other: "# estados" });

export const chain: Catalogue["chain"] = {
  name: "Cadeia",
  anyOf,
  mix: "uma mistura",
  several: (count) => `um de ${states(count)}`,
  rule: (count, start) => `Uma cadeia de ${states(count)} ${start}.`,
  start: {
    one: (name) => `começa em [[start|**${name}**]]`,
    anywhere: "começa em [[start|qualquer um]], com a mesma chance",
    among: (names) => `começa em [[start|**${names}**]], com a mesma chance`,
    many: (count) => `começa [[start|numa mistura de ${states(count)}]]`,
    mix: (parts) => `começa com [[start|${allOf(parts)}]]`,
    part: (weight, name) => `**${weight}** em **${name}**`,
  },
  asks: {
    at: (to, k) => `Qual é a probabilidade de [[ask|estar em]] [[to|**${to}**]] após ${steps(k)}?`,
    reach: (to, k) =>
      `Qual é a probabilidade de [[ask|passar por]] [[to|**${to}**]] em até ${steps(k)}?`,
    time: (to, k) =>
      `Com no máximo ${steps(k)}, [[ask|quantos são dados]], em média, até estar em [[to|**${to}**]]?`,
  },
  inTheEnd: {
    at: (to) =>
      `A longo prazo, que parte do tempo se espera que [[ask|fique em]] [[to|**${to}**]]?`,
    reach: (to) => `Qual é a probabilidade de [[ask|algum dia chegar a]] [[to|**${to}**]]?`,
    time: (to) => `[[ask|Quantos passos são dados]], em média, até estar em [[to|**${to}**]]?`,
    return: (to) => `Quantos passos são dados, em média, até [[ask|voltar]] a **${to}**?`,
  },
  menus: {
    states: "Estados",
    start: "Início",
    evenly: "Qualquer estado, por igual",
    mix: "Uma mistura…",
    ask: "A pergunta",
    asks: {
      at: "Onde está?",
      reach: "Já chegou lá?",
      time: "Quanto demora a chegar?",
      return: "Quanto demora a voltar?",
    },
    to: "Alvo",
    absorbing: "Qualquer estado absorvente",
    several: "Vários estados…",
  },
  count: (count, all) => `Em média, **${count}** de ${number(all)}.`,
  neverThere: "Pode nunca chegar lá, então a espera média é infinita.",
  shows: "O que a figura mostra",
  pictures: { diagram: "Diagrama", steps: "Passo a passo", table: "Tabela" },
  captions: {
    position: "Cada estado mostra a chance de estar nele.",
    shares: "Cada estado mostra sua parte do tempo a longo prazo.",
    stopped: "Cada estado mostra sua chance, parando num alvo.",
    starts: "Cada estado mostra a resposta a partir dele.",
    diagram:
      "Arraste um estado até outro para uma seta, ou para outro lugar para movê-lo. Toque numa seta ou estado para mudar.",
    matrix: "Linhas são a origem, colunas o destino. Toque numa entrada para pô-la no controle.",
    fromEach: "De cada estado",
  },
  keys: "Enter edita este estado e suas setas. Shift com uma seta o move, Delete o remove e Ctrl+Z desfaz.",
  add: "Mais um estado",
  stateName: "Nome",
  arrowTo: "Seta para…",
  startHere: "Começar aqui",
  remove: "Remover",
  statesTitle: "Estados e início",
  weights: "O início é um peso para cada estado: probabilidades, ou números como 1000 e 500.",
  table: {
    corner: "De ↓ para →",
    name: (state) => `Nome do estado ${state}`,
    cell: (from, to) => `De ${from} para ${to}`,
    how: "Digite frações, decimais ou porcentagens, ou cole uma tabela de planilha em qualquer célula.",
    lastGood: "A resposta é a da última tabela válida.",
    keys: "As setas vão de entrada em entrada, e Enter escolhe uma.",
    otherLength: (found, needed) =>
      `A linha colada tem ${number(found)} entradas, e aqui cada linha precisa de ${number(needed)}.`,
  },

  found: (count) => `Uma cadeia de ${states(count)}`,
  notes: {
    byRows: () => "Lida por linhas.",
    byColumns: () => "Lida por colunas.",
    counts: () => "Os números eram contagens.",
    percentages: () => "Os números eram porcentagens.",
    scaled: ({ sum }) =>
      sum === "1"
        ? "Decimais longos foram simplificados."
        : `Linhas arredondadas foram ajustadas de ${sum.replace(".", ",")} para 1.`,
    observed: ({ count }) => `Foram contados os passos entre ${number(count)} estados observados.`,
    neverLeft: ({ text }) => `Nenhum passo saiu de “${text}”, então fica lá.`,
    title: ({ text }) => `“${text}” foi tomado como título.`,
  },
  asRows: "Ler por linhas",
  asColumns: "Ler por colunas",
  why: {
    paths: "Multiplique ao longo de cada caminho que chega lá, e some:",
    noPath: "Nenhum caminho chega lá em tantos passos.",
    lastStep: "Some sobre onde estava um passo antes:",
    firstStep: "Tire a média sobre aonde leva o primeiro passo:",
    time: "Conte um passo, e depois os esperados a partir de onde ele leva:",
    balance: "A longo prazo, a parte de cada estado é o que flui para ele, e as partes somam 1.",
    return: "O tempo médio de retorno é 1 sobre a parte.",
    solution: "Logo",
    pin: "Fixar este estado",
  },
  visits:
    "As visitas esperadas a cada estado transiente (a **matriz fundamental** N). A soma de uma linha é o número esperado de passos entre eles.",
  endings: "A chance de terminar em cada estado absorvente (as **probabilidades de absorção** NR).",
  elsewhere: "em outro estado",
  histogram: "Passos dados em cada ensaio",
  crowd: (k) => `100 caminhantes, no passo ${number(k)}. Anime, ou arraste k.`,
  over: (made) => `Este ensaio acabou, no passo ${number(made)}.`,
  trapped: "Este ensaio está preso: nunca chegará lá.",
  pickStart: "Sorteie o início com estes pesos e toque nele.",
  roll: (sides) =>
    sides
      ? `Sorteie um número de 1 a **${number(sides)}** e toque nele.`
      : "Toque no próximo estado.",
};
