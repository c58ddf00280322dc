import type { Catalogue } from "../index.ts";
import { counted, moves, runs } from "./count.ts";

export const end: Catalogue["end"] = {
  button: "În cele din urmă: fără limită de mutări",
  infinite: "infinit",
  asks: {
    survive: () => "Care este probabilitatea [[ask|să nu cadă niciodată]]?",
    flag: () => "Care este probabilitatea [[ask|să ajungă la un steag]] **în cele din urmă**?",
    at: (to) => `Pe termen lung, ce parte din timp [[ask|stă în **${to}**]], în medie?`,
    time: () => "[[ask|Câte mutări face]], în medie, până cade sau ajunge la un steag?",
    return: () => "Câte mutări trec, în medie, până [[ask|este din nou la start]]?",
  },
  terms: {
    survive: "1 minus probabilitatea de absorbție",
    flag: "probabilitatea de absorbție",
    at: "din repartiția staționară",
    time: "timpul mediu de atingere",
    return: "timpul mediu de revenire",
  },
  neverStops: "Poate să nu se oprească niciodată, deci așteptarea medie este infinită.",
  neverReturns: "Poate să nu revină niciodată, deci așteptarea medie este infinită.",
  share: { legend: "Partea \ndin timp", estimated: "Partea estimată din timp" },
  sharesCaption: "Fiecare pătrat arată partea sa din timp, pe termen lung.",
  limit: (value) => `În cele din urmă: **${value}**.`,
  why: {
    average: (place) =>
      `**${place}** este media locurilor în care poate duce prima mutare. Fără limită, o mutare nu schimbă nimic altceva: aceasta este ecuația primului pas.`,
    time: (place) =>
      `Din **${place}** piesa face o mutare, apoi media celor din locul în care ajunge: ecuația primului pas.`,
    return: (place) =>
      `Din **${place}** piesa face o mutare, apoi media celor de pe drumul înapoi din locul în care ajunge (timpii de atingere).`,
    staying: (place) =>
      `Partea lui **${place}** este ce rămâne din ea, plus ce vine din pătratele aflate la o mutare: ecuația de echilibru.`,
    position: (place) =>
      `Partea lui **${place}** este ce vine din părțile pătratelor aflate la o mutare: ecuația de echilibru.`,
    neverStops: (place) =>
      `Din **${place}** piesa poate ajunge în pătrate din care nu mai iese, deci așteptarea medie este infinită.`,
    neverReturns: (place) =>
      `Din **${place}** piesa poate ajunge unde nu există drum înapoi (pătratul este tranzient), deci timpul mediu de revenire este infinit.`,
    board: "În cele din urmă",
    wayBack: "Mutări până înapoi",
  },
  experiment: {
    cut: (k) =>
      `O probă poate să nu se termine, așa că acestea pun aceeași întrebare cu **k = ${k}**.`,
    infinite: "Nicio probă nu poate arăta o medie infinită.",
    stops: "Aceste probe urmăresc **dacă piesa se oprește vreodată**.",
    comesBack: "Aceste probe urmăresc **dacă piesa se întoarce vreodată**.",
    earlyShare: (place, most) =>
      `Nicio probă nu durează la nesfârșit. Acestea urmăresc dacă piesa este în **${place}** după **una dintre primele ${moves(most)}, aleasă la întâmplare**.`,
    estimated: {
      stops: "Probabilitatea estimată de a se opri",
      comesBack: "Probabilitatea estimată de a se întoarce",
      earlyShare: "Partea estimată din aceste mutări",
    },
    trapped: (count) => `Cu piesa prinsă, deci fără sfârșit: ${runs(count)}.`,
    isTrapped: (made) =>
      `După ${moves(made)}, această piesă este **prinsă**: proba nu se mai poate termina.`,
  },
  stopping: {
    title: "Cât durează?",
    chart: "Probabilitatea opririi la fiecare mutare",
    eachMove: "Probabilitatea opririi la fiecare mutare (timpul de oprire).",
    grouped: (span) => `Probabilitatea opririi, cu ${moves(span)} într-o bară (timpul de oprire).`,
    falls: "prin cădere",
    flags: "la un steag",
    seenToTheEnd: (count) => `Alături, cu linie întreruptă: ${runs(count)}.`,
    seen: (count, longest) =>
      `Alături, cu linie întreruptă: ${runs(count)} de cel mult ${moves(longest)}.`,
    mean: (value) => `Numărul mediu de pași: **${value}**.`,
    median: (value) => `Mediana: **${value}**.`,
    later: (chance) => `${chance} se opresc mai târziu decât arată graficul.`,
    never: (chance) =>
      `Cu probabilitatea **${chance}** nu se oprește niciodată, deci media este infinită.`,
  },
  chain: {
    title: "Lanțul și matricea lui",
    matrix: "Matricea",
    inTheEnd: "La limită",
    oneMove: "Fiecare rând dă probabilitățile unui pas din starea sa (matricea de trecere P).",
    power: (k) =>
      `Fiecare rând dă probabilitățile la pasul ${k}, din starea sa (o putere a lui P).`,
    average:
      "Fiecare rând dă părțile din timp, pe termen lung, din starea sa (media puterilor lui P).",
    legend: "Șansa",
    picture: (place) =>
      `Rândurile coboară, iar coloanele merg spre dreapta, în ordinea stărilor. Rândul încadrat este al lui ${place}.`,
    copyCsv: "Copiază ca CSV",
    copyLatex: "Copiază ca LaTeX",
    diagram: "Stările, cu o săgeată pentru fiecare mutare",
    stationary:
      "Din acest start, părțile din timp pe termen lung sunt o **repartiție staționară** π: încă o mutare nu le schimbă.",
    lastRow: "Ele sunt pe ultimul rând al tabelului.",
    showShares: "Arată π în imagine",
    distance: "Distanța până la π (în variație totală)",
    cycling:
      "Perioada este mai mare decât 1, deci probabilitățile se pot roti fără să se stabilizeze.",
  },
  classes: {
    absorbing: (states) => `Odată ajuns, rămâne (**absorbant**): ${states}.`,
    recurrent: (states) =>
      `Nu iese niciodată și revine mereu în fiecare (**recurent**): ${states}.`,
    transient: (states) =>
      `Mai devreme sau mai târziu pleacă definitiv (**tranzient**): ${states}.`,
    states: (count) => counted(count, "stare", "stări"),
    classes: (count) => `Ele formează ${counted(count, "clasă", "clase")}.`,
    period: (period) => `Perioada: ${period}.`,
  },
};
