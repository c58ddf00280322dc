import type { Catalogue } from "../index.ts";
import { number, plural } from "./count.ts";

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
  unsaved:
    "Um arquivo de texto só guarda as regras originais, com um número para k. Para esta tela, use Enviar.",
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
  notes: {
    title: ({ text }) => `“${text}” foi lido como título.`,
    order: ({ names }) => `Os números estão na ordem ${names.join(", ")}.`,
    header: ({ names }) => `O cabeçalho define a ordem: ${names.join(", ")}.`,
    ignoredColumn: ({ text }) => `A coluna “${text}” foi ignorada.`,
    named: () => "Os números foram lidos pelos nomes.",
    oneNumberALine: () => "Cada problema ocupa quatro linhas.",
    rowsFromTop: () => "As linhas contam de cima para baixo, então a linha 0 é o maior y.",
    defaultSize: ({ n }) => `Quando falta o tamanho, o tabuleiro é ${n} × ${n}.`,
    boardCount: () => "O primeiro número é a quantidade de tabuleiros.",
    examples: () => "Só as entradas dos exemplos são lidas.",
    total: ({ text }) => `A linha “${text}” é ignorada.`,
    headings: () => "As palavras acima de um tabuleiro são tomadas como seu título.",
    blankCells: () => "As células em branco são casas livres.",
    sizeLines: () => "O número acima de um tabuleiro é o seu tamanho.",
  },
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
