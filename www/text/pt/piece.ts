import type { Catalogue } from "../index.ts";
import { moves, number, plural } from "./count.ts";

export const piece: Catalogue["piece"] = {
  exactly: (fraction) => `exatamente **${fraction}**`,
  views: { position: "Onde está" },
  asks: {
    survive: {
      legend: "Chance de \nsobreviver",
      chart: "Sobrevivência por lance",
      estimated: "Chance estimada de sobreviver",
    },
    flag: {
      legend: "Chance de \nbandeira",
      chart: "Chance de bandeira, por lance",
      estimated: "Chance estimada de bandeira",
    },
    at: {
      legend: "Chance \ndo alvo",
      chart: "Chance do alvo, por lance",
      estimated: "Chance estimada do alvo",
    },
    time: {
      legend: "Lances \nesperados",
      chart: "Lances esperados, conforme o limite",
      estimated: "Número estimado de lances",
    },
  },
  bare: "O tabuleiro, com a peça e seus movimentos",
  board: {
    startsHere: "a peça parte daqui",
    keys: "As setas levam de casa em casa. Enter põe a peça ali, e Shift+Enter fixa a casa.",
  },
  captions: {
    starts: "Cada casa é uma partida diferente.",
    noneFallen: "As casas somam **100%**.",
    withHoles: (left, fallen) => `Ainda no tabuleiro: **${left}**. Caíram: **${fallen}**.`,
    noCounts: "Estes caminhos não são equiprováveis, por isso não são contados.",
    bare: "As marcas mostram onde o primeiro lance pode terminar.",
    watching: (move) => `Um ensaio: lance ${number(move)}.`,
    fell: (move) => `Esta peça **caiu** no lance ${number(move)}.`,
    flagged: (move) => `Esta peça **chegou a uma bandeira** após ${moves(move)}.`,
    ended: (k, place) => `Após ${moves(k)}, esta peça está em **${place}**.`,
  },
  why: {
    wall: (place) => `**${place}** é uma parede, então a peça nunca está ali.`,
    hole: (place) => `**${place}** é um buraco. A peça que para ali caiu.`,
    flag: (place) => `**${place}** tem uma bandeira, então a peça ali não se move mais.`,
    unreached: (place) => `Nenhum lance termina em **${place}**.`,
    atFirst: (place) =>
      `Sem lances a fazer, uma peça em **${place}** fica ali. Todos os passos seguintes nascem deste.`,
    atStart: (start) => `Antes de se mover, a peça está com certeza em **${start}**.`,
    average: (place, left) =>
      `**${place}** é a média de onde o primeiro lance pode terminar, com ${moves(left)} pela frente. Lances mais prováveis pesam mais.`,
    time: (place, left) =>
      `De **${place}** a peça faz 1 lance, mais os esperados de onde ele termina, com ${moves(left)} pela frente.`,
    falls: "Uma queda vale 0.",
    staying: (place, before) =>
      `Para estar em **${place}**, a peça já estava lá após ${moves(before)} e fica, ou estava a um lance dali e faz esse lance.`,
    onlyStaying: (place, before) =>
      `Para estar em **${place}**, a peça precisa já estar lá após ${moves(before)}, e ficar.`,
    position: (place, before) =>
      `Para estar em **${place}**, a peça precisa estar a um lance dali após ${moves(before)} e então fazer esse lance.`,
    withMovesLeft: (left) => `Com mais ${moves(left)}`,
  },
  tree: {
    unfold: "Lançar mesmo após parar",
    start: (place) => `Partida em ${place}. Cada ramo mostra a probabilidade do caminho inteiro.`,
    strip: "Todos os resultados, tão largos quanto prováveis. Os altos são favoráveis.",
    uneven: (counted, outcomes) =>
      `Há **${outcomes}** resultados; favoráveis: ${counted}. Eles **não são equiprováveis**, então some suas probabilidades em vez de contá-los.`,
  },
  experiment: {
    invitation: "Faça ensaios ao acaso e compare o que acontece com a resposta exata.",
    outcome: (counted, runs) =>
      `Aconteceu em ${number(counted)} de ${plural(runs, { one: "# ensaio", many: "# de ensaios", other: "# ensaios" })}.`,
    legend: "Parte dos \nensaios",
    histogram: "Ensaios, pelo número de lances",
  },
};
