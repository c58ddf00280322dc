import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";

const { number, plural } = grammar("pt");

export const lessons: Catalogue["lessons"] = {
  title: "Aulas",
  shelves: { builtIn: "Aulas prontas", own: "Minha aula" },
  untitled: "Minha aula",
  fromLink: "A aula que está aberta agora.",
  start: "Começar",
  worksheet: "Exercícios",
  adapt: "Adaptar",
  progress: (step, steps) => `${step} de ${steps}`,
  previous: "Etapa anterior",
  next: "Avançar",
  finish: "Concluir",
  leave: "Sair da aula",
  damaged: "Esta aula está incompleta ou danificada.",
  notALesson: "Este arquivo não é uma aula do Boardwalk.",
  tooNew: "Esta aula foi salva por um Boardwalk mais novo. Abra-a nele.",
  tooBig: "Uma aula pode ter no máximo 2 MB.",
  tooLong: (most) => `Uma aula pode ter no máximo ${most} etapas.`,
  tooWordy: (most) => `Um texto de aula pode ter no máximo ${number(most)} caracteres.`,
  badStep: (step, why) => `Etapa ${step} da aula: ${why}`,
  noSuchStep: (step, steps) =>
    `Não há etapa ${step}: a aula tem ${plural(steps, { one: "# etapa", other: "# etapas" })}.`,
  editor: {
    newPrompt: "Sua pergunta para a tela atrás desta janela",
    add: "Adicionar à minha aula",
    title: "Título",
    prompt: "Pergunta",
    takeaway: "Conclusão, mostrada com a resposta",
    show: "Mostrar",
    useScreen: "Usar a tela atual",
    up: "Subir",
    down: "Descer",
    remove: "Remover",
    share: "Enviar como link",
    save: "Salvar arquivo",
    open: "Abrir arquivo…",
    undo: "Desfazer",
    kept: "O rascunho fica guardado neste navegador.",
    notKept: "Este navegador não vai guardar o rascunho: salve-o em um arquivo.",
    numbers: "Escreva {answer} em uma conclusão para citar a resposta.",
  },
  sheet: {
    questions: "Questões",
    asWritten: "A aula como foi escrita",
    variants: (count) =>
      `${plural(count, { one: "# versão", other: "# versões" })} com números pequenos`,
    variant: (variant, seed) => `Versão ${variant} · semente ${seed}`,
    print: "Imprimir",
    name: "Nome:",
    answer: "Resposta:",
    key: (title) => `Gabarito: ${title}`,
  },
};
