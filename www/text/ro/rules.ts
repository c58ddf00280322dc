import type { Catalogue } from "../index.ts";
import { BOLD, counted, squares } from "./count.ts";

const moves = (k: number) => counted(k, "mutare", "mutări", BOLD);

const pieces = {
  knight: "Un [[piece|cal]]",
  king: "Un [[piece|rege]]",
  step: "Un [[piece|drumeț]]",
  rook: "Un [[piece|turn]]",
  bishop: "Un [[piece|nebun]]",
  queen: "O [[piece|damă]]",
  counter: "Un [[piece|jeton]]",
};

export const rules: Catalogue["rules"] = {
  starts: (piece, start, board, picks) =>
    `${pieces[piece]} pleacă din **${start}** pe ${board} și ${picks}.`,
  board: (width, height) => `tabla [[board|**${width}\u00a0×\u00a0${height}**]]`,
  strip: (length) => `o [[board|bandă cu ${squares(length, BOLD)}]]`,
  picks: {
    jumps: "alege cu șanse egale una dintre cele 8 sărituri",
    equal: (count) => `alege cu șanse egale una dintre cele ${counted(count, "mutare", "mutări")}`,
    weighted: (count) => `alege după ponderi una dintre cele ${counted(count, "mutare", "mutări")}`,
    only: (jump) => `se deplasează mereu cu ${jump}`,
    die: (sides) => `merge la dreapta între 1 și ${squares(sides)}, cu șanse egale`,
    either: (first, chance, second) =>
      `${first} cu probabilitatea **${chance}**, iar altfel ${second}`,
    goes: (by) =>
      by === 0
        ? "stă pe loc"
        : `merge ${squares(Math.abs(by))} la ${by > 0 ? "dreapta" : "stânga"}`,
    slides: "alunecă în orice pătrat de pe liniile sale, cu șanse egale",
    table: "urmează probabilitățile dintr-un tabel",
  },
  everySquare: (board, hasTerrain) =>
    `Pe ${board} stă câte un robot în [[robots|fiecare pătrat${hasTerrain ? " liber" : ""}]].`,
  placed: (count, board) =>
    `Pe ${board} se află [[robots|${counted(count, "robot", "roboți", BOLD)}]].`,
  each: (picks) => `Fiecare [[piece|${picks}]], independent, și pot sta mai mulți la un loc.`,
  like: {
    step: "pășește la întâmplare alături",
    knight: "sare la întâmplare ca un cal",
    king: "merge la întâmplare ca un rege",
    rook: "alunecă la întâmplare ca un turn",
    bishop: "alunecă la întâmplare ca un nebun",
    queen: "alunecă la întâmplare ca o damă",
  },
  edge: (clause) => `O mutare în afara tablei [[edge|${clause}]].`,
  edges: {
    fall: "este o cădere definitivă",
    avoid: "nu este aleasă niciodată",
    stay: "se numără, dar se face pe loc",
    wrap: "intră pe partea opusă",
  },
  rest: (chance) => `Cu probabilitatea **${chance}**, mutarea este înlocuită de o pauză.`,
  walls: {
    avoid: "O mutare pe un zid nu este aleasă niciodată.",
    stay: "O mutare pe un zid se face pe loc.",
    slide: "Zidurile închid drumul.",
  },
  holes: "Intrarea într-o groapă este o cădere.",
  flags: "Un steag încheie drumul.",
  ladders: "Sosirea pe o scară duce la celălalt capăt, unde mutarea se încheie.",
  asks: {
    survive: (k) => `Care este probabilitatea [[ask|să fie încă pe tablă]] după ${moves(k)}?`,
    flag: (k) => `Care este probabilitatea [[ask|să ajungă la un steag]] în cel mult ${moves(k)}?`,
    at: (k, to) => `Care este probabilitatea [[ask|să fie în **${to}**]] după ${moves(k)}?`,
    time: (k) =>
      `Având cel mult ${moves(k)}, [[ask|câte face]] în medie până cade sau ajunge la un steag?`,
    empty: (k) => `Câte pătrate sunt goale, în medie, după ${counted(k, "pas", "pași", BOLD)}?`,
  },
  menus: {
    piece: "Piesa",
    pieces: {
      knight: "Cal",
      king: "Rege",
      step: "Drumeț: 4 vecini",
      rook: "Turn",
      bishop: "Nebun",
      queen: "Damă",
    },
    along: {
      either: "Stânga sau dreapta",
      coin: "Monedă: stă, sau merge 1",
      die: "Zar: merge între 1 și 6",
    },
    rest: "Pauză în jumătate din cazuri",
    neverRest: "Fără pauze",
    ownMoves: "Mutările tale…",
    chain: "Deschide ca lanț",
    board: "Tabla",
    shapes: { square: "Pătrat", rectangle: "Dreptunghi", strip: "Bandă", game: "Joc cu traseu" },
    add: { hole: "Adaugă o groapă", wall: "Adaugă un zid", flag: "Adaugă un steag" },
    draw: "Desenează pe tablă…",
    edge: "O mutare în afara tablei",
    ask: "Întrebarea",
    asks: {
      survive: "Este încă pe tablă?",
      flag: "Ajunge la un steag?",
      at: "Este într-un anumit pătrat?",
      time: "Câte mutări face?",
      return: "Când revine la start?",
    },
    robots: "Roboții",
    everywhere: "Unul în fiecare pătrat liber",
    byHand: "Așază-i tu…",
  },
  back: { knight: "Înapoi la cal", robots: "Înapoi la roboți" },
  sliders: {
    width: "Lățime",
    height: "Înălțime",
    length: "Lungime",
    states: "Stări",
    fold: "Pe rând",
    right: "Spre dreapta",
  },
  pad: {
    title: "Mutările piesei",
    how: "Atinge un pătrat ca să adaugi o mutare sau să-i crești ponderea.",
    square: (jump, weight) => `Deplasare cu ${jump}: ponderea ${weight}`,
    weight: (jump) => `Ponderea pentru ${jump}`,
    wider: "Mai departe",
    rest: "Șansa unei pauze",
    slides:
      "O piesă care alunecă nu are sărituri de schimbat. Pornește de la un cal, un rege sau un drumeț.",
  },
};

export const editor: Catalogue["editor"] = {
  open: "Editează tabla",
  done: "Gata",
  tool: "Unealtă",
  undo: "Anulează",
  redo: "Refă",
  tools: {
    start: "Start",
    robot: "Robot",
    wall: "Zid",
    hole: "Groapă",
    flag: "Steag",
    ladder: "Scară",
    target: "Țintă",
    erase: "Radieră",
  },
  hints: {
    start: "Atinge pătratul din care pleacă piesa.",
    robot: "Fiecare atingere pune un robot.",
    wall: "Atinge sau trage ca să ridici ziduri. Atinge din nou ca să scoți unul.",
    hole: "Atinge sau trage ca să sapi gropi. Atinge din nou ca să astupi una.",
    flag: "Atinge sau trage ca să pui steaguri. Atinge din nou ca să scoți unul.",
    ladder: "Atinge pătratul liber din care pornește scara, sau trage de acolo.",
    top: "Acum atinge pătratul la care duce.",
    target: "Atinge pătratul despre care este întrebarea.",
    erase: "Atinge sau trage ca să golești pătrate.",
  },
  keys: "Săgețile aleg un pătrat, iar Enter folosește unealta. X este zid, O groapă, F steag, L scară, S startul, T ținta și R un robot. Delete șterge, iar Ctrl+Z anulează.",
  ladderTo: (place) => `scară spre ${place}`,
  robotsHere: (count) => counted(count, "robot", "roboți"),
};
