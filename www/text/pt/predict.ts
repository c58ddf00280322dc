import type { Catalogue } from "../index.ts";

export const predict: Catalogue["predict"] = {
  hide: "Ocultar",
  show: "Revelar",
  title: "Sua previsão",
  revealed: "A resposta",
  guess: "Seu palpite",
  placeholder: "1/4; 0,25; 25%",
  add: "Anotar",
  check: "Conferir",
  remove: (guess) => `Remover o palpite ${guess}`,
  tooMany: (most) => `Só cabem ${most} palpites.`,
  marks: {
    right: (guess) => `✓ ${guess} está certo.`,
    close: (guess) => `≈ ${guess} está perto, mas não o bastante. Confira ou dê mais algarismos.`,
    wrong: (guess) => `✗ ${guess} não está certo. Tente de novo.`,
  },
  markNames: { right: "certo", close: "perto", wrong: "errado" },
  practice: "Isto é treino, não prova: a página sempre pode revelar a resposta.",
  showPrevious: "Revelar uma dica",
  showSum: "Revelar a conta",
  showAnswer: "Revelar a resposta",
  done: "Pronto",
  truth: (value) => `Resposta: ${value}`,
  numberLine: "Os palpites e a resposta em uma reta numérica",
};
