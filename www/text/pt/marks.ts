import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";

const { number, plural } = grammar("pt");

export const marks: Catalogue["marks"] = {
  marks: { right: "certa", wrong: "errada", coarse: "imprecisa demais", blank: "em branco" },
  total: ({ all, right, wrong, blank, coarse }) =>
    `Certas: ${number(right)} de ${number(all)}. Erradas: ${number(wrong)}. Em branco: ${number(blank)}.${coarse ? ` Imprecisas demais: ${number(coarse)}.` : ""}`,
  commonest: (count) =>
    `O deslize mais comum, em ${plural(count, { one: "# resposta", other: "# respostas" })}:`,
  lesson: "Uma aula sobre isso:",
  moreDigits: "Dê pelo menos dois algarismos significativos.",
  marking: "Corrigindo…",
  save: "Salvar a folha corrigida",
  private: "Nada sai deste navegador.",
  columns: {
    name: "Nome",
    given: "Resposta",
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
