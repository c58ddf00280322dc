import type { ChaseDirection, Player } from "#solver";
import { number, plural } from "./count.ts";

const other = (player: Player) => (player === "A" ? "B" : "A");
const ways = { u: "up", d: "down", l: "left", r: "right" };
const apart = (distance: number) =>
  plural(distance, {
    one: "The starts are **#** step apart.",
    other: "The starts are **#** steps apart.",
  });

export const chase = {
  name: "Chase",
  turn: "Turn",
  question: {
    rule: "A and B race to each other’s start, a step each in turn, and A moves first. Land on the other player, and you get an extra step.",
    ask: "Who wins?",
  },
  title: (mode: string, width: number, height: number, turn: number) =>
    `${mode}: chase on ${width} × ${height}, turn ${number(turn)}`,
  spoken: (result: string, caption: string) => `${result.replace(/\.$/, "")}. ${caption}`,
  pastTheEnd: (last: number) =>
    `The turns here run from 0 to ${number(last)}, so the last one is shown.`,
  mode: "Mode",
  more: "More…",
  modes: {
    replay: "Replay",
    play: "Take a side",
    edit: "Edit board",
    chance: "Chance",
    shortcut: "Test the shortcut",
  },
  answer: {
    won: (player: Player) => `${player} won`,
    leads: (player: Player) => `${player} leads`,
    fromHere: "It can force a win from here.",
    fromTheStart: (winner: Player) => `With best play from the start, **${winner}** wins.`,
    wins: (player: Player) => `${player} wins`,
    noPath: "No path",
    nobodyWins: "Nobody can win.",
    onTurn: (winner: Player, turn: number) =>
      `on turn **${number(turn)}** of this replay, and ${other(winner)} cannot stop it`,
    withBestPlay: "if both play their best from the start",
    besideChance: (fraction: string | undefined, winner: Player) =>
      `${fraction ? `Exactly **${fraction}**. ` : ""}With best play, **${winner} wins** every time.`,
    shortcutRight: (says: Player) => `The shortcut says **${says}** too: it is **right** here.`,
    shortcutWrong: (says: Player) => `The shortcut says **${says}**: it is **wrong** here.`,
  },
  why: {
    title: "Why?",
    distance: apart,
    even: "That is even, so B wins if it can force landing on A halfway.",
    odd: "That is odd, so B can never land on A and gain a step.",
    evenOutcomes: { A: "Here A can always dodge.", B: "Here it can, whichever way A goes." },
    oddOutcome: "A moves first, and stays ahead.",
    noPath: "Walls cut A off from B. Erase one, or move a start, to open a path.",
    mend: "Mend the board",
    overlays: { paths: "Shortest paths", halfway: "Halfway", marks: "Winning moves" },
  },
  board: {
    label: (width: number, height: number) => `The chase board, ${width} × ${height}.`,
    goal: (player: Player) => `${player}’s goal`,
    here: (player: Player) => `${player} is here`,
    verdict: (wins: boolean): string => (wins ? "wins" : "loses"),
    stepHere: (player: Player, wins: boolean) =>
      wins ? `${player} wins by stepping here` : `${player} loses by stepping here`,
    grounds: { wall: "wall", free: "free", path: "on a shortest path", halfway: "halfway square" },
    keys: { halfway: "Halfway", path: "On a path" },
    lookKeys: "The arrow keys move from square to square.",
  },
  captions: {
    start: "Both are on their starts. **A** moves first.",
    bare: "**A** moves first: up, down, left or right, but not into a wall.",
    edit: "Drag to paint walls, or to rub them out. Drag A or B to move its start.",
    next: (player: Player) => `**${player}** moves next.`,
    arrived: (player: Player) => `**${player} has arrived.**`,
  },
  moves: {
    title: "Moves",
    name: (player: Player, steps: ChaseDirection[]) =>
      `${player} ${steps.map((step) => ways[step]).join(", ")}`,
    turn: (turn: number, move: string) => `Turn ${number(turn)}: ${move}.`,
    remarks: { jump: "jump", onlyMove: "only move", onlyWay: "only way", mistake: "mistake" },
    explained: {
      jump: "A jump!",
      onlyMove: "The only move that wins.",
      onlyWay: "Any other move is a detour.",
      mistake: "That throws away a win.",
    },
    earlier: "Earlier moves",
    later: "Later moves",
    branch: (player: Player) => `Take over ${player} from here`,
  },
  play: {
    title: "Your game",
    side: "Who plays",
    sides: { A: "Play A", B: "Play B", both: "Two players" },
    steps: { u: "Step up", d: "Step down", l: "Step left", r: "Step right" },
    hints: "Hints",
    takeBack: "Take back",
    newGame: "New game",
    showMe: "Show me",
    keys: "The arrow keys move your piece. With Shift, they move from square to square.",
    yourMove: (player: Player) =>
      `**Your move** as ${player}: click a square, or use the arrow keys.`,
    toMove: (player: Player) => `**${player} to move**: click a square, or use the arrow keys.`,
    jumping: (player: Player) => `**${player} jumps!** Choose its second step.`,
    won: (player: Player) => `**${player} has won.**`,
    youWon: "**You have won!**",
    computerWon: "**The computer has won.**",
    canForce: (player: Player) => `${player} can force a win from here.`,
    lostFromTheStart: (winner: Player) =>
      `No move lost this game: ${winner} could force a win from the start, and never let it slip.`,
    losingMove: (turn: number, move: string) =>
      `The move that lost the game was **${move}** on turn **${number(turn)}**.`,
  },
  edit: {
    title: "Draw",
    tools: { wall: "Wall", erase: "Erase", startA: "Start of A", startB: "Start of B" },
    clear: "Clear walls",
    keys: "On the board, the arrow keys pick a square and Enter uses the tool. A or B puts a start there. Ctrl+Z undoes.",
  },
  boards: {
    title: "Boards",
    random: "Random board",
    seed: (seed: number) => `Seed ${seed}`,
    names: {
      openField: "Open field",
      oneWall: "One wall",
      oddDistance: "Odd distance",
      windingRoad: "Winding road",
      maze: "Maze",
      greatMaze: "Great maze",
      ring: "The ring",
      acrossTheWall: "Across the wall",
      twoCorridors: "Two corridors",
      fork: "The fork",
      staleMemo: "Stale memo",
      twoArcs: "Two arcs",
    },
  },
  view: {
    title: "View",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    follow: (player: Player) => `Follow ${player}`,
    pan: { u: "Look up", d: "Look down", l: "Look left", r: "Look right" },
  },
  chance: {
    question: {
      rule: "A and B race to each other’s start, A first, and whoever steps onto the other steps again.",
      ask: "If each picks among its shortest-path steps with equal chance, how likely is B to win?",
    },
    legend: (player: Player) => `${player} is here`,
    isHere: (player: Player, chance: string) => `${player} is here with chance ${chance}`,
    onTheWay: (turn: number) =>
      `Where each may be after turn ${number(turn)}. Each player’s chances add up to **1**.`,
    atOddHalfway:
      "Here it is A that can land on B, which never helps B. So the shared squares do not count.",
    atHalfway: "Halfway. A’s chance is at the upper left of a square, and B’s at the lower right.",
    even: "B wins just when it lands on A halfway. They move independently, so multiply their chances on each halfway square, and add.",
    odd: (distance: number) =>
      `${apart(distance)} That is odd, so B can never land on A, and A moves first.`,
    columns: ["Square", "A is there", "B is there", "Both"],
    otherTerms: (count: number) =>
      plural(count, {
        one: "and # square that is no likelier",
        other: "and # squares that are no likelier",
      }),
    total: "B wins",
  },
  shortcut: {
    title: "The shortcut",
    method:
      "From a forum: B always takes the shortest-path step closest to A, so only A’s steps are searched. A memo keeps one result for each of A’s squares.",
    mendedMethod: (side: number) =>
      `B always takes the shortest-path step closest to A. The mended memo keeps a result for each pair of squares, on boards up to ${side} × ${side}.`,
    mend: "Mend its memo",
    says: (player: Player) => `The shortcut says that **${player}** wins.`,
    faults: {
      reply: (turn: number, taken: string, better: string) =>
        `**Closest is not best.** On turn ${number(turn)} it sends B to ${taken}, and A slips past. From ${better}, B would have won.`,
      memo: (turn: number, square: string, remembered: string) =>
        `**The memo is stale.** After turn ${number(turn)} it says that A is caught from ${square}. That was true with B on ${remembered}, but B is elsewhere now, and A slips past.`,
    },
    marks: { reply: ["wrong step", "right step"], memo: ["memo reused", "B was here"] },
  },
  survey: {
    title: "How often is it wrong?",
    run: "Try random boards",
    again: "Try others",
    result: (wrong: number, boards: number, share: string, side: number, walls: number) =>
      `Wrong on **${number(wrong)}** of ${number(boards)} random ${side} × ${side} boards with ${walls}% walls: **${share}**.`,
    openReply: (count: number) =>
      plural(count, { one: "Open the wrong step", other: "Open one of # wrong steps" }),
    openMemo: (count: number) =>
      plural(count, { one: "Open the stale memo", other: "Open one of # stale memos" }),
  },
};
