import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

export const turn: Catalogue["turn"] = {
  title: "Sua vez",
  stop: "Encerrar a vez",
  forms: { table: "Dupla entrada", step: "Grade", tree: "Árvore", sketch: "Esboço" },
  how: {
    table: "Preencha a probabilidade de cada célula, depois os totais e a resposta.",
    step: "Calcule cada célula vazia a partir do passo anterior. Digite uma fração, um decimal ou uma porcentagem.",
    tree: "Preencha a probabilidade de cada ramo, depois a de cada caminho e, por fim, a resposta.",
    sketch: "Arraste para desenhar a forma que você espera.",
  },
  counts: (all) =>
    `Em ${number(all)}, quantos ficam em cada célula? Depois ache os totais e a resposta.`,
  path: "Caminho inteiro",
  answer: "Resposta",
  inEach: "A probabilidade de estar em cada estado",
  fromEach: "A resposta a partir de cada estado",
  marks: {
    carried: (typed) => `${typed} decorre corretamente do seu erro anterior. Corrija-o primeiro.`,
    close: (typed) => `${typed} está perto. Confira, ou dê mais algarismos.`,
    wrong: (typed) => `${typed} não está certo.`,
  },
  markNames: {
    right: "certo",
    carried: "certo, dado um erro anterior",
    close: "perto",
    wrong: "errado",
  },
  from: {
    lit: "Esta célula vem das que estão acesas.",
    nowhere: "Que células podem levar a esta?",
    branch: "Suponha que os ramos anteriores aconteceram. Os ramos de um mesmo nó somam 1.",
    inner: "Tome só os resultados que servem à linha e também à coluna.",
  },
  showSum: "Mostrar a conta",
  progress: (right, all) => `Certas até agora: ${right} de ${all}.`,
  allRight: "✓ Todas as células estão certas.",
  key: "Este é o gabarito.",
  clear: "Limpar",
  unclear: "Trazer de volta",
  another: "Outro",
  smaller: "Tentar um pequeno",
  tooLarge:
    "Este não dá para fazer à mão. É preciso k de 1 a 20, e poucas casas, estados ou ramos.",
  overlap: (share) =>
    `O seu esboço tracejado e as barras verdadeiras têm ${share} da área em comum.`,
  sketchKeys: "O seu esboço. Esquerda e Direita escolhem a coluna; Cima e Baixo ajustam a altura.",
};
