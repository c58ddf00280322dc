import type { Catalogue } from "../index.ts";
import { BOLD, counted, moves, number, plural } from "./count.ts";

export const knight: Catalogue["knight"] = {
  name: "Calul",
  slider: "Mutări k",
  exactly: (surviving, power, rolls, fraction) =>
    `${surviving} din ${power} = ${rolls} serii egal probabile: exact **${fraction}**`,
  noMoves: "Încă nu s-a mișcat.",
  copyExact: "Copiază tot",
  views: {
    survival: "Din fiecare pătrat",
    position: "Unde este calul",
    survivors: "Dacă a rămas",
  },
  legends: {
    survival: "Șansa să \nrămână",
    position: "Șansa să \nfie aici",
    survivors: "Din caii \nrămași",
  },
  bare: "Tabla, cu calul și săriturile lui",
  board: {
    startsHere: "calul pleacă de aici",
    keys: "Săgețile te duc din pătrat în pătrat. Enter pune calul acolo, iar Shift+Enter fixează pătratul.",
  },
  captions: {
    survival: "Fiecare pătrat este alt start, deci valorile nu trebuie să dea 100%.",
    position: (onBoard, fallen) => `Suma pătratelor este **${onBoard}**. Au căzut: **${fallen}**.`,
    survivors: "Contează doar caii rămași, deci suma pătratelor este **100%**.",
    nothing: {
      survival: "**Niciun cal nu rămâne**, de oriunde ar pleca: orice săritură iese de pe tablă.",
      position: "**Niciun cal nu rămâne.** Suma pătratelor este 0. Au căzut: **100%**.",
      survivors: "**Niciun cal nu rămâne**, deci nu avem ce repartiza.",
    },
    counts: (rolls) => `Valorile numără drumuri, dintr-un total de **${rolls}**.`,
    countsTooLong: "Numerele de drumuri sunt prea lungi ca să fie afișate.",
    bare: "Săgețile sunt săriturile calului. Cele întrerupte cad de pe tablă.",
    watching: (move) => `Un cal la întâmplare: mutarea ${number(move)}.`,
    survived: (k) => `Acest cal **a rămas pe tablă** după ${moves(k)}.`,
    fell: (move) => `Acest cal **a căzut** la mutarea ${number(move)}.`,
  },
  why: {
    atFirst: (place) =>
      `Fără mutări de făcut, un cal aflat în ${place} rămâne sigur pe tablă. Toți pașii următori se clădesc pe aceste valori de 1.`,
    atStart: (start) => `Înainte să se miște, calul este sigur în ${start} și nicăieri altundeva.`,
    survival: (place, left, falling) =>
      `**${place}** este media celor 8 sărituri, fiecare cu încă ${moves(left)} de făcut. ${falling === 0 ? "Niciuna nu cade." : plural(falling, { one: "Una cade și valorează 0.", other: "Cele # care cad valorează 0." })}`,
    position: (place, before) =>
      `Ca să ajungă în **${place}**, calul trebuie să fie la o săritură distanță după ${moves(before)}, apoi să aleagă tocmai acea săritură din 8.`,
    given: (division) => `Împarte la probabilitatea de a rămâne pe tablă: ${division}`,
    firstMove: (places, share) =>
      `Un cal rămas a sărit cel mai probabil întâi în ${places.join(" sau ")}: ${places.length > 1 ? "câte " : ""}${share}.`,
    off: "afară",
    withMovesLeft: (left) => `Șansa pe încă ${moves(left)}`,
    afterMoves: (made) => `Unde este după ${moves(made)}`,
  },
  chart: {
    title: "Șansa, mutare cu mutare",
    log: "Scară log",
    kept: (share) => `Pe termen lung, fiecare mutare păstrează **${share}** din caii rămași.`,
    keptInTurn: (share, low, high) =>
      `Pe termen lung, o mutare păstrează **${share}** din caii rămași: pe rând, ${low} și ${high}.`,
    lasts: (expected) => `Numărul mediu de mutări până cade, cu tot cu ultima: **${expected}**.`,
    fallsAtOnce: "Calul cade mereu din prima, deci rezistă exact o mutare.",
  },
  tree: {
    title: "Arbore de probabilități",
    unfold: "Aruncă zarul și după cădere",
    range: (most) => `Arborele se desenează pentru 1–${moves(most)}.`,
    show: (k) => `Arată ${moves(k)}`,
    start: (place) => `Start în ${place}. Fiecare ramură are probabilitatea 1/8.`,
    move: (move) => `Mutarea ${move}`,
    falls: "cade",
    stillOff: "afară",
    strip: "Toate cazurile, pe cât de probabile, pe atât de late. Cele înalte rămân pe tablă.",
    even: (surviving, outcomes) =>
      `Toate cele ${counted(outcomes, "caz", "cazuri", BOLD)} sunt egal probabile, deci putem număra: probabilitatea este **${surviving}/${outcomes}**.`,
    uneven: (surviving, outcomes) =>
      `Sunt ${counted(outcomes, "caz", "cazuri", BOLD)}, dintre care ${surviving} pe tablă. Ele **nu sunt egal probabile**, deci probabilitatea nu este ${surviving}/${outcomes}.`,
  },
  experiment: {
    invitation: "Trimite cai la întâmplare și compară ce se întâmplă cu răspunsul exact.",
    estimated: "Șansa estimată de a rămâne pe tablă",
    outcome: (survived, runs) =>
      `${survived === 1 ? "A" : "Au"} rămas ${number(survived)} din ${counted(runs, "cal", "cai")}.`,
    observed: "Unde au ajuns",
    exact: "Șansa exactă",
    legend: "Ponderea \ncailor",
  },
};
