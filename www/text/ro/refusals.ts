import type { Cause, Quantity } from "#solver";
import { type ByKind, worded } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { counted, moves, number, squares, steps } from "./count.ts";
import { shell } from "./shell.ts";

const tooLarge: Record<Quantity, (max: number) => string> = {
  knightSize: (max) => `Tabla calului poate fi de cel mult ${max} × ${max}.`,
  knightMoves: (max) => `Calul poate face cel mult ${moves(max)}.`,
  exactSize: (max) => `Fracția exactă cere o tablă de cel mult ${max} × ${max}.`,
  exactMoves: (max) => `Fracția exactă cere cel mult ${moves(max)}.`,
  treeMoves: (max) => `Un arbore de probabilități poate avea cel mult ${moves(max)}.`,
  robotsSize: (max) => `Tabla roboților poate fi de cel mult ${max} × ${max}.`,
  robotsSteps: (max) => `Roboții pot face cel mult ${steps(max)}.`,
  walkSide: (max) => `O tablă poate avea cel mult ${squares(max)} pe latură.`,
  walkSquares: (max) => `Cu aceste reguli, o tablă poate avea cel mult ${squares(max)}.`,
  crowdedSquares: (max) =>
    `Cu piese care alunecă, scări sau roboți, o tablă poate avea cel mult ${squares(max)}.`,
  otherRobotsSteps: (max) => `Cu aceste reguli, roboții pot face cel mult ${steps(max)}.`,
  robots: (max) => `Pot fi cel mult ${counted(max, "robot", "roboți")}.`,
  states: (max) => `Un lanț poate avea cel mult ${counted(max, "stare", "stări")}.`,
  chainSteps: (max) => `Un lanț poate face cel mult ${counted(max, "pas", "pași")}.`,
  nameLength: (max) =>
    `Un nume sau o etichetă poate avea cel mult ${counted(max, "caracter", "caractere")}.`,
  otherExactSquares: (max) => `Fracția exactă cere o tablă cu cel mult ${squares(max)}.`,
  otherExactMoves: (max) => `Fracția exactă cere cel mult ${moves(max)}.`,
  treeOutcomes: (max) =>
    `Un arbore de probabilități poate avea cel mult ${counted(max, "caz", "cazuri")}.`,
  endSquares: (max) =>
    `Ce se întâmplă în cele din urmă se poate calcula pentru cel mult ${squares(max)}.`,
  tangledEndSquares: (max) =>
    `Cu aceste mutări, finalul se poate calcula pentru ${squares(max)}, dar nu pentru această tablă.`,
  exactEndSquares: (max) => `Fracția exactă cere o tablă cu cel mult ${squares(max)}.`,
  matrixSquares: (max) => `Matricea se poate arăta pentru cel mult ${squares(max)}.`,
  powerSquares: (max) => `O putere a matricei se poate arăta pentru cel mult ${squares(max)}.`,
  jumps: (max) => `O piesă poate avea cel mult ${counted(max, "săritură", "sărituri")}.`,
  jumpReach: (max) => `O săritură poate merge cel mult ${squares(max)} pe fiecare axă.`,
  jumpWeight: (max) => `Ponderea unei sărituri poate fi de cel mult ${number(max)}.`,
  chaseSide: (max) => `O tablă de cursă poate avea cel mult ${squares(max)} pe latură.`,
  playSide: (max) => `Pentru joc, tabla poate fi de cel mult ${max} × ${max}.`,
  chaseSize: (max) => `O tablă de cursă poate avea cel mult ${squares(max)} pe latură.`,
  mendedSide: (max) => `Cu memoria reparată, scurtătura acceptă table de cel mult ${max} × ${max}.`,
  playSteps: (max) => `O partidă poate dura cel mult ${steps(max)}.`,
  endlessRuns: (max) =>
    `Numărul probelor duse până la capăt într-un experiment poate fi cel mult ${number(max)}.`,
  simulatedMoves: (max) => `Un experiment poate simula cel mult ${moves(max)}.`,
  bags: (max) => `Pot fi cel mult ${counted(max, "urnă", "urne")}.`,
  labels: (max) => `O urnă poate avea cel mult ${counted(max, "etichetă", "etichete")}.`,
  draws: (max) => `Pot fi cel mult ${counted(max, "extragere", "extrageri")}.`,
  formulaLength: (max) => `O formulă poate avea cel mult ${counted(max, "caracter", "caractere")}.`,
  formulaDepth: (max) =>
    `O formulă poate avea cel mult ${counted(max, "nivel", "niveluri")} de paranteze.`,
  drawStates: (max) =>
    `Întrebarea are prea multe stări pentru un calcul exact: limita este ${number(max)} la un pas.`,
  shownStates: () => "Întrebarea are prea multe stări pentru a arăta acest lucru.",
  exactStates: () => "Calculul fracției exacte ar dura prea mult.",
  treeBranches: (max) =>
    `Un arbore poate avea cel mult ${counted(max, "ramură", "ramuri")} la un nod.`,
  columns: (max) => `Un tabel poate avea cel mult ${number(max)} de coloane.`,
  markedRows: (max) => `Numărul răspunsurilor corectate odată poate fi cel mult ${number(max)}.`,
  answerBytes: (max) =>
    `Răspunsurile pot avea împreună cel mult ${number(max / 2 ** 20)} MB. Împarte fișierul.`,
  textBytes: (max) => `Textul poate avea cel mult ${number(max / 2 ** 20)} MB.`,
};

const owners = { knight: "cu calul", robots: "cu roboții", chase: "cu cursa" };

const causes: ByKind<Cause> = {
  tooLarge: ({ max, quantity }) => tooLarge[quantity](max),
  tooSmall: ({ min }) => `Mărimea tablei trebuie să fie cel puțin ${min}.`,
  offBoard: ({ n, x, y }) =>
    `(${x}, ${y}) este în afara tablei ${n} × ${n}: pătratele merg de la 0 la ${n - 1}.`,
  offRectangle: ({ height, width, x, y }) =>
    `(${x}, ${y}) este în afara tablei ${width} × ${height}: pătratele se numără de la 0.`,
  notALink: ({ text }) =>
    `„${text}” nu este un link. Dă partea care începe cu #, ca în #/knight?n=8&k=3.`,
  notInForm: ({ form, text }) => `„${text}” nu are forma ${form}.`,
  notAChance: ({ text }) =>
    `„${text}” nu este o probabilitate. Folosește o fracție, un număr zecimal sau un procent nenegativ, ca 1/4; 0,25 sau 25%.`,
  tooFine: () =>
    "Aceste probabilități au prea multe cifre. Rotunjește-le sau folosește fracții simple.",
  rowSum: ({ row, sum }) =>
    `Rândul ${row} are suma ${sum.replace(".", ",")}, dar trebuie să aibă suma 1.`,
  stateCount: ({ expected, found }) =>
    `Lanțul are ${counted(expected, "stare", "stări")}, deci numărul de valori de aici trebuie să fie ${expected}, nu ${found}.`,
  unknownGround: ({ character }) =>
    `„${character}” nu este un simbol de hartă. Folosește . pentru pătrat liber, X pentru zid, O pentru groapă și F pentru steag.`,
  onWall: ({ x, y }) => `(${x}, ${y}) este un zid, unde nu poate sta nicio piesă.`,
  inHole: ({ x, y }) => `(${x}, ${y}) este o groapă, unde nu poate sta nicio piesă.`,
  badLadder: ({ x, y }) =>
    `O scară nu poate porni din (${x}, ${y}): îi trebuie un pătrat liber, fără altă scară.`,
  badParam: ({ name, why }) => shell.badParam(name, explain(why.cause)),
  notAChoice: ({ choices, text }) => shell.notAChoice(text, choices),
  chanceAboveOne: ({ text }) => explain({ kind: "guessTooLarge", text: text, max: 1 }),
  noEnd: () => "Roboții au nevoie de un număr finit de pași.",
  noSteps: () => "O întrebare despre limită nu are un ultim pas. Dă-i lui k un număr.",
  noAnswers: () =>
    "Nu sunt răspunsuri de corectat. Adaugă o coloană „răspuns”, sau părți „Ieșire:”.",
  severalColumns: () => "Răspunsurile ar putea fi în mai multe coloane.",
  dateForAnswer: ({ text }) =>
    `„${text}” este o dată. Probabil o foaie de calcul a făcut-o dintr-o fracție, așa că întreabă ce s-a scris.`,
  unnumberedAnswers: ({ questions }) =>
    `Numărul întrebărilor din fișă este ${questions}. Dă răspunsurilor antetele q1, q2 și așa mai departe.`,
  noSheetNumbers: () =>
    "Fișa are variante. Scrie numărul fiecărui elev într-o coloană cu antetul „varianta”.",
  rowLength: ({ row, expected, found }) =>
    `Cu ${counted(expected, "rând", "rânduri")}, fiecare are nevoie de tot atâtea valori. Rândul ${row} are ${found}.`,
  noSuchState: ({ state, last }) => `Nu există starea ${state}: ele se numără de la 0 la ${last}.`,
  noStart: () => "Cel puțin o stare are nevoie de o pondere peste 0.",
  severalStarts: () => "Ca să revină la start, lanțul trebuie să pornească dintr-o singură stare.",
  noChain: () =>
    "Acesta nu este un lanț. Dă un tabel pătrat de probabilități sau frecvențe, ori o listă a stărilor observate.",
  severalLists: () => "Mai multe coloane ar putea fi lista stărilor. Păstrează doar una.",
  unmatchedState: ({ text }) =>
    `Nicio coloană nu are antetul „${text}”. Dă rândurilor și coloanelor aceleași nume.`,
  badFormula: ({ before, after, why }) =>
    `${explain(why.cause)} Săgeata arată unde: ${before} → ${after}`,
  expected: ({ what }) =>
    ({
      value: "Lipsește un număr, o etichetă sau un cuvânt ca sum.",
      operator: "Lipsește ceva ca =, + sau „and”. Într-un link, scrie + ca %2B.",
      event: "Aici trebuie un eveniment, ca sum = 7.",
      label: "Aici trebuie o singură etichetă, cu ambele ghilimele, dacă le are.",
      place: "Extragerile se numără de la 1.",
    })[what] ?? `Lipsește „${what}”.`,
  twoComparisons: () => "Compară câte două lucruri și leagă comparațiile cu „and”.",
  unknownLabel: ({ text }) => `„${text}” nu este o etichetă sau un nume care poate sta aici.`,
  notNumbers: ({ text }) => `Aici trebuie numere, iar „${text}” nu este un număr.`,
  noPick: () => "Cuvântul „bag” cere o urnă aleasă la întâmplare.",
  notAWeight: ({ text }) =>
    `„${text}” nu este o pondere. Folosește un număr de la 0 în sus, ca 3, 0.1 sau 18/38.`,
  partOfABall: ({ text }) =>
    `${text} nu este un număr întreg de bile. Alte ponderi cer extragere cu întoarcere.`,
  commaInWeight: ({ text }) =>
    `„${text}” poate fi citit în două feluri. Scrie zecimalele cu punct sau dă-i o pondere celei de-a doua etichete.`,
  emptyBag: () => "Nu este nimic de extras: cel puțin o pondere trebuie să fie peste 0.",
  bagCount: ({ expected }) => `Dă câte o valoare pentru fiecare urnă: ${expected} în total.`,
  noAverage: () => "Întrebarea nu are un răspuns pe care probele să-l estimeze.",
  noMoves: () => "Piesa are nevoie de cel puțin o mutare.",
  rowOffBoard: ({ column, n, row }) =>
    `Rândul ${row}, coloana ${column} este în afara tablei ${n} × ${n}: pătratele merg de la 0 la ${n - 1}.`,
  mixedPuzzles: ({ above, here }) =>
    `Aceasta pare o problemă ${owners[here]}, iar cele de mai sus sunt ${owners[above]}. Un fișier conține un singur fel de probleme: corectează linia sau mut-o într-un fișier separat.`,
  blankEdge: () =>
    "Celulele goale de la marginea acestei table pot fi pătrate libere sau doar spațiu gol. Scrie mărimea tablei pe o linie deasupra ei, de exemplu 4, sau 3 5 pentru 3 rânduri de câte 5.",
  notAShare: ({ text }) => `${text} este un procent, dar răspunsul este un număr. Scoate semnul %.`,
  notAGuess: ({ text }) =>
    `„${text}” nu poate fi citit ca răspuns. Scrie o fracție, un număr zecimal sau un procent, ca 1/4; 0,25 sau 25%.`,
  guessTooLarge: ({ max, text }) =>
    max === 1
      ? `${text} este mai mare decât 1, iar o probabilitate nu poate fi. Pentru un procent, adaugă semnul %.`
      : `${text} este prea mare: răspunsul este cel mult ${number(max)}.`,
  blank: () => "Lipsește un număr. Scrie un număr natural, de exemplu 8.",
  notANumber: ({ text }) => `„${text}” nu este un număr. Folosește un număr natural, de exemplu 8.`,
  negative: ({ text }) => `${text} este negativ. Folosește un număr întreg de la 0 în sus.`,
  fractional: ({ text }) => `${text} nu este un număr întreg.`,
  enormous: ({ text }) => `${text} este mult prea mare.`,
  outOfRange: ({ max, text }) =>
    `${text} este prea mare. Folosește un număr întreg de la 0 la ${number(max)}.`,
  groupedDigits: ({ text }) =>
    `„${text}” poate fi citit în două feluri. Scrie numerele fără separator de mii și fără zerouri în față, ca în 10000.`,
  tooFewNumbers: ({ found, names }) =>
    `Prea puține numere: ${number(found)}, deși o problemă cere ${names.length} (${names.join(", ")}).`,
  tooManyNumbers: ({ found, names }) =>
    `Prea multe numere: ${number(found)}, deși o problemă are doar ${names.length} (${names.join(", ")}).`,
  unknownName: ({ names, text }) =>
    `„${text}” nu este un nume din acest joc. Folosește ${names.join(", ")}.`,
  repeatedName: ({ name }) => `${name} este dat de două ori.`,
  missingValue: ({ name }) => `Lipsește valoarea lui ${name}.`,
  unnamedNumber: ({ text }) =>
    `${text} nu are nume. Dă nume tuturor numerelor de pe linie sau niciunuia.`,
  missingStart: ({ player }) => `Tabla nu are niciun ${player}. Îi trebuie un A și un B.`,
  cutBoard: ({ player }) =>
    `Tabla nu are niciun ${player} deasupra liniei goale care o încheie. Adaugă unul sau șterge acea linie.`,
  repeatedStart: ({ player }) => `Tabla are un al doilea ${player}. Îi trebuie un A și un B.`,
  raggedRow: ({ expected, found }) =>
    `Acest rând are ${squares(found)}, dar lățimea tablei este ${number(expected)}.`,
  unknownCharacter: ({ character }) =>
    `„${character}” nu este un simbol de tablă. Folosește . sau * pentru un pătrat liber, # sau X pentru un zid, iar A și B pentru starturi.`,
  emptyCell: () => "Acest rând are o celulă goală. Folosește . sau * pentru un pătrat liber.",
  rowCount: ({ expected, found }) =>
    `Linia cu mărimea anunță ${counted(expected, "rând", "rânduri")}, dar tabla are ${number(found)}.`,
  boardCount: ({ expected, found }) =>
    `Această linie anunță ${counted(expected, "tablă", "table")}, dar textul conține ${number(found)}.`,
  damagedBoard: () =>
    "Tabla din acest link este incompletă sau deteriorată. Copiază din nou tot linkul.",
  illegalStep: ({ turn }) =>
    `Mutarea dată pentru tura ${number(turn)} nu este permisă pe această tablă.`,
  empty: () => "Textul este gol: nu conține nicio problemă de rezolvat.",
  noProblem: ({ text }) => `„${text}” nu este o problemă și nici nu urmează vreuna.`,
  binary: () => "Acestea sunt date binare, nu text. Salvează-le ca text simplu sau CSV.",
  unknownPuzzle: ({ text }) =>
    `Nu există un joc numit „${text}”. Alege knight, robots sau chase. Un link poate duce și la draws sau chain.`,
  noExactForm: () =>
    "Doar răspunsul pentru cal, zaruri, urne sau lanțuri poate fi dat ca fracție exactă.",
};

const explain = (cause: Cause): string => worded(causes, cause);

export const refusals: Catalogue["refusals"] = {
  describe: ({ line, cause }) => (line ? `Linia ${line}: ${explain(cause)}` : explain(cause)),
};
