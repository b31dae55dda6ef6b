/** A seeded source of numbers. It uses 32-bit integer arithmetic alone, so platforms agree. */
export class Random {
  private a = 0x243f6a88;
  private b = 0x13198a2e;
  private c = 0x299f31d0;
  private counter = 1;

  /** A number and its decimal text are the same seed. */
  constructor(seed: number | string) {
    for (const character of String(seed)) {
      this.a ^= character.codePointAt(0)!;
      for (let round = 0; round < 4; round++) this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  /** An integer from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor((this.next() / 2 ** 32) * count);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j]!, result[i]!];
    }
    return result;
  }

  /** One step of the Small Fast Chaotic generator, sfc32. */
  private next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
