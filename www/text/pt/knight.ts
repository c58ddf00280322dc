import type { Catalogue } from "../index.ts";
import { moves, number, plural } from "./count.ts";

export const knight: Catalogue["knight"] = {
  name: "Cavalo",
  slider: "Lances k",
  exactly: (surviving, power, rolls, fraction) =>
    `${surviving} das ${power} = ${rolls} sequências equiprováveis: exatamente **${fraction}**`,
  noMoves: "Ele ainda não se moveu.",
  copyExact: "Copiar tudo",
  views: {
    survival: "De cada casa",
    position: "Onde está o cavalo",
    survivors: "Se sobreviveu",
  },
  legends: {
    survival: "Chance de \nsobreviver",
    position: "Chance de \nestar aqui",
    survivors: "Parte dos \nque restam",
  },
  bare: "O tabuleiro, com o cavalo e seus saltos",
  board: {
    startsHere: "o cavalo parte daqui",
    keys: "As setas levam de casa em casa. Enter põe o cavalo ali, e Shift+Enter fixa a casa.",
  },
  captions: {
    survival: "Cada casa é um início diferente: por isso não têm de somar 100%.",
    position: (onBoard, fallen) => `As casas somam **${onBoard}**. Caíram: **${fallen}**.`,
    survivors: "Só contam os sobreviventes, então as casas somam **100%**.",
    nothing: {
      survival: "**Nada sobrevive**, de casa nenhuma: todo salto sai do tabuleiro.",
      position: "**Nada sobrevive.** As casas somam 0. Caíram: **100%**.",
      survivors: "**Nada sobrevive**, então não há sobreviventes a distribuir.",
    },
    counts: (rolls) => `Os números contam caminhos, de um total de **${rolls}**.`,
    countsTooLong: "As contagens de caminhos são longas demais para mostrar.",
    bare: "As setas são os saltos do cavalo. As tracejadas caem para fora.",
    watching: (move) => `Um cavalo ao acaso: lance ${number(move)}.`,
    survived: (k) => `Este cavalo **sobreviveu** a ${moves(k)}.`,
    fell: (move) => `Este cavalo **caiu** no lance ${number(move)}.`,
  },
  why: {
    atFirst: (place) =>
      `Sem lances a fazer, um cavalo em ${place} sobrevive com certeza. Todos os passos seguintes nascem destes valores 1.`,
    atStart: (start) =>
      `Antes de se mover, o cavalo está com certeza em ${start}, e em nenhuma outra casa.`,
    survival: (place, left, falling) =>
      `**${place}** é a média dos seus 8 saltos, cada um com ${moves(left)} pela frente. ${falling === 0 ? "Nenhum cai." : plural(falling, { one: "Um cai e vale 0.", other: "Os # que caem valem 0." })}`,
    position: (place, before) =>
      `Para chegar a **${place}**, o cavalo precisa estar a um salto dali após ${moves(before)} e então sortear esse salto entre os 8.`,
    given: (division) => `Divida pela probabilidade de sobreviver: ${division}`,
    firstMove: (places, share) =>
      `O primeiro lance mais provável de um sobrevivente é ${places.join(" ou ")}: ${share}${places.length > 1 ? " cada" : ""}.`,
    off: "fora",
    withMovesLeft: (left) => `Sobreviver a mais ${moves(left)}`,
    afterMoves: (made) => `Onde está após ${moves(made)}`,
  },
  chart: {
    title: "Sobrevivência por lance",
    log: "Escala log",
    kept: (share) => `A longo prazo, cada lance mantém **${share}** dos sobreviventes.`,
    keptInTurn: (share, low, high) =>
      `A longo prazo, um lance mantém **${share}** dos sobreviventes: ${low} e ${high}, alternadamente.`,
    lasts: (expected) =>
      `Número esperado de lances até cair, contando o da queda: **${expected}**.`,
    fallsAtOnce: "O primeiro lance sempre cai, então o cavalo dura exatamente 1 lance.",
  },
  tree: {
    title: "Árvore de probabilidades",
    unfold: "Lançar mesmo após a queda",
    range: (most) => `A árvore é desenhada para 1 a ${most} lances.`,
    show: (k) => `Mostrar ${moves(k)}`,
    start: (place) => `Partida em ${place}. Cada ramo tem probabilidade 1/8.`,
    move: (move) => `Lance ${move}`,
    falls: "cai",
    stillOff: "fora",
    strip: "Todos os resultados, tão largos quanto prováveis. Os altos sobrevivem.",
    even: (surviving, outcomes) =>
      `Os **${outcomes}** resultados são equiprováveis, então basta contar: a probabilidade é **${surviving}/${outcomes}**.`,
    uneven: (surviving, outcomes) =>
      `Há **${outcomes}** resultados, ${surviving} deles no tabuleiro. Eles **não são equiprováveis**, então a probabilidade não é ${surviving}/${outcomes}.`,
  },
  experiment: {
    invitation: "Solte cavalos ao acaso e compare o que acontece com a resposta exata.",
    estimated: "Chance estimada de sobreviver",
    outcome: (survived, runs) =>
      `Sobreviventes: ${number(survived)} de ${plural(runs, { one: "# cavalo", many: "# de cavalos", other: "# cavalos" })}.`,
    observed: "Onde pararam",
    exact: "Chance exata",
    legend: "Parte dos \ncavalos",
  },
};
