import type { Catalogue } from "../index.ts";
import { BOLD, counted, moves, number } from "./count.ts";

export const piece: Catalogue["piece"] = {
  exactly: (fraction) => `exact **${fraction}**`,
  views: { position: "Unde este" },
  asks: {
    survive: {
      legend: "Șansa să \nrămână",
      chart: "Șansa, mutare cu mutare",
      estimated: "Șansa estimată de a rămâne pe tablă",
    },
    flag: {
      legend: "Șansa unui \nsteag",
      chart: "Șansa unui steag, mutare cu mutare",
      estimated: "Șansa estimată a unui steag",
    },
    at: {
      legend: "Șansa \nțintei",
      chart: "Șansa țintei, mutare cu mutare",
      estimated: "Șansa estimată a țintei",
    },
    time: {
      legend: "Mutări, \nîn medie",
      chart: "Media mutărilor, după câte sunt permise",
      estimated: "Numărul estimat de mutări",
    },
  },
  bare: "Tabla, cu piesa și mutările ei",
  board: {
    startsHere: "piesa pleacă de aici",
    keys: "Săgețile te duc din pătrat în pătrat. Enter pune piesa acolo, iar Shift+Enter fixează pătratul.",
  },
  captions: {
    starts: "Fiecare pătrat este un alt start.",
    noneFallen: "Suma pătratelor este **100%**.",
    withHoles: (left, fallen) => `Încă pe tablă: **${left}**. Au căzut: **${fallen}**.`,
    noCounts: "Aceste drumuri nu sunt egal probabile, deci nu sunt numărate.",
    bare: "Semnele arată unde se poate încheia prima mutare.",
    watching: (move) => `O probă: mutarea ${number(move)}.`,
    fell: (move) => `Această piesă **a căzut** la mutarea ${number(move)}.`,
    flagged: (move) => `Această piesă **a ajuns la un steag** după ${moves(move)}.`,
    ended: (k, place) => `După ${moves(k)}, această piesă este în **${place}**.`,
  },
  why: {
    wall: (place) => `**${place}** este un zid, deci piesa nu ajunge niciodată acolo.`,
    hole: (place) => `**${place}** este o groapă. Piesa care ajunge acolo a căzut.`,
    flag: (place) => `**${place}** are un steag, deci piesa de acolo nu se mai mută.`,
    unreached: (place) => `Nicio mutare nu se încheie în **${place}**.`,
    atFirst: (place) =>
      `Fără mutări de făcut, o piesă din **${place}** rămâne acolo. Toți pașii următori se clădesc pe acesta.`,
    atStart: (start) => `Înainte să se miște, piesa este sigur în **${start}**.`,
    average: (place, left) =>
      `**${place}** este media locurilor în care poate duce prima mutare, fiecare cu încă ${moves(left)} de făcut. Mutările mai probabile cântăresc mai mult.`,
    time: (place, left) =>
      `Din **${place}** piesa face o mutare, apoi media celor din locul în care ajunge, cu încă ${moves(left)} de făcut.`,
    falls: "O cădere valorează 0.",
    staying: (place, before) =>
      `Ca să fie în **${place}**, piesa era deja acolo după ${moves(before)} și rămâne, sau era la o mutare distanță și face acea mutare.`,
    onlyStaying: (place, before) =>
      `Ca să fie în **${place}**, piesa trebuie să fie deja acolo după ${moves(before)} și să rămână.`,
    position: (place, before) =>
      `Ca să fie în **${place}**, piesa trebuie să fie la o mutare distanță după ${moves(before)}, apoi să facă acea mutare.`,
    withMovesLeft: (left) => `Cu încă ${moves(left)}`,
  },
  tree: {
    unfold: "Aruncă zarul și după oprire",
    start: (place) => `Start în ${place}. Fiecare ramură arată probabilitatea întregului drum.`,
    strip: "Toate cazurile, pe cât de probabile, pe atât de late. Cele înalte sunt favorabile.",
    uneven: (favourable, outcomes) =>
      `Sunt ${counted(outcomes, "caz", "cazuri", BOLD)}; favorabile: ${favourable}. Ele **nu sunt egal probabile**, deci adună-le probabilitățile în loc să le numeri.`,
  },
  experiment: {
    invitation: "Fă probe la întâmplare și compară ce se întâmplă cu răspunsul exact.",
    outcome: (favourable, runs) =>
      `S-a întâmplat în ${number(favourable)} din ${counted(runs, "probă", "probe")}.`,
    legend: "Ponderea \nprobelor",
    histogram: "Probele, după numărul de mutări",
  },
};
