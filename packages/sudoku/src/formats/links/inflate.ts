// zlib's format (RFC 1950 and 1951). DecompressionStream would do, but it is neither synchronous
// nor in every browser that the app supports.
import { damaged, MAX_UNPACKED, tooLarge } from "./fault.ts";

const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const END_OF_BLOCK = 256;

/** A Huffman code: for each length in bits, the symbols that have it, in order. */
type Code = number[][];

function codeOf(lengths: number[]): Code {
  const code: Code = Array.from({ length: 16 }, () => []);
  lengths.forEach((length, symbol) => code[length]!.push(symbol));
  return code;
}

const fixedLength = (symbol: number) =>
  symbol < 144 || symbol >= 280 ? 8 : symbol < END_OF_BLOCK ? 9 : 7;
let fixedCodes: [Code, Code] | undefined;

class Bits {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  read(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++, this.position++) {
      const byte = this.bytes[this.position >> 3];
      if (byte === undefined) throw damaged();
      value |= ((byte >> (this.position & 7)) & 1) << bit;
    }
    return value;
  }

  toNextByte(): void {
    this.position = (this.position + 7) & ~7;
  }

  symbol(code: Code): number {
    for (let length = 1, index = 0; length < code.length; length++) {
      index = index * 2 + this.read(1);
      if (index < code[length]!.length) return code[length]![index]!;
      index -= code[length]!.length;
    }
    throw damaged();
  }

  /** A length or distance. Each `group` of symbols takes one more extra bit than the group before. */
  amount(symbol: number, group: number): number {
    const extra = Math.max(0, Math.floor(symbol / group) - 1);
    return extra === 0 ? symbol : ((group + (symbol % group)) << extra) + this.read(extra);
  }
}

function readCodes(bits: Bits): [Code, Code] {
  const [literals, distances, listed] = [bits.read(5) + 257, bits.read(5) + 1, bits.read(4) + 4];
  const lengthsOfLengths = LENGTH_ORDER.map(() => 0);
  for (const symbol of LENGTH_ORDER.slice(0, listed)) lengthsOfLengths[symbol] = bits.read(3);
  const code = codeOf(lengthsOfLengths);
  const lengths: number[] = [];
  while (lengths.length < literals + distances) {
    const symbol = bits.symbol(code);
    if (symbol < 16) lengths.push(symbol);
    else {
      const times = symbol === 18 ? 11 + bits.read(7) : 3 + bits.read(symbol - 14);
      lengths.push(...new Array<number>(times).fill(symbol === 16 ? (lengths.at(-1) ?? 0) : 0));
    }
  }
  return [codeOf(lengths.slice(0, literals)), codeOf(lengths.slice(literals))];
}

function readBlock(bits: Bits, [literals, distances]: [Code, Code], out: number[]): void {
  for (let symbol; (symbol = bits.symbol(literals)) !== END_OF_BLOCK;) {
    if (symbol < END_OF_BLOCK) out.push(symbol);
    else {
      const length = symbol === 285 ? 258 : 3 + bits.amount(symbol - 257, 4);
      const distance = 1 + bits.amount(bits.symbol(distances), 2);
      if (distance > out.length) throw damaged();
      for (let copied = 0; copied < length; copied++) out.push(out[out.length - distance]!);
    }
    if (out.length > MAX_UNPACKED) throw tooLarge();
  }
}

function adler32(bytes: number[]): number[] {
  let [low, high] = [1, 0];
  for (const byte of bytes) high = (high + (low = (low + byte) % 65521)) % 65521;
  return [high >> 8, high & 255, low >> 8, low & 255];
}

/** Throws a `LinkFault` if the data is damaged, or unpacks to over 1 MB. */
export function inflate(packed: Uint8Array): Uint8Array {
  const bits = new Bits(packed);
  if ((bits.read(16) & 15) !== 8) throw damaged();
  const out: number[] = [];
  for (let last = 0; !last;) {
    last = bits.read(1);
    const kind = bits.read(2);
    if (kind === 3) throw damaged();
    if (kind === 2) readBlock(bits, readCodes(bits), out);
    else if (kind === 1) {
      fixedCodes ??= [
        codeOf(Array.from({ length: 288 }, (_, symbol) => fixedLength(symbol))),
        codeOf(new Array<number>(30).fill(5)),
      ];
      readBlock(bits, fixedCodes, out);
    } else {
      bits.toNextByte();
      for (let left = bits.read(32) & 0xffff; left > 0; left--) out.push(bits.read(8));
    }
  }
  bits.toNextByte();
  if (adler32(out).some((byte) => byte !== bits.read(8))) throw damaged();
  return Uint8Array.from(out);
}
