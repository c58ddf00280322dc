// Large chase boards, as text, with the starts in opposite corners.

/** @type {(width: number, height: number, isFree: (x: number, y: number) => boolean) => string[]} */
const draw = (width, height, isFree) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isFree(x, y) ? "." : "#")).join(""),
  );

/** @param {string[]} rows */
const withStarts = (rows) => `A${rows.join("\n").slice(1, -1)}B\n`;

/** @param {number} n */
export const openBoard = (n) => withStarts(draw(n, n, () => true));

/**
 * A wall on every `pitch`th row and column, with one door between neighbouring rooms.
 * @type {(n: number, pitch: number) => string}
 */
export function gridOfRooms(n, pitch) {
  /** @type {(along: number, wall: number) => boolean} */
  const isDoor = (along, wall) =>
    along % pitch === ((Math.floor(along / pitch) * 7 + wall) % 11) % (pitch - 1);
  /** @type {(along: number, across: number) => boolean} */
  const isWall = (along, across) => across % pitch === pitch - 1 && !isDoor(along, across);
  return withStarts(draw(n, n, (x, y) => !isWall(x, y) && !isWall(y, x)));
}

/**
 * 2^`forks` rooms of an odd `side`, all equally far from A and from B. The halfway layer crosses
 * every one of them, so it is many times longer than the board is wide.
 * @type {(side: number, forks: number) => string}
 */
export function treeOfRooms(side, forks) {
  let rows = draw(side, side, () => true);
  for (let fork = 0; fork < forks; fork++) {
    const pair = sideBySide(rows);
    rows = draw(pair.length, pair[0].length, (x, y) => pair[x][y] === ".");
  }
  return withStarts(rows);
}

/**
 * Two copies of a block that is crossed from corner to corner, joined into another such block.
 * @param {string[]} block
 */
function sideBySide(block) {
  const second = block[0].length + 1;
  const middle = second / 2;
  const entrance = draw(
    2 * second - 1,
    4,
    (x, y) => [x <= middle, x === middle, x <= second, x === 0 || x === second][y],
  );
  const exit = entrance.map((row) => [...row].reverse().join("")).reverse();
  return [...entrance, ...block.map((row) => `${row}#${row}`), ...exit];
}

/** Every jump of up to three squares each way, with uneven weights. */
export const MANY_JUMPS = `moves=${[...Array(49).keys()]
  .filter((at) => at !== 24)
  .map((at) => [(at % 7) - 3, Math.floor(at / 7) - 3, 1 + (at % 5)])
  .join(";")}`;
