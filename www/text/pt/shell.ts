import type { Catalogue } from "../index.ts";

const ADVICE = "Abra a página em um Chrome, Edge, Firefox ou Safari atual.";

export const shell: Catalogue["shell"] = {
  teach: "Ensinar",
  more: "Mais",
  tabs: {
    why: "Por quê?",
    experiment: "Experimente",
    tree: "Árvore",
    compare: "Comparar",
    boards: "Tabuleiros",
  },
  puzzles: "Desafios",
  menu: "Menu",
  details: "Explicações",
  boardSize: "Tamanho",
  play: "Animar",
  pause: "Pausar",
  stepBack: "Voltar um passo",
  stepForward: "Avançar um passo",
  working: "Calculando",
  hidden: "A resposta está oculta.",
  impossible: "impossível",
  boardKeys: "As setas levam de casa em casa, e Enter escolhe uma.",
  close: "Fechar",
  dismiss: "Dispensar esta mensagem",
  copy: "Copiar",
  copied: "Copiado",
  copyByHand:
    "O acesso à área de transferência foi negado. O texto está selecionado para você copiar.",
  badLink: (why) => `Não foi possível abrir este link. ${why}`,
  badParam: (name, why) => `Confira o parâmetro “${name}”: ${why}`,
  notAChoice: (written, choices) => `“${written}” não é uma das opções: ${choices.join(", ")}.`,
  crashed: "O cálculo falhou neste problema. Tente outros números ou recarregue a página.",
  unsupported: {
    arithmetic: `Este navegador erra uma resposta conhecida, por isso o Boardwalk não mostra números nele. ${ADVICE}`,
    simd: `O Boardwalk precisa de WebAssembly SIMD, que este navegador ou processador não tem. ${ADVICE}`,
  },
};
