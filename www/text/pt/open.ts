import type { InputNote } from "#solver";
import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";

const { number, plural } = grammar("pt");

function note(note: InputNote): string {
  switch (note.kind) {
    case "title":
      return `“${note.text}” foi lido como título.`;
    case "order":
      return `Os números estão na ordem ${note.names.join(", ")}.`;
    case "header":
      return `O cabeçalho define a ordem: ${note.names.join(", ")}.`;
    case "ignoredColumn":
      return `A coluna “${note.text}” foi ignorada.`;
    case "named":
      return "Os números foram lidos pelos nomes.";
    case "oneNumberALine":
      return "Cada problema ocupa quatro linhas.";
    case "rowsFromTop":
      return "As linhas contam de cima para baixo, então a linha 0 é o maior y.";
    case "defaultSize":
      return `Quando falta o tamanho, o tabuleiro é ${note.n} × ${note.n}.`;
    case "boardCount":
      return "O primeiro número é a quantidade de tabuleiros.";
    case "examples":
      return "Só as entradas dos exemplos são lidas.";
    case "total":
      return `A linha “${note.text}” é ignorada.`;
    case "headings":
      return "As palavras acima de um tabuleiro são tomadas como seu título.";
    case "blankCells":
      return "As células em branco são casas livres.";
    case "sizeLines":
      return "O número acima de um tabuleiro é o seu tamanho.";
  }
}

const problems = (count: number) => plural(count, { one: "# problema", other: "# problemas" });

export const open: Catalogue["open"] = {
  button: "Abrir…",
  title: "Abrir problemas ou respostas",
  box: "Cole ou digite problemas ou as respostas da turma, ou solte um arquivo em qualquer lugar da página",
  examples: [
    "Cavalo: 8,3,0,0 (n, k, x, y)",
    "Robôs: 8,10 (n, k)",
    "Corrida: linhas como A.#.B",
  ].join("\n"),
  chooseFile: "Escolher arquivo…",
  save: "Salvar o problema da tela como texto",
  tooLongToEdit: (name) => `${name} é longo demais para aparecer aqui.`,
  unreadable: (name) =>
    `Não foi possível ler “${name}”. Escolha um arquivo de texto, não uma pasta.`,
  oneFile: (name) => `Os arquivos abrem um de cada vez. Este é “${name}”.`,
  readAs: "Ler como",
  classAnswers: "Respostas da turma",
  faults: {
    hugeWorkbook:
      "Esta planilha é grande demais: pode ter 64 MB descompactada e abranger 2.000.000 de células. Copie as respostas para outra, ou salve-as como CSV.",
    damagedWorkbook: "Não foi possível ler esta planilha. Salve-a como .xlsx ou como CSV.",
  },
  automatic: "Automático",
  reading: "Lendo…",
  unclear: "Este texto serve para mais de um desafio. Qual deles é?",
  goToLine: (line) => `Ir para a linha ${line}`,
  found: {
    knight: (count) => `${problems(count)} do cavalo`,
    robots: (count) => `${problems(count)} de robôs`,
    chase: (count) =>
      plural(count, { one: "# tabuleiro de corrida", other: "# tabuleiros de corrida" }),
  },
  note,
  columns: { line: "Linha", problem: "Problema", answer: "Resposta", picture: "Figura" },
  answers: { knight: "Chance", robots: "Casas vazias", chase: "Vencedor" },
  problems: {
    knight: ({ n, k, start }) =>
      `Tabuleiro ${n} × ${n}, ${plural(k, { one: "# lance", other: "# lances" })} a partir de ${start}`,
    robots: ({ n, k }) =>
      `Tabuleiro ${n} × ${n}, ${plural(k, { one: "# passo", other: "# passos" })}`,
    chase: ({ n: width, height }) => `Tabuleiro ${width} × ${height}`,
  },
  noPath: "Sem caminho",
  working: "Calculando…",
  show: "Ver",
  showLine: (line) => `Ver o problema da linha ${line}`,
  previous: "Anteriores",
  next: "Próximos",
  range: (first, last, count) => `${number(first)}–${number(last)} de ${number(count)}`,
};
