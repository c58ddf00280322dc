import type { Catalogue } from "../index.ts";
import { plural } from "./count.ts";

export const asks: Catalogue["asks"] = {
  after: (k, isRobots) =>
    `após ${plural(k, isRobots ? { one: "**#** passo", other: "**#** passos" } : { one: "**#** lance", other: "**#** lances" })}`,
  atTheEnd: "a longo prazo",
  from: (place, ask) => `Suponha que a partida seja em **${place}**. ${ask}`,
  outcomes: (when, isUnfolded) =>
    `Quantos resultados a árvore tem ${when}, ${isUnfolded ? "se o dado é lançado mesmo após uma queda" : "se uma queda encerra o ramo"}?`,
  squares: {
    position: (place, when) => `Qual é a probabilidade de estar em **${place}** ${when}?`,
    survivors: (place, when) =>
      `Dado que não caiu ${when}, qual é a probabilidade de estar em **${place}**?`,
    empty: (place, when) => `Qual é a probabilidade de **${place}** estar vazia ${when}?`,
    occupied: (place, when) => `Qual é a probabilidade de haver um robô em **${place}** ${when}?`,
    crowd: (place, when) => `Quantos robôs você espera em **${place}** ${when}?`,
    follow: (place, when) =>
      `Qual é a probabilidade de o robô marcado estar em **${place}** ${when}?`,
  },
  others: {
    fallen: (_, when) => `Qual é a probabilidade de ter caído ${when}?`,
    firstMove: (_, when) =>
      `Não houve queda ${when}. Qual primeiro lance é agora o mais provável, e com que probabilidade?`,
    mean: () => "Em média, quantos lances são feitos até parar?",
    median: () => "Até qual lance pelo menos metade dos passeios já parou?",
    period: (place) => `Qual é o período de **${place}**?`,
    share: (place) => `A longo prazo, que fração do tempo é passada em **${place}**?`,
  },
  claim: (verdict) => `O atalho diz “${verdict}”.`,
  chase: {
    distance: "Quantos passos separam as casas de partida?",
    shortcut: "Quem vence, segundo o atalho?",
  },
};
