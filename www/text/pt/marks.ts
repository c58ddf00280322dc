import type { Catalogue } from "../index.ts";
import { number, plural } from "./count.ts";

export const marks: Catalogue["marks"] = {
  marks: {
    right: "certa",
    wrong: "errada",
    coarse: "imprecisa demais",
    blank: "em branco",
    unread: "ilegível",
  },
  total: ({ all, right, wrong, blank, coarse, unread }) =>
    `Certas: ${number(right)} de ${number(all)}. Erradas: ${number(wrong)}. Em branco: ${number(blank)}.${coarse ? ` Imprecisas demais: ${number(coarse)}.` : ""}${unread ? ` Ilegíveis: ${number(unread)}.` : ""}`,
  commonest: (count) =>
    `O deslize mais comum, em ${plural(count, { one: "# resposta", other: "# respostas" })}:`,
  lesson: "Uma aula sobre isso:",
  moreDigits: "Dê pelo menos dois algarismos significativos.",
  marking: "Corrigindo…",
  save: "Salvar a folha corrigida",
  saveCsv: "Salvar como CSV",
  markThese: "Corrigir respostas…",
  rolesTitle: "Para que serve cada coluna",
  against: "Corrigido segundo:",
  againstOwn: "Cada linha é corrigida segundo o seu próprio problema.",
  which: "Qual delas?",
  setRoles: "Escolha para que serve cada coluna.",
  noKey: "Esta pergunta não tem resposta certa para a correção.",
  namesHidden: "Nomes e linhas não aparecem durante a apresentação.",
  commonestWrong: "As respostas erradas mais comuns:",
  setAside: "deixada de lado",
  roles: {
    student: "Aluno",
    answer: "Resposta",
    problem: "Problema",
    sheet: "Número da folha",
    unused: "Sem uso",
  },
  aside: {
    heading: "Um título ou um cabeçalho.",
    total: "Um total ou uma média.",
    tooLong: "Tem mais células do que há colunas.",
    otherProblem: "Os seus números são de outro problema.",
    noSuchSheet: "O seu número de folha não é desta atividade.",
  },
  roleOf: (heading) => `Para que serve “${heading}”`,
  column: (place) => `Coluna ${place}`,
  question: (place) => `Questão ${place}`,
  account: (read, marked, aside) =>
    `Linhas lidas: ${number(read)}. Corrigidas: ${number(marked)}. Deixadas de lado: ${number(aside)}.`,
  worksheet: (title) => `a folha “${title}”.`,
  asideTitle: (count) => `Deixadas de lado: ${number(count)}`,
  private: "Nada sai deste navegador.",
  columns: {
    right: "Resposta certa",
    mark: "Correção",
    remark: "Observação",
  },
  slips: {
    unequalOutcomes: "Como se fossem contados resultados que não são equiprováveis.",
    moveTooFew: "Como se houvesse um lance a menos.",
    moveTooMany: "Como se houvesse um lance a mais.",
    power: "Como se todo lance tivesse a probabilidade do primeiro.",
    complement: "Como se a pergunta fosse sobre o evento contrário.",
    fromOne: "Como se as casas fossem contadas a partir de 1.",
    occupied: "Como se a pergunta fosse sobre as casas ocupadas.",
    byE: "Como se toda casa ficasse vazia com probabilidade 1/e.",
    shortcut: "Como se o atalho sempre acertasse.",
  },
};
