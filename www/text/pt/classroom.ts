import type { Catalogue } from "../index.ts";

export const classroom: Catalogue["classroom"] = {
  present: "Projetar",
  leave: "Parar de projetar",
  settings: "Ajustes",
  language: "Idioma",
  translated: "O português, o vietnamita e o romeno foram traduzidos por um modelo de IA.",
  theme: "Tema",
  themes: { light: "Claro", dark: "Escuro" },
  keys: {
    title: "Teclas",
    space: "Espaço",
    step: "Voltar ou avançar um passo.",
    play: "Animar ou pausar. Com a resposta oculta, revelar a próxima parte.",
    clicker:
      "As teclas do passador de slides, na projeção ou em uma aula: voltam e avançam pela revelação, depois pela aula ou, sem ela, pelos passos.",
    board: "No tabuleiro: ir de casa em casa. Enter escolhe uma.",
    hide: "Ocultar ou mostrar a resposta.",
    present: "Começar ou parar de projetar.",
    list: "Mostrar esta lista.",
    letters: "Usar as teclas H, F e ?",
  },
};
