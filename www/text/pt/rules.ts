import type { Catalogue } from "../index.ts";
import { number, plural } from "./count.ts";

const moves = (k: number) => plural(k, { one: "**#**\u00a0lance", other: "**#**\u00a0lances" });
const squares = (count: number) => plural(count, { one: "# casa", other: "# casas" });

const pieces = {
  knight: "Um [[piece|cavalo]]",
  king: "Um [[piece|rei]]",
  step: "Um [[piece|andarilho]]",
  rook: "Uma [[piece|torre]]",
  bishop: "Um [[piece|bispo]]",
  queen: "Uma [[piece|dama]]",
  counter: "Uma [[piece|ficha]]",
};

export const rules: Catalogue["rules"] = {
  starts: (piece, start, board, picks) =>
    `${pieces[piece]} parte de **${start}** ${board} e ${picks}.`,
  board: (width, height) => `no tabuleiro [[board|**${width}\u00a0×\u00a0${height}**]]`,
  strip: (length) => `numa [[board|faixa de **${number(length)}**]]`,
  picks: {
    jumps: "sorteia por igual entre seus 8 saltos",
    equal: (count) => `sorteia por igual entre seus ${count} movimentos`,
    weighted: (count) => `sorteia um dos seus ${count} movimentos conforme os pesos`,
    only: (jump) => `sempre se desloca de ${jump}`,
    die: (sides) => `anda de 1 a ${sides} casas para a direita, com chances iguais`,
    either: (first, chance, second) =>
      `${first} com probabilidade **${chance}**; caso contrário, ${second}`,
    goes: (by) =>
      by === 0
        ? "fica no lugar"
        : `anda ${squares(Math.abs(by))} para a ${by > 0 ? "direita" : "esquerda"}`,
    slides: "desliza até qualquer casa das suas linhas, com chances iguais",
    table: "segue as probabilidades de uma tabela",
  },
  everySquare: (board, hasTerrain) =>
    `Há um robô em [[robots|cada casa${hasTerrain ? " livre" : ""}]] ${board}.`,
  placed: (count, board) =>
    `Há [[robots|${plural(count, { one: "**#** robô", other: "**#** robôs" })}]] ${board}.`,
  each: (picks) => `Cada um [[piece|${picks}]], de forma independente, e eles podem dividir casas.`,
  like: {
    step: "vai a uma casa vizinha ao acaso",
    knight: "salta ao acaso como um cavalo",
    king: "anda ao acaso como um rei",
    rook: "desliza ao acaso como uma torre",
    bishop: "desliza ao acaso como um bispo",
    queen: "desliza ao acaso como uma dama",
  },
  edge: (clause) => `Um lance para fora [[edge|${clause}]].`,
  edges: {
    fall: "é uma queda, sem volta",
    avoid: "nunca é sorteado",
    stay: "conta, mas não sai do lugar",
    wrap: "entra pelo lado oposto",
  },
  rest: (chance) => `Com probabilidade **${chance}**, o lance vira um descanso.`,
  walls: {
    avoid: "Um lance sobre uma parede nunca é sorteado.",
    stay: "Um lance sobre uma parede não sai do lugar.",
    slide: "As paredes barram o caminho.",
  },
  holes: "Parar num buraco é uma queda.",
  flags: "Uma bandeira encerra o passeio.",
  ladders: "Chegar a uma escada leva à outra ponta, onde o lance termina.",
  asks: {
    survive: (k) => `Qual é a probabilidade de [[ask|seguir no tabuleiro]] após ${moves(k)}?`,
    flag: (k) => `Qual é a probabilidade de [[ask|chegar a uma bandeira]] em até ${moves(k)}?`,
    at: (k, to) => `Qual é a probabilidade de [[ask|estar em **${to}**]] após ${moves(k)}?`,
    time: (k) =>
      `Com no máximo ${moves(k)}, [[ask|quantos são feitos]] em média até cair ou chegar a uma bandeira?`,
    empty: (k) =>
      `Qual é o número esperado de casas vazias após ${plural(k, { one: "**#**\u00a0passo", other: "**#**\u00a0passos" })}?`,
  },
  menus: {
    piece: "A peça",
    pieces: {
      knight: "Cavalo",
      king: "Rei",
      step: "Andarilho: 4 vizinhas",
      rook: "Torre",
      bishop: "Bispo",
      queen: "Dama",
    },
    along: {
      either: "Esquerda ou direita",
      coin: "Moeda: fica, ou anda 1",
      die: "Dado: anda de 1 a 6",
    },
    rest: "Descansar metade das vezes",
    neverRest: "Nunca descansar",
    ownMoves: "Seus próprios movimentos…",
    chain: "Abrir como cadeia",
    board: "O tabuleiro",
    shapes: { square: "Quadrado", rectangle: "Retângulo", strip: "Faixa", game: "Jogo de trilha" },
    add: { hole: "Pôr um buraco", wall: "Pôr uma parede", flag: "Pôr uma bandeira" },
    draw: "Desenhar no tabuleiro…",
    edge: "Um lance para fora",
    ask: "A pergunta",
    asks: {
      survive: "Segue no tabuleiro?",
      flag: "Chega a uma bandeira?",
      at: "Está em certa casa?",
      time: "Quantos lances faz?",
      return: "Quando volta ao início?",
    },
    robots: "Os robôs",
    everywhere: "Um em cada casa livre",
    byHand: "Colocá-los à mão…",
  },
  back: { knight: "Voltar ao cavalo", robots: "Voltar aos robôs" },
  sliders: {
    width: "Largura",
    height: "Altura",
    length: "Casas",
    states: "Estados",
    fold: "Por linha",
    right: "Para a direita",
  },
  pad: {
    title: "Seus movimentos",
    how: "Toque numa casa para criar um movimento ou aumentar seu peso.",
    square: (jump, weight) => `Deslocamento ${jump}: peso ${weight}`,
    weight: (jump) => `Peso de ${jump}`,
    wider: "Ir mais longe",
    rest: "Chance de descansar",
    slides:
      "Uma peça que desliza não tem saltos para mudar. Comece por um cavalo, um rei ou um andarilho.",
  },
};

export const editor: Catalogue["editor"] = {
  open: "Editar",
  done: "Pronto",
  tool: "Ferramenta",
  undo: "Desfazer",
  redo: "Refazer",
  tools: {
    start: "Início",
    robot: "Robô",
    wall: "Parede",
    hole: "Buraco",
    flag: "Bandeira",
    ladder: "Escada",
    target: "Alvo",
    erase: "Apagar",
  },
  hints: {
    start: "Toque na casa de onde a peça parte.",
    robot: "Cada toque põe um robô.",
    wall: "Toque ou arraste para erguer paredes. Toque de novo para tirar.",
    hole: "Toque ou arraste para cavar buracos. Toque de novo para tapar.",
    flag: "Toque ou arraste para fincar bandeiras. Toque de novo para tirar.",
    ladder: "Toque na casa livre onde a escada começa, ou arraste a partir dela.",
    top: "Agora toque na casa aonde ela leva.",
    target: "Toque na casa de que trata a pergunta.",
    erase: "Toque ou arraste para limpar casas.",
  },
  keys: "As setas escolhem uma casa e Enter usa a ferramenta. X é parede, O buraco, F bandeira, L escada, S o início, T o alvo e R um robô. Delete apaga, e Ctrl+Z desfaz.",
  ladderTo: (place) => `escada para ${place}`,
  robotsHere: (count) => plural(count, { one: "# robô", other: "# robôs" }),
};
