import type { Cause, Quantity } from "#solver";
import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { counted } from "./count.ts";
import { shell } from "./shell.ts";

const { number } = grammar("ro");
const moves = (amount: number) => counted(amount, "mutare", "mutări");
const steps = (amount: number) => counted(amount, "pas", "pași");
const squares = (amount: number) => counted(amount, "pătrat", "pătrate");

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
  states: (max) => `Un lanț dat prin tabel poate avea cel mult ${counted(max, "stare", "stări")}.`,
  nameLength: (max) =>
    `Numele unei stări poate avea cel mult ${counted(max, "caracter", "caractere")}.`,
  otherExactSquares: (max) => `Fracția exactă cere o tablă cu cel mult ${squares(max)}.`,
  otherExactMoves: (max) => `Fracția exactă cere cel mult ${moves(max)}.`,
  treeOutcomes: (max) =>
    `Un arbore de probabilități poate avea cel mult ${counted(max, "caz", "cazuri")}.`,
  endSquares: (max) =>
    `Ce se întâmplă în cele din urmă se poate calcula pentru cel mult ${squares(max)}.`,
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
  columns: (max) => `Un tabel poate avea cel mult ${number(max)} de coloane.`,
  markedRows: (max) => `Numărul răspunsurilor corectate odată poate fi cel mult ${number(max)}.`,
  answerBytes: (max) =>
    `Răspunsurile pot avea împreună cel mult ${number(max / 2 ** 20)} MB. Împarte fișierul.`,
  textBytes: (max) => `Textul poate avea cel mult ${number(max / 2 ** 20)} MB.`,
};

const owners = { knight: "cu calul", robots: "cu roboții", chase: "cu cursa" };

function explain(cause: Cause): string {
  switch (cause.kind) {
    case "tooLarge":
      return tooLarge[cause.quantity](cause.max);
    case "tooSmall":
      return `Mărimea tablei trebuie să fie cel puțin ${cause.min}.`;
    case "offBoard":
      return `(${cause.x}, ${cause.y}) este în afara tablei ${cause.n} × ${cause.n}: pătratele merg de la 0 la ${cause.n - 1}.`;
    case "offRectangle":
      return `(${cause.x}, ${cause.y}) este în afara tablei ${cause.width} × ${cause.height}: pătratele se numără de la 0.`;
    case "notALink":
      return `„${cause.text}” nu este un link. Dă partea care începe cu #, ca în #/knight?n=8&k=3.`;
    case "notInForm":
      return `„${cause.text}” nu are forma ${cause.form}.`;
    case "notAChance":
      return `„${cause.text}” nu este o probabilitate. Folosește o fracție, un număr zecimal sau un procent nenegativ, ca 1/4; 0,25 sau 25%.`;
    case "tooFine":
      return "Aceste probabilități au prea multe cifre. Rotunjește-le sau folosește fracții simple.";
    case "rowSum":
      return `Rândul ${cause.row} are suma ${cause.sum.replace(".", ",")}, dar trebuie să aibă suma 1.`;
    case "stateCount":
      return `Lanțul are ${counted(cause.expected, "stare", "stări")}, deci numărul de valori de aici trebuie să fie ${cause.expected}, nu ${cause.found}.`;
    case "unknownGround":
      return `„${cause.character}” nu este un simbol de hartă. Folosește . pentru pătrat liber, X pentru zid, O pentru groapă și F pentru steag.`;
    case "onWall":
      return `(${cause.x}, ${cause.y}) este un zid, unde nu poate sta nicio piesă.`;
    case "inHole":
      return `(${cause.x}, ${cause.y}) este o groapă, unde nu poate sta nicio piesă.`;
    case "badLadder":
      return `O scară nu poate porni din (${cause.x}, ${cause.y}): îi trebuie un pătrat liber, fără altă scară.`;
    case "badParam":
      return shell.badParam(cause.name, explain(cause.why.cause));
    case "notAChoice":
      return shell.notAChoice(cause.text, cause.choices);
    case "chanceAboveOne":
      return explain({ kind: "guessTooLarge", text: cause.text, max: 1 });
    case "noEnd":
      return "Roboții au nevoie de un număr finit de pași.";
    case "noSteps":
      return "O întrebare despre limită nu are un ultim pas. Dă-i lui k un număr.";
    case "noAnswers":
      return "Nu sunt răspunsuri de corectat. Adaugă o coloană „răspuns”, sau părți „Ieșire:”.";
    case "severalColumns":
      return "Răspunsurile ar putea fi în mai multe coloane.";
    case "dateForAnswer":
      return `„${cause.text}” este o dată. Probabil o foaie de calcul a făcut-o dintr-o fracție, așa că întreabă ce s-a scris.`;
    case "unnumberedAnswers":
      return `Numărul întrebărilor din fișă este ${cause.questions}. Dă răspunsurilor antetele q1, q2 și așa mai departe.`;
    case "noSheetNumbers":
      return "Fișa are variante. Scrie numărul fiecărui elev într-o coloană cu antetul „varianta”.";
    case "unmatchedState":
      return `Nicio coloană nu are antetul „${cause.text}”. Dă rândurilor și coloanelor aceleași nume.`;
    case "noMoves":
      return "Piesa are nevoie de cel puțin o mutare.";
    case "rowOffBoard":
      return `Rândul ${cause.row}, coloana ${cause.column} este în afara tablei ${cause.n} × ${cause.n}: pătratele merg de la 0 la ${cause.n - 1}.`;
    case "mixedPuzzles":
      return `Aceasta pare o problemă ${owners[cause.here]}, iar cele de mai sus sunt ${owners[cause.above]}. Un fișier conține un singur fel de probleme: corectează linia sau mut-o într-un fișier separat.`;
    case "blankEdge":
      return "Celulele goale de la marginea acestei table pot fi pătrate libere sau doar spațiu gol. Scrie mărimea tablei pe o linie deasupra ei, de exemplu 4, sau 3 5 pentru 3 rânduri de câte 5.";
    case "notAShare":
      return `${cause.text} este un procent, dar răspunsul este un număr. Scoate semnul %.`;
    case "notAGuess":
      return `„${cause.text}” nu poate fi citit ca răspuns. Scrie o fracție, un număr zecimal sau un procent, ca 1/4; 0,25 sau 25%.`;
    case "guessTooLarge":
      return cause.max === 1
        ? `${cause.text} este mai mare decât 1, iar o probabilitate nu poate fi. Pentru un procent, adaugă semnul %.`
        : `${cause.text} este prea mare: răspunsul este cel mult ${number(cause.max)}.`;
    case "blank":
      return "Lipsește un număr. Scrie un număr natural, de exemplu 8.";
    case "notANumber":
      return `„${cause.text}” nu este un număr. Folosește un număr natural, de exemplu 8.`;
    case "negative":
      return `${cause.text} este negativ. Folosește un număr întreg de la 0 în sus.`;
    case "fractional":
      return `${cause.text} nu este un număr întreg.`;
    case "enormous":
      return `${cause.text} este mult prea mare.`;
    case "outOfRange":
      return `${cause.text} este prea mare. Folosește un număr întreg de la 0 la ${number(cause.max)}.`;
    case "groupedDigits":
      return `„${cause.text}” poate fi citit în două feluri. Scrie numerele fără separator de mii și fără zerouri în față, ca în 10000.`;
    case "tooFewNumbers":
      return `Prea puține numere: ${number(cause.found)}, deși o problemă cere ${cause.names.length} (${cause.names.join(", ")}).`;
    case "tooManyNumbers":
      return `Prea multe numere: ${number(cause.found)}, deși o problemă are doar ${cause.names.length} (${cause.names.join(", ")}).`;
    case "unknownName":
      return `„${cause.text}” nu este un nume din acest joc. Folosește ${cause.names.join(", ")}.`;
    case "repeatedName":
      return `${cause.name} este dat de două ori.`;
    case "missingValue":
      return `Lipsește valoarea lui ${cause.name}.`;
    case "unnamedNumber":
      return `${cause.text} nu are nume. Dă nume tuturor numerelor de pe linie sau niciunuia.`;
    case "missingStart":
      return `Tabla nu are niciun ${cause.player}. Îi trebuie un A și un B.`;
    case "cutBoard":
      return `Tabla nu are niciun ${cause.player} deasupra liniei goale care o încheie. Adaugă unul sau șterge acea linie.`;
    case "repeatedStart":
      return `Tabla are un al doilea ${cause.player}. Îi trebuie un A și un B.`;
    case "raggedRow":
      return `Acest rând are ${squares(cause.found)}, dar lățimea tablei este ${number(cause.expected)}.`;
    case "unknownCharacter":
      return `„${cause.character}” nu este un simbol de tablă. Folosește . sau * pentru un pătrat liber, # sau X pentru un zid, iar A și B pentru starturi.`;
    case "emptyCell":
      return "Acest rând are o celulă goală. Folosește . sau * pentru un pătrat liber.";
    case "rowCount":
      return `Linia cu mărimea anunță ${counted(cause.expected, "rând", "rânduri")}, dar tabla are ${number(cause.found)}.`;
    case "boardCount":
      return `Această linie anunță ${counted(cause.expected, "tablă", "table")}, dar textul conține ${number(cause.found)}.`;
    case "damagedBoard":
      return "Tabla din acest link este incompletă sau deteriorată. Copiază din nou tot linkul.";
    case "illegalStep":
      return `Mutarea dată pentru tura ${number(cause.turn)} nu este permisă pe această tablă.`;
    case "empty":
      return "Textul este gol: nu conține nicio problemă de rezolvat.";
    case "noProblem":
      return `„${cause.text}” nu este o problemă și nici nu urmează vreuna.`;
    case "binary":
      return "Acestea sunt date binare, nu text. Salvează-le ca text simplu sau CSV.";
    case "unknownPuzzle":
      return `Nu există un joc numit „${cause.text}”. Alege knight, robots sau chase.`;
    case "noExactForm":
      return "Doar răspunsul pentru cal poate fi dat ca fracție exactă.";
  }
}

export const refusals: Catalogue["refusals"] = {
  describe: ({ line, cause }) => (line ? `Linia ${line}: ${explain(cause)}` : explain(cause)),
};
