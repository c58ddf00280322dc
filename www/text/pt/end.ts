import type { Catalogue } from "../index.ts";
import { moves, number, runs } from "./count.ts";

const share = (to: string) =>
  `A longo prazo, que parte do tempo se espera [[ask|passar em **${to}**]]?`;

export const end: Catalogue["end"] = {
  button: "No fim: sem limite de lances",
  infinite: "infinito",
  asks: {
    survive: () => "Qual é a probabilidade de [[ask|nunca cair]]?",
    flag: () => "Qual é a probabilidade de [[ask|chegar a uma bandeira]] **algum dia**?",
    at: share,
    time: () => "[[ask|Quantos lances são feitos]], em média, até cair ou chegar a uma bandeira?",
    return: () => "Quantos lances são precisos, em média, para [[ask|estar de novo no início]]?",
  },
  terms: {
    survive: "1 menos a probabilidade de absorção",
    flag: "a probabilidade de absorção",
    at: "da distribuição estacionária",
    time: "o tempo médio de chegada",
    return: "o tempo médio de retorno",
  },
  neverStops: "Pode nunca parar, então a espera média é infinita.",
  neverReturns: "Pode nunca voltar, então a espera média é infinita.",
  share: { legend: "Parte do \ntempo", estimated: "Parte estimada do tempo" },
  sharesCaption: "Cada casa mostra sua parte do tempo a longo prazo.",
  limit: (value) => `No fim: **${value}**.`,
  why: {
    average: (place) =>
      `**${place}** é a média de onde o primeiro lance pode terminar. Sem limite, um lance não muda mais nada: é a equação do primeiro passo.`,
    time: (place) =>
      `De **${place}** a peça faz 1 lance, mais os esperados de onde ele termina: a equação do primeiro passo.`,
    return: (place) =>
      `De **${place}** a peça faz 1 lance, mais os esperados para voltar de onde ele termina (os tempos de chegada).`,
    staying: (place) =>
      `A parte de **${place}** é o que dela fica, mais o que chega das casas a um lance dali: a equação de equilíbrio.`,
    position: (place) =>
      `A parte de **${place}** é o que chega das partes das casas a um lance dali: a equação de equilíbrio.`,
    neverStops: (place) =>
      `De **${place}** a peça pode chegar a casas de onde nunca sai, então a espera média é infinita.`,
    neverReturns: (place) =>
      `De **${place}** a peça pode chegar aonde não há volta (a casa é transiente), então o tempo médio de retorno é infinito.`,
    board: "No fim",
    wayBack: "Lances para voltar",
  },
  experiment: {
    cut: (k) => `Um ensaio pode nunca acabar, então estes fazem a mesma pergunta com **k = ${k}**.`,
    infinite: "Nenhum ensaio pode mostrar uma média infinita.",
    stops: "Estes ensaios verificam **se a peça chega a parar**.",
    comesBack: "Estes ensaios verificam **se a peça chega a voltar**.",
    earlyShare: (place, most) =>
      `Nenhum ensaio dura para sempre. Estes verificam se a peça está em **${place}** após **um dos seus primeiros ${moves(most)}, escolhido ao acaso**.`,
    estimated: {
      stops: "Probabilidade estimada de parar",
      comesBack: "Probabilidade estimada de voltar",
      earlyShare: "Parte estimada desses lances",
    },
    trapped: (count) => `Com a peça presa, e portanto sem fim: ${runs(count)}.`,
    isTrapped: (made) =>
      `Após ${moves(made)}, esta peça está **presa**: o ensaio nunca pode terminar.`,
  },
  stopping: {
    title: "Quanto tempo dura?",
    chart: "A probabilidade de parar em cada lance",
    eachMove: "A probabilidade de parar em cada lance (o tempo de parada).",
    grouped: (span) =>
      `A probabilidade de parar, com ${moves(span)} por barra (o tempo de parada).`,
    falls: "por queda",
    flags: "numa bandeira",
    seenToTheEnd: (count) => `Ao lado, em tracejado: ${runs(count)}.`,
    seen: (count, longest) =>
      `Ao lado, em tracejado: ${runs(count)} de no máximo ${moves(longest)}.`,
    mean: (value) => `Número médio de passos: **${value}**.`,
    median: (value) => `Mediana: **${value}**.`,
    later: (chance) => `${chance} param depois do que o gráfico mostra.`,
    never: (chance) => `Com probabilidade **${chance}** nunca para, então a média é infinita.`,
  },
  chain: {
    title: "A cadeia e sua matriz",
    matrix: "A matriz",
    inTheEnd: "No fim",
    oneMove:
      "Cada linha dá as probabilidades de um passo a partir do seu estado (a matriz de transição P).",
    power: (k) =>
      `Cada linha dá as probabilidades no passo ${number(k)}, a partir do seu estado (uma potência de P).`,
    average:
      "Cada linha dá as partes do tempo, a longo prazo, a partir do seu estado (a média das potências de P).",
    legend: "Chance",
    picture: (place) =>
      `As linhas descem e as colunas avançam na ordem dos estados. A linha emoldurada é a de ${place}.`,
    copyCsv: "Copiar como CSV",
    copyLatex: "Copiar como LaTeX",
    diagram: "Os estados, com uma seta para cada lance",
    stationary:
      "A partir deste início, as partes do tempo a longo prazo são uma **distribuição estacionária** π: mais um lance não as altera.",
    lastRow: "Elas estão na última linha da tabela.",
    showShares: "Mostrar π na figura",
    distance: "A distância até π (em variação total)",
    cycling: "O período é maior que 1, então as probabilidades podem ciclar sem se estabilizar.",
  },
  classes: {
    absorbing: (states) => `Ao chegar, fica (**absorvente**): ${states}.`,
    recurrent: (states) => `Nunca sai, e sempre volta a cada um (**recorrente**): ${states}.`,
    transient: (states) => `Cedo ou tarde sai de vez (**transiente**): ${states}.`,
    states: (count) => `${number(count)} estados`,
    classes: (count) => `Formam ${number(count)} classes.`,
    period: (period) => `Período: ${period}.`,
  },
};
