/** Gives a function that picks from a list, the same way on every run. */
export function picker(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}
