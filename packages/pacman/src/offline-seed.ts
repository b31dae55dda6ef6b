/**
 * The seed of a run that the server did not issue: the first 53 bits of the SHA-256 of
 * `playerId:runId` in UTF-16BE. Players choose their run ids, so with a hash that can be run
 * backwards they could pick one that yields the seed of someone else's replay.
 */
export function offlineSeed(playerId: number, runId: string): number {
  const [high, low] = sha256(`${playerId}:${runId}`);
  return (high! >>> 0) * 2 ** 21 + (low! >>> 11);
}

const rotate = (word: number, by: number) => (word >>> by) | (word << (32 - by));
const fraction = (root: number) => ((root % 1) * 2 ** 32) | 0;

/** Written out because Web Crypto is asynchronous, and absent on insecure origins. */
function sha256(text: string): number[] {
  const primes: number[] = [];
  for (let n = 2; primes.length < 64; n++) if (primes.every((p) => n % p !== 0)) primes.push(n);

  const words = new Int32Array(Math.ceil((text.length + 5) / 32) * 16);
  for (let i = 0; i <= text.length; i++) {
    words[i >> 1]! |= (i < text.length ? text.charCodeAt(i) : 0x8000) << (i % 2 === 0 ? 16 : 0);
  }
  words[words.length - 1] = text.length * 16;

  let hash = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  for (let block = 0; block < words.length; block += 16) {
    const w = [...words.subarray(block, block + 16)];
    let v = hash;
    primes.forEach((prime, i) => {
      if (i >= 16) {
        const [x, y] = [w[i - 15]!, w[i - 2]!];
        const s0 = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
        const s1 = rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10);
        w[i] = (w[i - 16]! + s0 + w[i - 7]! + s1) | 0;
      }
      const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = v;
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const t1 = h + choice + fraction(Math.cbrt(prime)) + w[i]!;
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      v = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
    });
    hash = hash.map((word, i) => (word + v[i]!) | 0);
  }
  return hash;
}
