import type { Player } from "#solver";
import type { Catalogue } from "../index.ts";
import { BOLD, counted, number } from "./count.ts";

const other = (player: Player) => (player === "A" ? "B" : "A");
const ways = { u: "sus", d: "jos", l: "stânga", r: "dreapta" };
const apart = (distance: number) =>
  `Starturile sunt la ${counted(distance, "pas", "pași", BOLD)} distanță.`;

export const chase: Catalogue["chase"] = {
  name: "Cursa",
  turn: "Tura",
  question: {
    rule: "A și B aleargă fiecare spre startul celuilalt, câte un pas pe rând, iar A începe. Cine calcă pe cealaltă piesă mai face un pas.",
    ask: "Cine câștigă?",
  },
  title: (mode, width, height, turn) =>
    `${mode}: cursă pe ${width} × ${height}, tura ${number(turn)}`,
  spoken: (result, caption) => `${result.replace(/\.$/, "")}. ${caption}`,
  pastTheEnd: (last) => `Aici turele merg de la 0 la ${number(last)}, așa că este afișată ultima.`,
  mode: "Mod",
  more: "Mai mult…",
  modes: {
    replay: "Reluare",
    play: "Joacă",
    edit: "Editează",
    chance: "La noroc",
    shortcut: "Testează scurtătura",
  },
  answer: {
    won: (player) => `${player} a câștigat`,
    leads: (player) => `${player} conduce`,
    fromHere: "De aici poate forța victoria.",
    fromTheStart: (winner) => `Cu joc perfect de la început, câștigă **${winner}**.`,
    wins: (player) => `${player} câștigă`,
    noPath: "Fără drum",
    nobodyWins: "Nimeni nu poate câștiga.",
    onTurn: (winner, turn) =>
      `la tura **${number(turn)}** a acestei partide, iar ${other(winner)} nu îl poate opri`,
    withBestPlay: "dacă amândoi joacă optim de la început",
    besideChance: (fraction, winner) =>
      `${fraction ? `Exact **${fraction}**. ` : ""}La joc optim, **${winner} câștigă** mereu.`,
    shortcutRight: (says) => `Și scurtătura spune **${says}**: aici **are dreptate**.`,
    shortcutWrong: (says) => `Scurtătura spune **${says}**: aici **greșește**.`,
  },
  why: {
    title: "De ce?",
    distance: apart,
    even: "Numărul este par, deci B câștigă dacă poate forța întâlnirea cu A la jumătatea drumului.",
    odd: "Numărul este impar, deci B nu poate călca pe A ca să câștige un pas.",
    evenOutcomes: { A: "Aici A se poate feri mereu.", B: "Aici poate, pe oriunde ar merge A." },
    oddOutcome: "A începe și rămâne în față.",
    noPath: "Zidurile îl despart pe A de B. Șterge unul sau mută un start ca să deschizi un drum.",
    mend: "Repară tabla",
    overlays: { paths: "Drumuri minime", halfway: "Jumătate", marks: "Mutări bune" },
  },
  board: {
    label: (width, height) => `Tabla cursei, ${width} × ${height}.`,
    goal: (player) => `Ținta lui ${player}`,
    here: (player) => `${player} este aici`,
    verdict: (wins) => (wins ? "câștigă" : "pierde"),
    stepHere: (player, wins) => `${player} ${wins ? "câștigă" : "pierde"} dacă pășește aici`,
    grounds: {
      wall: "zid",
      free: "liber",
      path: "pe un drum minim",
      halfway: "pătrat la jumătatea drumului",
    },
    keys: { halfway: "Jumătate", path: "Pe drum" },
    lookKeys: "Săgețile te duc din pătrat în pătrat.",
  },
  captions: {
    start: "Amândoi sunt la start. **A** începe.",
    bare: "**A** începe: în sus, în jos, la stânga sau la dreapta, dar nu în zid.",
    edit: "Trage ca să desenezi sau să ștergi ziduri. Trage de A sau B ca să muți startul.",
    next: (player) => `Urmează **${player}**.`,
    arrived: (player) => `**${player} a ajuns.**`,
  },
  moves: {
    title: "Mutări",
    name: (player, steps) => `${player} ${steps.map((step) => ways[step]).join(", ")}`,
    turn: (turn, move) => `Tura ${number(turn)}: ${move}.`,
    remarks: { jump: "salt", onlyMove: "unica", onlyWay: "drum unic", mistake: "greșeală" },
    explained: {
      jump: "Un salt!",
      onlyMove: "Singura mutare care câștigă.",
      onlyWay: "Orice altă mutare este un ocol.",
      mistake: "Așa se pierde o victorie sigură.",
    },
    earlier: "Mutările anterioare",
    later: "Mutările următoare",
    branch: (player) => `Joacă tu cu ${player} de aici`,
  },
  play: {
    title: "Partida ta",
    side: "Cine joacă",
    sides: { A: "Joc cu A", B: "Joc cu B", both: "Doi jucători" },
    steps: { u: "Pas în sus", d: "Pas în jos", l: "Pas la stânga", r: "Pas la dreapta" },
    hints: "Indicii",
    takeBack: "Retrage",
    newGame: "Joc nou",
    showMe: "Arată-mi",
    keys: "Săgețile îți mută piesa. Cu Shift, te duc din pătrat în pătrat.",
    yourMove: (player) =>
      `**E rândul tău**, cu ${player}: apasă pe un pătrat sau folosește săgețile.`,
    toMove: (player) => `**${player} la mutare**: apasă pe un pătrat sau folosește săgețile.`,
    jumping: (player) => `**${player} sare!** Alege-i al doilea pas.`,
    won: (player) => `**${player} a câștigat.**`,
    youWon: "**Ai câștigat!**",
    computerWon: "**Calculatorul a câștigat.**",
    canForce: (player) => `De aici, ${player} poate forța victoria.`,
    lostFromTheStart: (winner) =>
      `Nicio mutare nu a pierdut partida: ${winner} putea forța victoria de la început și nu a scăpat-o din mână.`,
    losingMove: (turn, move) =>
      `Mutarea care a pierdut partida a fost **${move}**, la tura **${number(turn)}**.`,
  },
  edit: {
    title: "Desenează",
    tools: { wall: "Zid", erase: "Radieră", startA: "Start A", startB: "Start B" },
    clear: "Golește",
    keys: "Pe tablă, săgețile aleg un pătrat, iar Enter folosește unealta. A sau B pune acolo un start. Ctrl+Z anulează.",
  },
  boards: {
    title: "Table de joc",
    random: "Tablă aleatoare",
    seed: (seed) => `Sămânța ${seed}`,
    names: {
      openField: "Câmp deschis",
      oneWall: "Un zid",
      oddDistance: "Distanță impară",
      windingRoad: "Serpentine",
      maze: "Labirint",
      greatMaze: "Marele labirint",
      ring: "Inelul",
      acrossTheWall: "Peste zid",
      twoCorridors: "Două culoare",
      fork: "Răscrucea",
      staleMemo: "Memorie veche",
      twoArcs: "Două arce",
    },
  },
  view: {
    title: "Vedere",
    zoomIn: "Mărește",
    zoomOut: "Micșorează",
    follow: (player) => `Urmărește ${player}`,
    pan: {
      u: "Privește în sus",
      d: "Privește în jos",
      l: "Privește la stânga",
      r: "Privește la dreapta",
    },
  },
  chance: {
    question: {
      rule: "A și B aleargă fiecare spre startul celuilalt, A începe, iar cine calcă pe celălalt mai face un pas.",
      ask: "Dacă fiecare alege cu șanse egale dintre pașii de drum minim, care este probabilitatea să câștige B?",
    },
    legend: (player) => `${player} e aici`,
    isHere: (player, chance) => `${player} este aici cu probabilitatea ${chance}`,
    onTheWay: (turn) =>
      `Unde poate fi fiecare după tura ${number(turn)}. Șansele fiecăruia au suma **1**.`,
    atOddHalfway:
      "Aici A este cel care poate ajunge peste B, iar asta nu îl ajută pe B. Deci pătratele comune nu contează.",
    atHalfway: "Jumătatea drumului. În fiecare pătrat, șansa lui A este sus, iar a lui B, jos.",
    even: "B câștigă exact atunci când calcă pe A la jumătatea drumului. Ei se mișcă independent, deci înmulțește-le probabilitățile pe fiecare pătrat de la jumătate și adună.",
    odd: (distance) =>
      `${apart(distance)} Numărul este impar, deci B nu poate călca pe A, iar A începe.`,
    columns: ["Pătrat", "A e acolo", "B e acolo", "Amândoi"],
    otherTerms: (count) =>
      `și încă ${counted(count, "pătrat", "pătrate")} cu șanse cel mult la fel de mari`,
    total: "B câștigă",
  },
  shortcut: {
    title: "Scurtătura",
    method:
      "De pe un forum: B face mereu pasul de drum minim cel mai apropiat de A, deci se încearcă doar pașii lui A. O memorie reține câte un rezultat pentru fiecare pătrat al lui A.",
    mendedMethod: (side) =>
      `B face mereu pasul de drum minim cel mai apropiat de A. Memoria reparată reține un rezultat pentru fiecare pereche de pătrate, pe table de cel mult ${side} × ${side}.`,
    mend: "Repară memoria",
    says: (player) => `Scurtătura spune că **${player}** câștigă.`,
    faults: {
      reply: (turn, taken, better) =>
        `**Mai aproape nu înseamnă mai bine.** La tura ${number(turn)} îl trimite pe B la ${taken}, iar A se strecoară. De la ${better}, B ar fi câștigat.`,
      memo: (turn, square, remembered) =>
        `**Memoria este veche.** După tura ${number(turn)} spune că A este prins dacă pleacă de la ${square}. Așa era cu B la ${remembered}, dar acum B este în altă parte, iar A se strecoară.`,
    },
    marks: { reply: ["pas greșit", "pas corect"], memo: ["din memorie", "B era aici"] },
  },
  survey: {
    title: "Cât de des greșește?",
    run: "Încearcă la întâmplare",
    again: "Încearcă altele",
    result: (wrong, boards, share, side, walls) =>
      `Greșește pe **${number(wrong)}** din ${counted(boards, "tablă aleatoare", "table aleatoare")} ${side} × ${side} cu ${walls}% ziduri: **${share}**.`,
    openReply: (count) =>
      count === 1
        ? "Vezi pasul greșit"
        : `Vezi unul din ${counted(count, "pas greșit", "pași greșiți")}`,
    openMemo: (count) =>
      count === 1
        ? "Vezi eroarea de memorie"
        : `Vezi una din ${counted(count, "eroare", "erori")} de memorie`,
  },
};
