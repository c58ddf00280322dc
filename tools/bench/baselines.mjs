// What a competent web developer would write instead: the textbook methods, with flat, padded
// typed arrays and no allocation in the loops.

/**
 * The recurrence over the whole board.
 * @param {{n: number, k: number, x: number, y: number}} problem
 */
export function knight({ n, k, x, y }) {
  const w = n + 4;
  let now = new Float64Array(w * w);
  let next = new Float64Array(w * w);
  for (let row = 2; row < n + 2; row++) now.fill(1, row * w + 2, row * w + 2 + n);
  for (let move = 0; move < k; move++) {
    knightMove(now, next, n);
    [now, next] = [next, now];
  }
  return now[(y + 2) * w + x + 2];
}

/** @type {(now: Float64Array, next: Float64Array, n: number) => void} */
function knightMove(now, next, n) {
  const w = n + 4;
  for (let row = 2; row < n + 2; row++) {
    for (let at = row * w + 2, end = at + n; at < end; at++) {
      const near = now[at - w - 2] + now[at - w + 2] + now[at + w - 2] + now[at + w + 2];
      const far =
        now[at - 2 * w - 1] + now[at - 2 * w + 1] + now[at + 2 * w - 1] + now[at + 2 * w + 1];
      next[at] = (near + far) * 0.125;
    }
  }
}

/**
 * One forward walk for each robot, on a board of at least 2 × 2.
 * @param {{n: number, k: number}} problem
 */
export function robots({ n, k }) {
  const w = n + 2;
  const squares = Array.from(
    { length: n * n },
    (_, index) => (Math.floor(index / n) + 1) * w + (index % n) + 1,
  );
  const share = new Float64Array(w * w);
  for (const at of squares) share[at] = 1;
  const ways = squares.map((at) => share[at - 1] + share[at + 1] + share[at - w] + share[at + w]);
  for (const [index, at] of squares.entries()) share[at] = 1 / ways[index];

  const empty = new Float64Array(w * w).fill(1);
  let now = new Float64Array(w * w);
  let next = new Float64Array(w * w);
  for (const start of squares) {
    now.fill(0)[start] = share[start];
    for (let step = 0; step < k; step++) {
      robotStep(now, next, share, n);
      [now, next] = [next, now];
    }
    for (const at of squares) empty[at] *= 1 - now[at] / share[at];
  }
  return squares.reduce((sum, at) => sum + empty[at], 0);
}

/**
 * The grids hold what each square sends to each of its neighbours.
 * @type {(now: Float64Array, next: Float64Array, share: Float64Array, n: number) => void}
 */
function robotStep(now, next, share, n) {
  const w = n + 2;
  for (let row = 1; row <= n; row++) {
    for (let at = row * w + 1, end = at + n; at < end; at++) {
      next[at] = (now[at - 1] + now[at + 1] + now[at - w] + now[at + w]) * share[at];
    }
  }
}

/** @type {(free: Uint8Array, steps: number[], start: number) => Int32Array} */
function distances(free, steps, start) {
  const distance = new Int32Array(free.length).fill(-1);
  const queue = new Int32Array(free.length);
  distance[start] = 0;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const at = queue[head];
    for (let way = 0; way < 4; way++) {
      const to = at + steps[way];
      if (free[to] && distance[to] < 0) {
        distance[to] = distance[at] + 1;
        queue[tail++] = to;
      }
    }
  }
  return distance;
}

/**
 * The shortest-path squares by their distance from A, and a way to list the steps between layers.
 * @param {string} board
 */
function layersOf(board) {
  const rows = board.trim().split("\n");
  const w = rows[0].length + 2;
  const free = new Uint8Array(w * (rows.length + 2));
  let [a, b] = [0, 0];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const at = (y + 1) * w + x + 1;
      free[at] = row[x] === "#" ? 0 : 1;
      if (row[x] === "A") a = at;
      if (row[x] === "B") b = at;
    }
  }
  const steps = [-1, 1, -w, w];
  const [fromA, fromB] = [distances(free, steps, a), distances(free, steps, b)];
  const length = fromA[b];
  /** @type {number[][]} */
  const layers = Array.from({ length: length + 1 }, () => []);
  const place = new Int32Array(free.length).fill(-1);
  for (let at = 0; at < free.length; at++) {
    if (fromA[at] >= 0 && fromA[at] + fromB[at] === length)
      place[at] = layers[fromA[at]].push(at) - 1;
  }
  /** @type {(layer: number, towards: number, first: Int32Array, into: Int32Array) => void} */
  const successors = (layer, towards, first, into) => {
    let count = 0;
    for (const [index, at] of layers[layer].entries()) {
      for (const step of steps) {
        if (place[at + step] >= 0 && fromA[at + step] === layer + towards)
          into[count++] = place[at + step];
      }
      first[index + 1] = count;
    }
  };
  return { length, layers, successors };
}

/**
 * A byte for each pair of (A's square, B's square) that says whether B wins, layer by layer.
 * @param {string} board
 */
export function chase(board) {
  const { length, layers, successors } = layersOf(board);
  if (length < 0) return "none";
  if (length % 2 === 1) return "A";
  const w = layers.reduce((widest, layer) => Math.max(widest, layer.length), 0);
  const [aToMove, bToMove] = [new Uint8Array(w * w), new Uint8Array(w * w)];
  const [first, next] = [new Int32Array(w + 1), new Int32Array(4 * w)];
  for (let square = 0; square < w; square++) aToMove[square * w + square] = 1;

  for (let layer = length / 2 - 1; layer >= 0; layer--) {
    const bs = layers[length - layer].length;
    successors(length - layer, -1, first, next);
    for (let row = 0, end = layers[layer + 1].length * w; row < end; row += w) {
      for (let b = 0; b < bs; b++) {
        let wins = 0;
        for (let way = first[b]; way < first[b + 1]; way++) wins |= aToMove[row + next[way]];
        bToMove[row + b] = wins;
      }
    }
    successors(layer, 1, first, next);
    for (let a = 0; a < layers[layer].length; a++) {
      aToMove.fill(1, a * w, a * w + bs);
      for (let way = first[a]; way < first[a + 1]; way++) {
        for (let b = 0, from = next[way] * w; b < bs; b++) aToMove[a * w + b] &= bToMove[from + b];
      }
    }
  }
  return aToMove[0] ? "B" : "A";
}

/**
 * Survival on any map, by a sparse matrix. A jump onto a wall stays, and one into a hole or off the board falls.
 * @param {{rows: string[], moves: number[][], k: number, x: number, y: number}} problem The bottom row first.
 */
export function sparse({ rows, moves, k, x, y }) {
  const n = rows.length;
  const total = moves.reduce((sum, [, , weight]) => sum + weight, 0);
  const starts = new Int32Array(n * n + 1);
  const [targets, chances] = [
    new Int32Array(n * n * moves.length),
    new Float64Array(n * n * moves.length),
  ];
  let [now, next] = [new Float64Array(n * n), new Float64Array(n * n)];
  for (let from = 0, count = 0; from < n * n; starts[++from] = count) {
    const [column, row] = [from % n, Math.floor(from / n)];
    if (rows[row][column] !== ".") continue;
    now[from] = 1;
    for (const [dx, dy, weight] of moves) {
      const ground = rows[row + dy]?.[column + dx] ?? "O";
      if (ground === "O") continue;
      targets[count] = ground === "X" ? from : from + dy * n + dx;
      chances[count++] = weight / total;
    }
  }
  for (let move = 0; move < k; move++) {
    multiply(starts, targets, chances, now, next);
    [now, next] = [next, now];
  }
  return now[y * n + x];
}

/** @type {(starts: Int32Array, targets: Int32Array, chances: Float64Array, now: Float64Array, next: Float64Array) => void} */
function multiply(starts, targets, chances, now, next) {
  for (let from = 0; from < now.length; from++) {
    let sum = 0;
    for (let at = starts[from], end = starts[from + 1]; at < end; at++)
      sum += chances[at] * now[targets[at]];
    next[from] = sum;
  }
}
