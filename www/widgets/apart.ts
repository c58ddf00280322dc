/** A line of text: its centre, and its width. */
export interface Placed {
  x: number;
  y: number;
  width: number;
}

/** Places labels in turn, each at the first of its places that is clear of those before it. */
export function placer(height: number): (places: Placed[]) => Placed | undefined {
  const taken: Placed[] = [];
  const meet = (a: Placed, b: Placed) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < height;
  return (places) => {
    const clear = places.find((it) => !taken.some((other) => meet(it, other)));
    if (clear) taken.push(clear);
    return clear;
  };
}
