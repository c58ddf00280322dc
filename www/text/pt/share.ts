import type { Catalogue } from "../index.ts";

export const share: Catalogue["share"] = {
  title: "Enviar",
  link: "Link para esta tela",
  qr: "Código QR do link",
  network: "Endereço deste computador na rede da turma",
  local:
    "Os alunos não conseguem abrir este link: ele aponta para o seu computador. Envie a eles uma cópia offline.",
  tooLong: "Este link é longo demais para um código QR. Envie o próprio link ou uma cópia offline.",
  ownSamples: "Dar a cada aluno sua própria amostra aleatória",
  offline: "Cópia offline",
  aboutOffline: "Um único arquivo que abre nesta tela, sem internet.",
  notOnIpads:
    "Um iPad ou iPhone não executa um arquivo assim, e precisa do link de uma página hospedada.",
  saveOffline: "Salvar cópia offline",
  embed: "Incorporar em um site",
  files: "Imagens e dados",
  png: "Tabuleiro em PNG",
  svg: "Tabuleiro em SVG",
  noPicture: "Esta tela é para digitar, por isso não tem imagem para salvar.",
  tables: {
    compare: "Comparação em CSV",
    grid: "Grade em CSV",
    series: "Gráfico em CSV",
    experiment: "Experimento em CSV",
    lasts: "Tempo de parada em CSV",
    matrix: "Matriz em CSV",
  },
  framed:
    "Esta página está dentro de outra, que pode impedir de salvar e imprimir. Se nada acontecer, use a página completa:",
  openInFull: "Abrir no Boardwalk",
};
