// What the sentence's words offer: the common what-ifs, each as some parameters of the link.

import { least } from "d3-array";
import type { Edge, Ground, Piece, Size, Square, WalkTool } from "#solver";
import type { Menu, MenuItem } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { text } from "../../../text/index.ts";
import { scrollTo } from "../../../widgets/controls.ts";
import { changing } from "../../cards/changing.ts";
import type { WalkScreen } from "../asking.ts";
import { drawing } from "../drawings.ts";
import { arrowsOf } from "../marks.ts";
import { everySquare, groundAt, isStrip, onBoard, type Setting, squareAt } from "../setting.ts";
import type { WalkState } from "../state.ts";
import { openAsChain, replaced, resized, setParams, withParams } from "./change.ts";
import { drawn } from "./editor.ts";
import { isAlong } from "./sentence.ts";

const PIECES: Piece[] = ["knight", "king", "step", "rook", "bishop", "queen"];
const ALONG = {
  either: "-1,0,1;1,0,1",
  coin: "0,0,1;1,0,1",
  die: "1,0,1;2,0,1;3,0,1;4,0,1;5,0,1;6,0,1",
};
const FIRST_SIDE = 8;

const NO_MOVER = { piece: undefined, moves: undefined, matrix: undefined, names: undefined };

export const writeMoves = (moves: Setting["moves"]): string =>
  moves.map(({ jump, weight }) => [jump.dx, jump.dy, weight]).join(";");

/** A table of chances gives its board's size, which must outlast it. */
const moving = ({ size }: Setting, mover: object) => ({
  ...NO_MOVER,
  ...{ n: size.width, h: size.height },
  ...mover,
});

function openMoves({ update }: WalkScreen): void {
  update({ open: ["moves"] });
  scrollTo("panel");
}

/** The view in which a strip's picture is a distribution. */
const alongView = ({ ask }: Setting) => (ask === "empty" ? {} : { view: "position" as const });

function pieceMenu(screen: WalkScreen): Menu {
  const { setting } = screen;
  const words = text.rules.menus;
  const become = (mover: object) => () =>
    changing(screen, (now) =>
      replaced(now, { problem: withParams(now.problem, moving(setting, mover)) }),
    );
  const named = (piece: Piece): MenuItem => ({
    label: words.pieces[piece],
    icon: drawing(piece),
    isChosen: setting.piece === piece,
    choose: become({ piece }),
  });
  const along = (kind: keyof typeof ALONG): MenuItem => ({
    label: words.along[kind],
    isChosen: writeMoves(setting.moves) === ALONG[kind],
    choose: become({ moves: ALONG[kind] }),
  });
  const resting = setting.rest ? words.neverRest : words.rest;
  return {
    label: words.piece,
    groups: [
      isStrip(setting) ? (["either", "coin", "die"] as const).map(along) : PIECES.map(named),
      [
        { label: resting, choose: () => setParams(screen, { rest: setting.rest ? 0 : "1/2" }) },
        ...(setting.matrix ? [] : [{ label: words.ownMoves, choose: () => openMoves(screen) }]),
        ...(setting.ask === "empty"
          ? []
          : [{ label: words.chain, choose: () => openAsChain(screen) }]),
      ],
    ],
  };
}

/** A flag goes in the far corner. A wall or a hole goes near the middle, and in the piece's way. */
function added(now: WalkState, setting: Setting, ground: Exclude<Ground, "open">) {
  const { size, start, ask } = setting;
  const isFree = (it: Square) =>
    onBoard(it, setting) && groundAt(setting, it) === "open" && !same(it, start);
  const inTheWay = arrowsOf(setting, start)
    .map(({ at }) => squareAt(at))
    .filter(isFree);
  const isAnywhere = ground === "flag" || ask === "empty" || inTheWay.length === 0;
  const share = ground === "flag" ? 1 : 0.45;
  const distance = ({ x, y }: Square) =>
    Math.hypot(x - share * (size.width - 1), y - share * (size.height - 1));
  const to = least(isAnywhere ? everySquare(setting).filter(isFree) : inTheWay, distance) ?? start;
  return drawn(now, ground, { from: to, to });
}

const drawingWith = (tool: WalkTool) => ({
  isDrawing: true,
  tool,
  enlarge: false,
  herd: false,
  watch: undefined,
});

function boardMenu(screen: WalkScreen): Menu {
  const { setting, state, update } = screen;
  const words = text.rules.menus;
  const { width, height } = setting.size;
  const [wasStrip, isForStrips] = [isStrip(setting), isAlong(setting)];
  const reshape = (size: Size, params: object, also: Partial<WalkState>) => () =>
    changing(screen, (now) => {
      const { problem, whole } = resized(now, size);
      const next = withParams(problem, { n: size.width, h: size.height, ...params });
      return { ...replaced(now, { problem: next, whole }), ...also };
    });

  const side = wasStrip || width < 3 ? FIRST_SIDE : width;
  const onBoard = (rows: number, hasHeight: boolean) =>
    reshape({ width: side, height: rows }, isForStrips ? NO_MOVER : {}, { hasHeight });
  const onStrip = (length: number, moves: string, params: object) =>
    reshape(
      { width: length, height: 1 },
      { ...(isForStrips && !setting.matrix ? {} : { ...NO_MOVER, moves }), ...params },
      { hasHeight: false, ...alongView(setting) },
    );
  const length = wasStrip && !setting.matrix ? width : FIRST_SIDE ** 2;
  const isPlainStrip = wasStrip && !setting.matrix && !setting.fold;
  const isRectangle = !wasStrip && (state.hasHeight || width !== height);
  const shapes: [keyof typeof words.shapes, boolean, () => void][] = [
    ["square", !wasStrip && !isRectangle, onBoard(side, false)],
    ["rectangle", isRectangle, onBoard(Math.round(side * 0.65), true)],
    [
      "strip",
      isPlainStrip,
      onStrip(setting.fold ? width : side + 1, ALONG.either, {
        fold: undefined,
        ...(wasStrip ? {} : { x: Math.ceil(side / 2) }),
      }),
    ],
    [
      "game",
      Boolean(setting.fold),
      onStrip(length, ALONG.die, { fold: Math.ceil(Math.sqrt(length)) }),
    ],
  ];
  const hasRoom = width * height - setting.walls - setting.holes - setting.flags > 1;
  const add = (ground: Exclude<Ground, "open">): MenuItem => ({
    label: words.add[ground],
    choose: () =>
      changing(screen, (now) => ({ ...added(now, setting, ground), ...drawingWith(ground) })),
  });
  return {
    label: words.board,
    groups: [
      shapes.map(([shape, isChosen, choose]) => ({
        label: words.shapes[shape],
        isChosen,
        choose: isChosen ? () => {} : choose,
      })),
      [
        ...(hasRoom ? (["hole", "wall", "flag"] as const).map(add) : []),
        { label: words.draw, choose: () => update(drawingWith(state.tool)) },
      ],
    ],
  };
}

function edgeMenu(screen: WalkScreen): Menu {
  const item = (edge: Edge): MenuItem => ({
    label: text.rules.edges[edge],
    isChosen: screen.setting.edge === edge,
    choose: () => setParams(screen, { edge }),
  });
  const edges: Edge[] = ["fall", "avoid", "stay", "wrap"];
  return { label: text.rules.menus.edge, groups: [edges.map(item)] };
}

/** A question about a flag brings one, and one about a square waits for that to be picked. */
function askMenu(screen: WalkScreen): Menu {
  const { setting } = screen;
  const words = text.rules.menus;
  const item = (ask: keyof typeof words.asks): MenuItem => ({
    label: words.asks[ask],
    isChosen: setting.ask === ask,
    choose: () =>
      changing(screen, (now) => {
        const { problem = now.problem } =
          ask === "flag" && !setting.flags ? added(now, setting, "flag") : {};
        return {
          ...replaced(now, { problem: withParams(problem, { ask }) }),
          ...(ask === "at" ? drawingWith("target") : {}),
        };
      }),
  });
  return {
    label: words.ask,
    groups: [(["survive", "flag", "at", "time", "return"] as const).map(item)],
  };
}

function robotsMenu(screen: WalkScreen): Menu {
  const words = text.rules.menus;
  const isByHand = screen.setting.robots !== undefined;
  const everywhere = () => setParams(screen, { robots: undefined });
  const items = [
    { label: words.everywhere, isChosen: !isByHand, choose: everywhere },
    { label: words.byHand, isChosen: isByHand, choose: () => screen.update(drawingWith("robot")) },
  ];
  return { label: words.robots, groups: [items] };
}

export const menusOf = (screen: WalkScreen): Record<string, () => Menu> => ({
  piece: () => pieceMenu(screen),
  board: () => boardMenu(screen),
  edge: () => edgeMenu(screen),
  ask: () => askMenu(screen),
  robots: () => robotsMenu(screen),
});
