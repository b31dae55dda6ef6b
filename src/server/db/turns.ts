/** Queues within this process, one for each name, in which waiting takes no connection. */
export class Turns {
  /** A name is here while someone has its turn. */
  readonly #waiting = new Map<string, Set<() => void>>();

  /** Resolves to whether the turn came in time. If it did, it must be passed on. */
  async take(name: string, withinMs: number): Promise<boolean> {
    const queue = this.#waiting.get(name);
    if (!queue) {
      this.#waiting.set(name, new Set());
      return true;
    }
    if (withinMs <= 0) return false;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        queue.delete(wake);
        resolve(false);
      }, withinMs);
      function wake() {
        clearTimeout(timer);
        resolve(true);
      }
      queue.add(wake);
    });
  }

  hasQueue(name: string): boolean {
    return Boolean(this.#waiting.get(name)?.size);
  }

  passOn(name: string): void {
    const queue = this.#waiting.get(name)!;
    const [next] = queue;
    if (!next) return void this.#waiting.delete(name);
    queue.delete(next);
    next();
  }
}
