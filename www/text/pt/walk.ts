import type { Catalogue } from "../index.ts";

export const walk: Catalogue["walk"] = {
  views: "O que o tabuleiro mostra",
  why: "Por que esta casa?",
  pin: "Fixar uma casa",
  merged: "Uma casa sim, outra não, é impossível: um padrão fino demais para desenhar.",
  unit: (power) => `(números\u00a0**×\u00a0${power}**)`,
  spread: (mean, deviation, canLeave) =>
    `Média${canLeave ? " dos que seguem na faixa" : ""}: **${mean}**. Desvio padrão: **${deviation}**.`,
  held: "Alguns números ficam para uma etapa seguinte.",
  longRunPending: "Calculando o longo prazo…",
  display: {
    title: "Cores e números",
    range: "Faixa de cores",
    ranges: { fitted: "Ajustada ao passo", fixed: "Fixa" },
    spacing: "Escala de cores",
    spacings: { linear: "Linear", log: "Logarítmica" },
    numbers: "Números",
    numberForms: { decimal: "Decimais", percent: "Porcentagens", count: "Caminhos" },
  },
};
