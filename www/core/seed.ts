/** Short enough to read out to a class. */
export const newSeed = (): number => Math.floor(Math.random() * 1_000_000);
