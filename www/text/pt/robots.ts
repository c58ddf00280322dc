import type { Catalogue } from "../index.ts";
import { number, plural } from "./count.ts";

const steps = (k: number) => plural(k, { one: "# passo", other: "# passos" });

export const robots: Catalogue["robots"] = {
  name: "Robôs",
  slider: "Passos k",
  outOf: (squares) =>
    `de ${plural(squares, { one: "# casa", many: "# de casas", other: "# casas" })}`,
  views: {
    empty: "Casa vazia",
    occupied: "Casa ocupada",
    crowd: "Robôs por casa",
    follow: "Seguir um robô",
  },
  legends: {
    empty: "Chance de \nestar vazia",
    occupied: "Chance de \nter robô",
    crowd: "Robôs \nesperados",
    follow: "Chance de \nestar aqui",
  },
  bare: "O tabuleiro, com seus robôs",
  captions: {
    empty: (total) => `As casas somam **${total}**, o número esperado de casas vazias.`,
    occupied: (total) => `As casas somam **${total}**, o número esperado de ocupadas.`,
    crowd: (total) => `As casas somam **${total}**: nenhum robô se perde.`,
    follow: (start) => `O robô de **${start}**. As casas somam **100%**.`,
    pick: "Clique para escolher outro.",
    bare: "Cada robô sorteia por igual um dos seus 2, 3 ou 4 passos.",
    watching: (step) => `Um ensaio: passo ${number(step)}. As casas sombreadas estão vazias.`,
    ended: (k, empty) =>
      `Após ${steps(k)}, este ensaio deixou ${plural(empty, { one: "**#** casa vazia", other: "**#** casas vazias" })}. Estão sombreadas.`,
  },
  otherCaptions: {
    bare: "As marcas mostram onde pode terminar o primeiro passo de um robô.",
    left: (total) => `As casas somam **${total}**, o número esperado de robôs restantes.`,
    followed: (start, fallen) => `O robô de **${start}**. Chance de ter caído: **${fallen}**.`,
  },
  why: {
    uncounted: (place) => `Nenhum robô pode ficar em **${place}**, então essa casa não conta.`,
    unreached: (place) =>
      `Nenhum robô pode estar em **${place}** neste passo, então ela com certeza está vazia.`,
    empty: (place, reaching) =>
      `**${place}** fica vazia quando ${plural(reaching, { one: "o único robô que pode alcançá-la está", other: "os # robôs que podem alcançá-la estão" })} em outro lugar. Probabilidades de eventos independentes se multiplicam.`,
    crowd: (place, reaching) =>
      `${plural(reaching, { one: "Um robô pode", other: "# robôs podem" })} alcançar **${place}**. As esperanças se somam, mesmo sem independência.`,
    arrivals: (place, most) => `A chance de cada robô terminar em ${place}; a mais clara é ${most}`,
    total: "As probabilidades de estar vazia se somam:",
    corners: (sum, squares) => `${sum} (${squares} cantos)`,
    edges: (sum, squares) => `${sum} (${number(squares)} nas bordas)`,
    inner: (sum, squares) => `${sum} (${number(squares)} no interior)`,
  },
  chart: {
    title: "Casas vazias esperadas, passo a passo",
    settles: (value) => `O valor se estabiliza em **${value}**.`,
    alternates: (even, odd) =>
      `O valor acaba alternando: **${even}** nos passos pares, **${odd}** nos ímpares.`,
    compare: (byE, scattered) => `n²/e = ${byE}. Espalhar os robôs uniformemente dá ${scattered}.`,
  },
  experiment: {
    invitation: "Solte robôs ao acaso e compare o que acontece com a resposta exata.",
    estimated: "Número estimado de casas vazias",
    outcome: (runs) =>
      `${plural(runs, { one: "# ensaio", many: "# de ensaios", other: "# ensaios" })} até agora.`,
    observed: "Vezes vazia",
    exact: "Chance exata",
    legend: "Parte dos \nensaios",
    histogram: "Ensaios, pelo número de casas vazias",
  },
};
