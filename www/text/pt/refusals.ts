import type { Cause, Quantity } from "#solver";
import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { shell } from "./shell.ts";

const { number, plural } = grammar("pt");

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
  states: (max) => `Uma cadeia digitada pode ter no máximo ${max} estados.`,
  nameLength: (max) => `O nome de um estado pode ter no máximo ${max} caracteres.`,
  otherExactSquares: (max) =>
    `A fração exata exige um tabuleiro de no máximo ${number(max)} casas.`,
  otherExactMoves: (max) => `A fração exata exige no máximo ${number(max)} lances.`,
  treeOutcomes: (max) =>
    `Uma árvore de probabilidades pode ter no máximo ${number(max)} resultados.`,
  endSquares: (max) =>
    `O que acontece no fim pode ser calculado para no máximo ${number(max)} casas.`,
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
  columns: (max) => `Uma tabela pode ter no máximo ${number(max)} colunas.`,
  markedRows: (max) => `No máximo ${number(max)} respostas podem ser corrigidas de uma vez.`,
  answerBytes: (max) =>
    `As respostas juntas podem ter no máximo ${number(max / 2 ** 20)} MB. Divida o arquivo.`,
  textBytes: (max) => `O texto pode ter no máximo ${number(max / 2 ** 20)} MB.`,
};

const owners = { knight: "do cavalo", robots: "dos robôs", chase: "da corrida" };

function explain(cause: Cause): string {
  switch (cause.kind) {
    case "tooLarge":
      return tooLarge[cause.quantity](cause.max);
    case "tooSmall":
      return `O tamanho do tabuleiro deve ser pelo menos ${cause.min}.`;
    case "offBoard":
      return `(${cause.x}, ${cause.y}) fica fora do tabuleiro ${cause.n} × ${cause.n}: as casas vão de 0 a ${cause.n - 1}.`;
    case "offRectangle":
      return `(${cause.x}, ${cause.y}) fica fora do tabuleiro ${cause.width} × ${cause.height}: as casas são contadas a partir de 0.`;
    case "notALink":
      return `“${cause.text}” não é um link. Dê a parte a partir de #, como em #/knight?n=8&k=3.`;
    case "notInForm":
      return `“${cause.text}” não tem a forma ${cause.form}.`;
    case "notAChance":
      return `“${cause.text}” não é uma probabilidade. Use uma fração, um decimal ou uma porcentagem não negativa, como 1/4; 0,25 ou 25%.`;
    case "tooFine":
      return "Estas probabilidades têm algarismos demais. Arredonde-as ou use frações simples.";
    case "rowSum":
      return `A linha ${cause.row} soma ${cause.sum.replace(".", ",")}, mas precisa somar 1.`;
    case "stateCount":
      return `A cadeia tem ${plural(cause.expected, { one: "# estado", other: "# estados" })}, então o número de entradas aqui deve ser ${cause.expected}, e não ${cause.found}.`;
    case "unknownGround":
      return `“${cause.character}” não é um símbolo de mapa. Use . para casa livre, X para parede, O para buraco e F para bandeira.`;
    case "onWall":
      return `(${cause.x}, ${cause.y}) é uma parede, onde nenhuma peça pode ficar.`;
    case "inHole":
      return `(${cause.x}, ${cause.y}) é um buraco, onde nenhuma peça pode ficar.`;
    case "badLadder":
      return `Uma escada não pode começar em (${cause.x}, ${cause.y}): ela precisa de uma casa livre sem outra escada.`;
    case "badParam":
      return shell.badParam(cause.name, explain(cause.why.cause));
    case "notAChoice":
      return shell.notAChoice(cause.text, cause.choices);
    case "chanceAboveOne":
      return explain({ kind: "guessTooLarge", text: cause.text, max: 1 });
    case "noEnd":
      return "Os robôs precisam de um número finito de passos.";
    case "noSteps":
      return "Uma pergunta sobre o fim não tem último passo. Dê um número a k.";
    case "noAnswers":
      return "Não há respostas a corrigir. Inclua uma coluna “resposta”, ou partes “Saída:”.";
    case "severalColumns":
      return "Mais de uma coluna poderia conter as respostas.";
    case "dateForAnswer":
      return `“${cause.text}” é uma data. Uma planilha provavelmente a criou a partir de uma fração; pergunte o que foi digitado.`;
    case "unnumberedAnswers":
      return `A folha tem ${cause.questions} questões. Dê às respostas os cabeçalhos q1, q2 e assim por diante.`;
    case "noSheetNumbers":
      return "A folha tem variantes. Informe o número de cada aluno em uma coluna com o cabeçalho “folha”.";
    case "unmatchedState":
      return `Nenhuma coluna tem o cabeçalho “${cause.text}”. Dê os mesmos nomes às linhas e às colunas.`;
    case "noMoves":
      return "A peça precisa de pelo menos um movimento.";
    case "rowOffBoard":
      return `A linha ${cause.row}, coluna ${cause.column} fica fora do tabuleiro ${cause.n} × ${cause.n}: as casas vão de 0 a ${cause.n - 1}.`;
    case "mixedPuzzles":
      return `Isto parece um problema ${owners[cause.here]}, e os de cima são ${owners[cause.above]}. Um arquivo contém um só tipo de problema: corrija esta linha ou passe-a para outro arquivo.`;
    case "blankEdge":
      return "As células em branco na borda deste tabuleiro podem ser casas livres ou apenas margem. Escreva o tamanho do tabuleiro numa linha acima dele, como 4, ou 3 5 para 3 linhas de 5.";
    case "notAShare":
      return `${cause.text} é uma porcentagem, mas a resposta é uma contagem. Tire o sinal %.`;
    case "notAGuess":
      return `Não foi possível ler “${cause.text}” como resposta. Digite uma fração, um decimal ou uma porcentagem, como 1/4; 0,25 ou 25%.`;
    case "guessTooLarge":
      return cause.max === 1
        ? `${cause.text} é maior que 1, e uma probabilidade não pode ser. Para porcentagem, acrescente o sinal %.`
        : `${cause.text} é grande demais: a resposta é no máximo ${number(cause.max)}.`;
    case "blank":
      return "Falta um número. Digite um número inteiro, como 8.";
    case "notANumber":
      return `“${cause.text}” não é um número. Use um número inteiro, como 8.`;
    case "negative":
      return `${cause.text} é negativo. Use um número inteiro a partir de 0.`;
    case "fractional":
      return `${cause.text} não é um número inteiro.`;
    case "enormous":
      return `${cause.text} é grande demais.`;
    case "outOfRange":
      return `${cause.text} é grande demais. Use um número inteiro de 0 a ${number(cause.max)}.`;
    case "groupedDigits":
      return `“${cause.text}” pode ser lido de duas maneiras. Escreva os números sem separador de milhar nem zeros à esquerda, como em 10000.`;
    case "tooFewNumbers":
      return `Faltam números: há ${number(cause.found)}, mas um problema precisa de ${cause.names.length} (${cause.names.join(", ")}).`;
    case "tooManyNumbers":
      return `Sobram números: há ${number(cause.found)}, mas um problema leva só ${cause.names.length} (${cause.names.join(", ")}).`;
    case "unknownName":
      return `“${cause.text}” não é um nome deste desafio. Use ${cause.names.join(", ")}.`;
    case "repeatedName":
      return `${cause.name} aparece duas vezes.`;
    case "missingValue":
      return `Falta o valor de ${cause.name}.`;
    case "unnamedNumber":
      return `${cause.text} está sem nome. Dê nome a todos os números da linha, ou a nenhum.`;
    case "missingStart":
      return `O tabuleiro não tem ${cause.player}. Ele precisa de um A e um B.`;
    case "cutBoard":
      return `O tabuleiro não tem ${cause.player} acima da linha em branco que o encerra. Acrescente um, ou remova essa linha.`;
    case "repeatedStart":
      return `O tabuleiro tem um segundo ${cause.player}. Ele precisa de um A e um B.`;
    case "raggedRow":
      return `Esta linha tem ${plural(cause.found, { one: "# casa", other: "# casas" })}, mas a largura do tabuleiro é ${number(cause.expected)}.`;
    case "unknownCharacter":
      return `“${cause.character}” não é um símbolo de tabuleiro. Use . ou * para casa livre, # ou X para parede, e A e B para as largadas.`;
    case "emptyCell":
      return "Esta linha tem uma célula vazia. Use . ou * para casa livre.";
    case "rowCount":
      return `O tamanho anuncia ${plural(cause.expected, { one: "# linha", other: "# linhas" })}, mas o tabuleiro tem ${number(cause.found)}.`;
    case "boardCount":
      return `Esta linha anuncia ${plural(cause.expected, { one: "# tabuleiro", other: "# tabuleiros" })}, mas o texto traz ${number(cause.found)}.`;
    case "damagedBoard":
      return "O tabuleiro deste link está incompleto ou corrompido. Copie de novo o link inteiro.";
    case "illegalStep":
      return `O lance dado para a jogada ${number(cause.turn)} não é permitido neste tabuleiro.`;
    case "empty":
      return "A entrada está vazia: não há problema a resolver.";
    case "noProblem":
      return `“${cause.text}” não é um problema, e não vem nenhum depois.`;
    case "binary":
      return "Isto são dados binários, não texto. Salve como texto simples ou CSV.";
    case "unknownPuzzle":
      return `Não existe desafio chamado “${cause.text}”. Escolha knight, robots ou chase.`;
    case "noExactForm":
      return "Só a resposta do cavalo pode ser dada como fração exata.";
  }
}

export const refusals: Catalogue["refusals"] = {
  describe: ({ line, cause }) => (line ? `Linha ${line}: ${explain(cause)}` : explain(cause)),
};
