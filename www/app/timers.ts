// Timers that views ask for as they are drawn. One that is no longer asked for is cancelled.

export class Timers {
  private readonly running = new Map<string, { handle: number; action: () => void }>();
  private readonly asked = new Set<string>();

  during(draw: () => void): void {
    this.asked.clear();
    draw();
    for (const [key, { handle }] of this.running) {
      if (this.asked.has(key)) continue;
      clearTimeout(handle);
      this.running.delete(key);
    }
  }

  /** Runs once. It runs again only after a drawing that does not ask for `key`. */
  readonly after = (key: string, milliseconds: number, action: () => void): void => {
    this.asked.add(key);
    const handle =
      this.running.get(key)?.handle ??
      window.setTimeout(() => this.running.get(key)?.action(), milliseconds);
    this.running.set(key, { handle, action });
  };
}
