import type { Catalogue } from "../index.ts";

export const compare: Catalogue["compare"] = {
  before: "Antes",
  now: "Agora",
  difference: "Diferença",
  invitation: "Este problema ficou guardado. Agora mude o que quiser.",
  keep: "Guardar este",
  stop: "Parar de comparar",
  drawnDifferently: "Os dois têm desenhos diferentes.",
  curves: "As duas respostas, em função de k",
  versus: (changes) => `Compare com o problema de antes. ${changes}`,
  asks: {
    before: "Qual era a resposta antes?",
    difference: "Qual é a diferença entre as duas respostas?",
  },
};
