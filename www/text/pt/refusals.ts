import type { Cause, Quantity } from "#solver";
import { type ByKind, worded } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { number, plural } from "./count.ts";
import { shell } from "./shell.ts";

const tooLarge: Record<Quantity, (max: number) => string> = {
  knightSize: (max) => `O tabuleiro do cavalo pode ser de no máximo ${max} × ${max}.`,
  knightMoves: (max) => `O cavalo pode fazer no máximo ${number(max)} lances.`,
  exactSize: (max) => `A fração exata exige um tabuleiro de no máximo ${max} × ${max}.`,
  exactMoves: (max) => `A fração exata exige no máximo ${number(max)} lances.`,
  treeMoves: (max) => `Uma árvore de probabilidades pode ter no máximo ${max} lances.`,
  robotsSize: (max) => `O tabuleiro dos robôs pode ser de no máximo ${max} × ${max}.`,
  robotsSteps: (max) => `Os robôs podem dar no máximo ${number(max)} passos.`,
  walkSide: (max) => `Um tabuleiro pode ter no máximo ${number(max)} casas de lado.`,
  walkSquares: (max) => `Com estas regras, um tabuleiro pode ter no máximo ${number(max)} casas.`,
  crowdedSquares: (max) =>
    `Com peças que deslizam, escadas ou robôs, um tabuleiro pode ter no máximo ${number(max)} casas.`,
  otherRobotsSteps: (max) =>
    `Com estas regras, os robôs podem dar no máximo ${number(max)} passos.`,
  robots: (max) => `Pode haver no máximo ${number(max)} robôs.`,
  states: (max) => `Uma cadeia pode ter no máximo ${max} estados.`,
  chainSteps: (max) => `Uma cadeia pode dar no máximo ${number(max)} passos.`,
  nameLength: (max) => `Um nome ou rótulo pode ter no máximo ${max} caracteres.`,
  otherExactSquares: (max) =>
    `A fração exata exige um tabuleiro de no máximo ${number(max)} casas.`,
  otherExactMoves: (max) => `A fração exata exige no máximo ${number(max)} lances.`,
  treeOutcomes: (max) =>
    `Uma árvore de probabilidades pode ter no máximo ${number(max)} resultados.`,
  endSquares: (max) =>
    `O que acontece no fim pode ser calculado para no máximo ${number(max)} casas.`,
  tangledEndSquares: (max) =>
    `Com estes movimentos, o fim pode ser calculado para ${number(max)} casas, mas não para este tabuleiro.`,
  exactEndSquares: (max) => `A fração exata exige um tabuleiro de no máximo ${number(max)} casas.`,
  matrixSquares: (max) => `A matriz pode ser mostrada para no máximo ${number(max)} casas.`,
  powerSquares: (max) =>
    `Uma potência da matriz pode ser mostrada para no máximo ${number(max)} casas.`,
  jumps: (max) => `Uma peça pode ter no máximo ${max} saltos.`,
  jumpReach: (max) => `Um salto pode avançar no máximo ${max} casas em cada eixo.`,
  jumpWeight: (max) => `O peso de um salto pode ser no máximo ${number(max)}.`,
  chaseSide: (max) => `Um tabuleiro de corrida pode ter no máximo ${number(max)} casas de lado.`,
  playSide: (max) => `Para jogar, o tabuleiro pode ter no máximo ${max} × ${max}.`,
  chaseSize: (max) => `Um tabuleiro de corrida pode ter no máximo ${number(max)} casas de lado.`,
  mendedSide: (max) =>
    `Com a memória corrigida, o atalho aceita tabuleiros de no máximo ${max} × ${max}.`,
  playSteps: (max) => `Uma partida pode durar no máximo ${number(max)} passos.`,
  endlessRuns: (max) =>
    `Um experimento pode levar até o fim no máximo ${plural(max, { many: "# de ensaios", other: "# ensaios" })}.`,
  simulatedMoves: (max) =>
    `Um experimento pode simular no máximo ${plural(max, { many: "# de lances", other: "# lances" })}.`,
  bags: (max) => `Pode haver no máximo ${max} sacos.`,
  labels: (max) => `Um saco pode ter no máximo ${number(max)} rótulos.`,
  draws: (max) => `Pode haver no máximo ${number(max)} sorteios.`,
  formulaLength: (max) => `Uma fórmula pode ter no máximo ${max} caracteres.`,
  formulaDepth: (max) => `Uma fórmula pode ter no máximo ${max} níveis de parênteses.`,
  drawStates: (max) =>
    `Esta pergunta tem estados demais para um cálculo exato: o limite é ${number(max)} por passo.`,
  shownStates: () => "Esta pergunta tem estados demais para que isso seja mostrado.",
  exactStates: () => "A fração exata levaria tempo demais para ser calculada.",
  treeBranches: (max) => `Uma árvore pode ter no máximo ${max} ramos em cada nó.`,
  columns: (max) => `Uma tabela pode ter no máximo ${number(max)} colunas.`,
  markedRows: (max) => `No máximo ${number(max)} respostas podem ser corrigidas de uma vez.`,
  answerBytes: (max) =>
    `As respostas juntas podem ter no máximo ${number(max / 2 ** 20)} MB. Divida o arquivo.`,
  textBytes: (max) => `O texto pode ter no máximo ${number(max / 2 ** 20)} MB.`,
};

const owners = { knight: "do cavalo", robots: "dos robôs", chase: "da corrida" };

const causes: ByKind<Cause> = {
  tooLarge: ({ max, quantity }) => tooLarge[quantity](max),
  tooSmall: ({ min }) => `O tamanho do tabuleiro deve ser pelo menos ${min}.`,
  offBoard: ({ n, x, y }) =>
    `(${x}, ${y}) fica fora do tabuleiro ${n} × ${n}: as casas vão de 0 a ${n - 1}.`,
  offRectangle: ({ height, width, x, y }) =>
    `(${x}, ${y}) fica fora do tabuleiro ${width} × ${height}: as casas são contadas a partir de 0.`,
  notALink: ({ text }) =>
    `“${text}” não é um link. Dê a parte a partir de #, como em #/knight?n=8&k=3.`,
  notInForm: ({ form, text }) => `“${text}” não tem a forma ${form}.`,
  notAChance: ({ text }) =>
    `“${text}” não é uma probabilidade. Use uma fração, um decimal ou uma porcentagem não negativa, como 1/4; 0,25 ou 25%.`,
  tooFine: () => "Estas probabilidades têm algarismos demais. Arredonde-as ou use frações simples.",
  rowSum: ({ row, sum }) => `A linha ${row} soma ${sum.replace(".", ",")}, mas precisa somar 1.`,
  stateCount: ({ expected, found }) =>
    `A cadeia tem ${plural(expected, { one: "# estado", other: "# estados" })}, então o número de entradas aqui deve ser ${expected}, e não ${found}.`,
  unknownGround: ({ character }) =>
    `“${character}” não é um símbolo de mapa. Use . para casa livre, X para parede, O para buraco e F para bandeira.`,
  onWall: ({ x, y }) => `(${x}, ${y}) é uma parede, onde nenhuma peça pode ficar.`,
  inHole: ({ x, y }) => `(${x}, ${y}) é um buraco, onde nenhuma peça pode ficar.`,
  badLadder: ({ x, y }) =>
    `Uma escada não pode começar em (${x}, ${y}): ela precisa de uma casa livre sem outra escada.`,
  badParam: ({ name, why }) => shell.badParam(name, explain(why.cause)),
  notAChoice: ({ choices, text }) => shell.notAChoice(text, choices),
  chanceAboveOne: ({ text }) => explain({ kind: "guessTooLarge", text: text, max: 1 }),
  noEnd: () => "Os robôs precisam de um número finito de passos.",
  noSteps: () => "Uma pergunta sobre o fim não tem último passo. Dê um número a k.",
  noAnswers: () => "Não há respostas a corrigir. Inclua uma coluna “resposta”, ou partes “Saída:”.",
  severalColumns: () => "Mais de uma coluna poderia conter as respostas.",
  dateForAnswer: ({ text }) =>
    `“${text}” é uma data. Uma planilha provavelmente a criou a partir de uma fração; pergunte o que foi digitado.`,
  unnumberedAnswers: ({ questions }) =>
    `A folha tem ${questions} questões. Dê às respostas os cabeçalhos q1, q2 e assim por diante.`,
  noSheetNumbers: () =>
    "A folha tem variantes. Informe o número de cada aluno em uma coluna com o cabeçalho “folha”.",
  rowLength: ({ row, expected, found }) =>
    `O número de linhas é ${expected}, e cada uma precisa do mesmo número de entradas. A linha ${row} tem ${found}.`,
  noSuchState: ({ state, last }) => `Não existe o estado ${state}: eles vão de 0 a ${last}.`,
  noStart: () => "Pelo menos um estado precisa de um peso acima de 0.",
  severalStarts: () => "Para voltar ao início, a cadeia precisa começar num só estado.",
  noChain: () =>
    "Isto não é uma cadeia. Dê uma tabela quadrada de probabilidades ou contagens, ou uma lista dos estados observados.",
  severalLists: () => "Mais de uma coluna pode ser a lista de estados. Deixe só uma.",
  unmatchedState: ({ text }) =>
    `Nenhuma coluna tem o cabeçalho “${text}”. Dê os mesmos nomes às linhas e às colunas.`,
  badFormula: ({ before, after, why }) =>
    `${explain(why.cause)} A seta mostra onde: ${before} → ${after}`,
  expected: ({ what }) =>
    ({
      value: "Falta um número, um rótulo ou uma palavra como sum.",
      operator: "Falta algo como =, + ou “and”. Num link, escreva + como %2B.",
      event: "Aqui é preciso um evento, como sum = 7.",
      label: "Aqui é preciso um só rótulo, com as duas aspas, se as tiver.",
      place: "Os sorteios são contados a partir de 1.",
    })[what] ?? `Falta um “${what}”.`,
  twoComparisons: () => "Compare duas coisas de cada vez, e ligue-as com “and”.",
  unknownLabel: ({ text }) => `“${text}” não é um dos rótulos ou nomes possíveis aqui.`,
  notNumbers: ({ text }) => `Isto exige números, e “${text}” não é um.`,
  noPick: () => "A palavra “bag” exige um saco escolhido ao acaso.",
  notAWeight: ({ text }) =>
    `“${text}” não é um peso. Use um número a partir de 0, como 3, 0.1 ou 18/38.`,
  partOfABall: ({ text }) =>
    `${text} não é um número inteiro de bolas. Outros pesos exigem reposição.`,
  commaInWeight: ({ text }) =>
    `“${text}” pode ser lido de duas maneiras. Escreva o decimal com ponto, ou dê um peso ao segundo rótulo.`,
  emptyBag: () => "Não há o que sortear: pelo menos um peso deve ser maior que 0.",
  bagCount: ({ expected }) => `Dê um para cada saco: ${expected} ao todo.`,
  noAverage: () => "Esta pergunta não tem resposta que os ensaios possam estimar.",
  noMoves: () => "A peça precisa de pelo menos um movimento.",
  rowOffBoard: ({ column, n, row }) =>
    `A linha ${row}, coluna ${column} fica fora do tabuleiro ${n} × ${n}: as casas vão de 0 a ${n - 1}.`,
  mixedPuzzles: ({ above, here }) =>
    `Isto parece um problema ${owners[here]}, e os de cima são ${owners[above]}. Um arquivo contém um só tipo de problema: corrija esta linha ou passe-a para outro arquivo.`,
  blankEdge: () =>
    "As células em branco na borda deste tabuleiro podem ser casas livres ou apenas margem. Escreva o tamanho do tabuleiro numa linha acima dele, como 4, ou 3 5 para 3 linhas de 5.",
  notAShare: ({ text }) =>
    `${text} é uma porcentagem, mas a resposta é uma contagem. Tire o sinal %.`,
  notAGuess: ({ text }) =>
    `Não foi possível ler “${text}” como resposta. Digite uma fração, um decimal ou uma porcentagem, como 1/4; 0,25 ou 25%.`,
  guessTooLarge: ({ max, text }) =>
    max === 1
      ? `${text} é maior que 1, e uma probabilidade não pode ser. Para porcentagem, acrescente o sinal %.`
      : `${text} é grande demais: a resposta é no máximo ${number(max)}.`,
  blank: () => "Falta um número. Digite um número inteiro, como 8.",
  notANumber: ({ text }) => `“${text}” não é um número. Use um número inteiro, como 8.`,
  negative: ({ text }) => `${text} é negativo. Use um número inteiro a partir de 0.`,
  fractional: ({ text }) => `${text} não é um número inteiro.`,
  enormous: ({ text }) => `${text} é grande demais.`,
  outOfRange: ({ max, text }) =>
    `${text} é grande demais. Use um número inteiro de 0 a ${number(max)}.`,
  groupedDigits: ({ text }) =>
    `“${text}” pode ser lido de duas maneiras. Escreva os números sem separador de milhar nem zeros à esquerda, como em 10000.`,
  tooFewNumbers: ({ found, names }) =>
    `Faltam números: há ${number(found)}, mas um problema precisa de ${names.length} (${names.join(", ")}).`,
  tooManyNumbers: ({ found, names }) =>
    `Sobram números: há ${number(found)}, mas um problema leva só ${names.length} (${names.join(", ")}).`,
  unknownName: ({ names, text }) =>
    `“${text}” não é um nome deste desafio. Use ${names.join(", ")}.`,
  repeatedName: ({ name }) => `${name} aparece duas vezes.`,
  missingValue: ({ name }) => `Falta o valor de ${name}.`,
  unnamedNumber: ({ text }) =>
    `${text} está sem nome. Dê nome a todos os números da linha, ou a nenhum.`,
  missingStart: ({ player }) => `O tabuleiro não tem ${player}. Ele precisa de um A e um B.`,
  cutBoard: ({ player }) =>
    `O tabuleiro não tem ${player} acima da linha em branco que o encerra. Acrescente um, ou remova essa linha.`,
  repeatedStart: ({ player }) =>
    `O tabuleiro tem um segundo ${player}. Ele precisa de um A e um B.`,
  raggedRow: ({ expected, found }) =>
    `Esta linha tem ${plural(found, { one: "# casa", other: "# casas" })}, mas a largura do tabuleiro é ${number(expected)}.`,
  unknownCharacter: ({ character }) =>
    `“${character}” não é um símbolo de tabuleiro. Use . ou * para casa livre, # ou X para parede, e A e B para as largadas.`,
  emptyCell: () => "Esta linha tem uma célula vazia. Use . ou * para casa livre.",
  rowCount: ({ expected, found }) =>
    `O tamanho anuncia ${plural(expected, { one: "# linha", other: "# linhas" })}, mas o tabuleiro tem ${number(found)}.`,
  boardCount: ({ expected, found }) =>
    `Esta linha anuncia ${plural(expected, { one: "# tabuleiro", other: "# tabuleiros" })}, mas o texto traz ${number(found)}.`,
  damagedBoard: () =>
    "O tabuleiro deste link está incompleto ou corrompido. Copie de novo o link inteiro.",
  illegalStep: ({ turn }) =>
    `O lance dado para a jogada ${number(turn)} não é permitido neste tabuleiro.`,
  empty: () => "A entrada está vazia: não há problema a resolver.",
  noProblem: ({ text }) => `“${text}” não é um problema, e não vem nenhum depois.`,
  binary: () => "Isto são dados binários, não texto. Salve como texto simples ou CSV.",
  unknownPuzzle: ({ text }) =>
    `Não existe desafio chamado “${text}”. Escolha knight, robots ou chase. Um link também pode levar a draws ou chain.`,
  noExactForm: () =>
    "Só a resposta do cavalo, de dados e sacos ou de cadeias, pode ser dada como fração exata.",
};

const explain = (cause: Cause): string => worded(causes, cause);

export const refusals: Catalogue["refusals"] = {
  describe: ({ line, cause }) => (line ? `Linha ${line}: ${explain(cause)}` : explain(cause)),
};
