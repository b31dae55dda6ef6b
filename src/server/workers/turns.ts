type Asker = number | string;

/** Lets a few in at a time. Those who wait take turns, however many places each has asked for. */
export class Turns {
  #free: number;
  /** In the order of their turns. */
  readonly #waiting = new Map<Asker, (() => void)[]>();
  #count = 0;

  constructor(places: number) {
    this.#free = places;
  }

  get waiting(): number {
    return this.#count;
  }

  isWaiting(asker: Asker): boolean {
    return this.#waiting.has(asker);
  }

  async take<T>(asker: Asker, work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((admit) => this.#join(asker, admit));
    try {
      return await work();
    } finally {
      this.#admitNext();
    }
  }

  #join(asker: Asker, admit: () => void): void {
    const own = this.#waiting.get(asker) ?? [];
    own.push(admit);
    this.#waiting.set(asker, own);
    this.#count++;
  }

  #admitNext(): void {
    const [next] = this.#waiting;
    if (!next) return void this.#free++;
    const [asker, own] = next;
    this.#waiting.delete(asker);
    if (own.length > 1) this.#waiting.set(asker, own);
    this.#count--;
    own.shift()!();
  }
}
