import type { Catalogue } from "../index.ts";
import { BOLD, counted, number, steps } from "./count.ts";

const robotCount = (amount: number) => counted(amount, "robot", "roboți");

export const robots: Catalogue["robots"] = {
  name: "Roboții",
  slider: "Pași k",
  outOf: (squares) => `din ${counted(squares, "pătrat", "pătrate")}`,
  views: {
    empty: "Șansa: gol",
    occupied: "Șansa: ocupat",
    crowd: "Roboți pe pătrat",
    follow: "Un singur robot",
  },
  legends: {
    empty: "Șansa să \nfie gol",
    occupied: "Șansa să \nfie ocupat",
    crowd: "Roboți, \nîn medie",
    follow: "Șansa să \nfie aici",
  },
  bare: "Tabla, cu roboții ei",
  captions: {
    empty: (total) => `Suma este **${total}**, numărul mediu de pătrate goale.`,
    occupied: (total) => `Suma este **${total}**, numărul mediu de pătrate ocupate.`,
    crowd: (total) => `Suma pătratelor este **${total}**: niciun robot nu se pierde.`,
    follow: (start) => `Robotul din **${start}**. Suma pătratelor este **100%**.`,
    pick: "Apasă ca să alegi altul.",
    bare: "Fiecare robot alege cu șanse egale unul dintre cei 2, 3 sau 4 pași.",
    watching: (step) => `O probă: pasul ${number(step)}. Pătratele umbrite sunt goale.`,
    ended: (k, empty) =>
      `După ${steps(k)}, această probă a lăsat ${counted(empty, "pătrat gol", "pătrate goale", BOLD)}. Sunt umbrite.`,
  },
  otherCaptions: {
    bare: "Semnele arată unde se poate încheia primul pas al unui robot.",
    left: (total) => `Suma este **${total}**, numărul mediu de roboți rămași.`,
    followed: (start, fallen) => `Robotul din **${start}**. Șansa să fi căzut: **${fallen}**.`,
  },
  why: {
    uncounted: (place) => `Niciun robot nu poate sta în **${place}**, deci pătratul nu se numără.`,
    unreached: (place) =>
      `Niciun robot nu poate fi în **${place}** la acest pas, deci pătratul este sigur gol.`,
    empty: (place, reaching) =>
      `**${place}** este gol când ${reaching === 1 ? "singurul robot care poate ajunge acolo este" : `toți cei ${robotCount(reaching)} care pot ajunge acolo sunt`} în altă parte. Probabilitățile evenimentelor independente se înmulțesc.`,
    crowd: (place, reaching) =>
      `${reaching === 1 ? "Un robot poate" : `${robotCount(reaching)} pot`} ajunge în **${place}**. Mediile se adună, chiar și fără independență.`,
    arrivals: (place, most) =>
      `Șansa fiecărui robot să ajungă în ${place}; cea mai luminoasă este ${most}`,
    total: "Probabilitățile de a fi gol se adună:",
    corners: (sum, squares) => `${sum} (${counted(squares, "colț", "colțuri")})`,
    edges: (sum, squares) => `${sum} (${number(squares)} pe margini)`,
    inner: (sum, squares) => `${sum} (${number(squares)} în interior)`,
  },
  chart: {
    title: "Media pătratelor goale, pas cu pas",
    settles: (value) => `Se stabilizează la **${value}**.`,
    alternates: (even, odd) =>
      `Ajunge să alterneze: **${even}** după pașii pari, **${odd}** după cei impari.`,
    compare: (byE, scattered) =>
      `n²/e = ${byE}. Împrăștierea uniformă a roboților dă ${scattered}.`,
  },
  experiment: {
    invitation: "Dă drumul roboților și compară ce se întâmplă cu răspunsul exact.",
    estimated: "Numărul estimat de pătrate goale",
    outcome: (runs) => `${counted(runs, "probă", "probe")} până acum.`,
    observed: "Cât de des e gol",
    exact: "Șansa exactă",
    legend: "Ponderea \nprobelor",
    histogram: "Probele, după numărul de pătrate goale",
  },
};
