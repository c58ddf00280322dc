// How much a device may send, so that one which floods is refused before it costs anything.

const MOST_REMEMBERED = 20_000;

/**
 * Each sender may spend `burst` at once, and gets back `perSecond`.
 * @param {{ burst: number, perSecond: number }} limit
 * @returns {(sender: unknown, cost?: number) => boolean} Spends it, if the sender has that much left.
 */
export function allowance({ burst, perSecond }) {
  /** @type {Map<unknown, { left: number, at: number }>} */
  const senders = new Map();
  return (sender, cost = 1) => {
    const now = performance.now();
    const { left = burst, at = now } = senders.get(sender) ?? {};
    const has = Math.min(burst, left + ((now - at) * perSecond) / 1000);
    if (senders.size >= MOST_REMEMBERED) senders.clear();
    senders.set(sender, { left: has >= cost ? has - cost : has, at: now });
    return has >= cost;
  };
}
