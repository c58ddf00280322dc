import type { Catalogue } from "../index.ts";
import { moves, number, plural, runs } from "./count.ts";

export const chance: Catalogue["chance"] = {
  herd: {
    title: "Ver 100",
    robots: "Vê-los",
    again: "Outra turma",
    how: "Aperte Animar, ou arraste k para qualquer lado.",
    theory: "As linhas tracejadas e os números entre parênteses são o que a teoria espera.",
    left: (left, all) => `Ainda no tabuleiro: **${number(left)} de ${number(all)}**.`,
    piles: {
      fell: "caíram",
      move: (moves) => `lance ${moves}`,
      flagged: "numa\nbandeira",
      onTarget: "no\nalvo",
      left: "ainda\nde pé",
      elsewhere: "em outras\ncasas",
    },
  },
  roll: {
    clear: "Zerar a contagem",
    eightWays:
      "Com moedas, lance três: comece em 1 e some 4, 2 e 1 se a primeira, a segunda e a terceira derem cara. Com um dado de seis faces, lance até sair de 1 a 4, lance de novo e some 4 se der par.",
    one: "Lançar um",
    byHand: "Usar um dado de verdade",
    yours: (move, sides) =>
      `Lance ${number(move)}: ${sides ? `sorteie um número de 1 a **${number(sides)}** e toque nele` : "toque onde a peça vai"}.`,
    over: (made) => `Este ensaio acabou, após ${moves(made)}.`,
    again: "Próximo",
    takeBack: "Voltar um",
    back: "Voltar ao mapa",
    hits: (hits, count) => `À mão, aconteceu em **${number(hits)}** de ${runs(count)}.`,
    mean: (count, mean) => `À mão, a média de ${runs(count)} é **${mean}**.`,
  },
  follow: (start, to, k) =>
    `Qual é a probabilidade de o robô de **${start}** estar em **${to}** após ${plural(k, { one: "**#**\u00a0passo", other: "**#**\u00a0passos" })}?`,
  followHint: "Fixe uma casa para perguntar sobre outra.",
};
