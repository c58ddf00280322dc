/** A class's worksheets have at most so many steps, which are all drawn in every frame. */
export const STEPS_AT_ONCE = 128;

/** Remembers what was made for the keys that were used last. */
export function recent<Value>(most: number): (key: string, make: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, make) => {
    const value = known.get(key) ?? make();
    known.delete(key);
    known.set(key, value);
    if (known.size > most) known.delete(known.keys().next().value as string);
    return value;
  };
}
