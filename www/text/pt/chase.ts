import type { Player } from "#solver";
import type { Catalogue } from "../index.ts";
import { number, plural } from "./count.ts";

const other = (player: Player) => (player === "A" ? "B" : "A");
const ways = { u: "cima", d: "baixo", l: "esquerda", r: "direita" };
const apart = (distance: number) =>
  `As largadas estão a ${plural(distance, { one: "**#** passo", other: "**#** passos" })} uma da outra.`;

export const chase: Catalogue["chase"] = {
  name: "Corrida",
  turn: "Jogada",
  question: {
    rule: "A e B correm até a largada um do outro, um passo por vez, e A começa. Quem pisa na outra peça dá mais um passo.",
    ask: "Quem vence?",
  },
  title: (mode, width, height, turn) =>
    `${mode}: corrida em ${width} × ${height}, jogada ${number(turn)}`,
  spoken: (result, caption) => `${result.replace(/\.$/, "")}. ${caption}`,
  pastTheEnd: (last) => `Aqui as jogadas vão de 0 a ${number(last)}, por isso aparece a última.`,
  mode: "Modo",
  more: "Mais…",
  modes: {
    replay: "Assistir",
    play: "Jogar",
    edit: "Editar",
    chance: "Ao acaso",
    shortcut: "Testar o atalho",
  },
  answer: {
    won: (player) => `${player} venceu`,
    leads: (player) => `${player} lidera`,
    fromHere: "Daqui, pode forçar a vitória.",
    fromTheStart: (winner) => `Com o melhor jogo desde o início, **${winner}** vence.`,
    wins: (player) => `${player} vence`,
    noPath: "Sem caminho",
    nobodyWins: "Ninguém pode vencer.",
    onTurn: (winner, turn) =>
      `na jogada **${number(turn)}** desta partida, e ${other(winner)} não pode impedir`,
    withBestPlay: "se os dois jogarem o melhor desde o início",
    besideChance: (fraction, winner) =>
      `${fraction ? `Exatamente **${fraction}**. ` : ""}Com jogo perfeito, **${winner} vence** sempre.`,
    shortcutRight: (says) => `O atalho também diz **${says}**: aqui ele **acerta**.`,
    shortcutWrong: (says) => `O atalho diz **${says}**: aqui ele **erra**.`,
  },
  why: {
    title: "Por quê?",
    distance: apart,
    even: "O número é par, então B vence se conseguir forçar o encontro com A na metade do caminho.",
    odd: "O número é ímpar, então B nunca pisa em A nem ganha um passo.",
    evenOutcomes: { A: "Aqui A sempre pode desviar.", B: "Aqui consegue, vá A por onde for." },
    oddOutcome: "A começa e fica sempre à frente.",
    noPath: "As paredes separam A de B. Apague uma, ou mova uma largada, para abrir caminho.",
    mend: "Consertar o tabuleiro",
    overlays: { paths: "Rotas mínimas", halfway: "Metade", marks: "Bons lances" },
  },
  board: {
    label: (width, height) => `O tabuleiro da corrida, ${width} × ${height}.`,
    goal: (player) => `Meta de ${player}`,
    here: (player) => `${player} está aqui`,
    verdict: (wins) => (wins ? "vence" : "perde"),
    stepHere: (player, wins) => `${player} ${wins ? "vence" : "perde"} se vier para cá`,
    grounds: {
      wall: "parede",
      free: "livre",
      path: "em uma rota mínima",
      halfway: "casa na metade do caminho",
    },
    keys: { halfway: "Metade", path: "Na rota" },
    lookKeys: "As setas levam de casa em casa.",
  },
  captions: {
    start: "Os dois estão na largada. **A** começa.",
    bare: "**A** começa: sobe, desce ou vai para o lado, mas não entra em parede.",
    edit: "Arraste para pintar ou apagar paredes. Arraste A ou B para mudar a largada.",
    next: (player) => `É a vez de **${player}**.`,
    arrived: (player) => `**${player} chegou.**`,
  },
  moves: {
    title: "Lances",
    name: (player, steps) => `${player} ${steps.map((step) => ways[step]).join(", ")}`,
    turn: (turn, move) => `Jogada ${number(turn)}: ${move}.`,
    remarks: { jump: "salto", onlyMove: "único", onlyWay: "rota única", mistake: "erro" },
    explained: {
      jump: "Um salto!",
      onlyMove: "O único lance que vence.",
      onlyWay: "Qualquer outro lance alonga o caminho.",
      mistake: "Isso joga a vitória fora.",
    },
    earlier: "Lances anteriores",
    later: "Lances seguintes",
    branch: (player) => `Assumir ${player} a partir daqui`,
  },
  play: {
    title: "Sua partida",
    side: "Quem joga",
    sides: { A: "Ser A", B: "Ser B", both: "Dois jogadores" },
    steps: {
      u: "Passo para cima",
      d: "Passo para baixo",
      l: "Passo à esquerda",
      r: "Passo à direita",
    },
    hints: "Dicas",
    takeBack: "Voltar lance",
    newGame: "Novo jogo",
    showMe: "Mostrar",
    keys: "As setas movem sua peça. Com Shift, levam de casa em casa.",
    yourMove: (player) => `**Sua vez**, com ${player}: clique em uma casa ou use as setas.`,
    toMove: (player) => `**Vez de ${player}**: clique em uma casa ou use as setas.`,
    jumping: (player) => `**${player} salta!** Escolha o segundo passo.`,
    won: (player) => `**${player} venceu.**`,
    youWon: "**Você venceu!**",
    computerWon: "**O computador venceu.**",
    canForce: (player) => `${player} pode forçar a vitória a partir daqui.`,
    lostFromTheStart: (winner) =>
      `Nenhum lance perdeu esta partida: ${winner} podia forçar a vitória desde o início e não a deixou escapar.`,
    losingMove: (turn, move) =>
      `O lance que perdeu a partida foi **${move}**, na jogada **${number(turn)}**.`,
  },
  edit: {
    title: "Desenhar",
    tools: { wall: "Parede", erase: "Apagar", startA: "Pôr A", startB: "Pôr B" },
    clear: "Limpar",
    keys: "No tabuleiro, as setas escolhem uma casa e Enter usa a ferramenta. A ou B põe ali uma largada. Ctrl+Z desfaz.",
  },
  boards: {
    title: "Tabuleiros",
    random: "Sortear um",
    seed: (seed) => `Semente ${seed}`,
    names: {
      openField: "Campo aberto",
      oneWall: "Uma parede",
      oddDistance: "Distância ímpar",
      windingRoad: "Via sinuosa",
      maze: "Labirinto",
      greatMaze: "Labirinto grande",
      ring: "O anel",
      acrossTheWall: "Atrás da parede",
      twoCorridors: "Dois corredores",
      fork: "A bifurcação",
      staleMemo: "Memória velha",
      twoArcs: "Dois arcos",
    },
  },
  view: {
    title: "Vista",
    zoomIn: "Ampliar",
    zoomOut: "Reduzir",
    follow: (player) => `Seguir ${player}`,
    pan: { u: "Ver acima", d: "Ver abaixo", l: "Ver à esquerda", r: "Ver à direita" },
  },
  chance: {
    question: {
      rule: "A e B correm até a largada um do outro, A começa, e quem pisa no outro dá mais um passo.",
      ask: "Se cada um sorteia por igual entre os passos de rota mínima, qual é a probabilidade de B vencer?",
    },
    legend: (player) => `${player} está aqui`,
    isHere: (player, chance) => `${player} está aqui com probabilidade ${chance}`,
    onTheWay: (turn) =>
      `Onde cada um pode estar após a jogada ${number(turn)}. As chances de cada um somam **1**.`,
    atOddHalfway:
      "Aqui é A que pode cair sobre B, o que nunca ajuda B. Por isso as casas em comum não contam.",
    atHalfway: "Metade do caminho: a chance de A em cima, a de B embaixo.",
    even: "B vence se, e só se, pisar em A na metade do caminho. Os movimentos são independentes: multiplique as probabilidades dos dois em cada casa da metade e some.",
    odd: (distance) => `${apart(distance)} O número é ímpar, então B nunca pisa em A, e A começa.`,
    columns: ["Casa", "A está lá", "B está lá", "Ambos"],
    otherTerms: (count) =>
      plural(count, {
        one: "e mais # casa, não mais provável",
        other: "e mais # casas, não mais prováveis",
      }),
    total: "B vence",
  },
  shortcut: {
    title: "O atalho",
    method:
      "De um fórum: B sempre dá o passo de rota mínima mais próximo de A, então só os passos de A são examinados. Uma memória guarda um resultado para cada casa de A.",
    mendedMethod: (side) =>
      `B sempre dá o passo de rota mínima mais próximo de A. A memória corrigida guarda um resultado para cada par de casas, em tabuleiros de até ${side} × ${side}.`,
    mend: "Corrigir a memória",
    says: (player) => `O atalho diz que **${player}** vence.`,
    faults: {
      reply: (turn, taken, better) =>
        `**O mais próximo não é o melhor.** Na jogada ${number(turn)} ele manda B para ${taken}, e A escapa. Em ${better}, B teria vencido.`,
      memo: (turn, square, remembered) =>
        `**A memória está velha.** Após a jogada ${number(turn)} ela diz que A é pego a partir de ${square}. Isso valia com B em ${remembered}, mas agora B está em outra casa, e A escapa.`,
    },
    marks: { reply: ["passo ruim", "passo bom"], memo: ["da memória", "B antes"] },
  },
  survey: {
    title: "Quantas vezes ele erra?",
    run: "Sortear tabuleiros",
    again: "Sortear outros",
    result: (wrong, boards, share, side, walls) =>
      `Erra em **${number(wrong)}** de ${number(boards)} tabuleiros aleatórios ${side} × ${side} com ${walls}% de paredes: **${share}**.`,
    openReply: (count) =>
      plural(count, { one: "Abrir o passo errado", other: "Abrir um dos # passos errados" }),
    openMemo: (count) =>
      plural(count, { one: "Abrir o erro de memória", other: "Abrir um dos # erros de memória" }),
  },
};
