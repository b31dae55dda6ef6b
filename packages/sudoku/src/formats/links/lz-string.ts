// lz-string is LZW with a dictionary that starts empty. Codes 0 and 1 bring a new 8- or 16-bit
// character, 2 ends the text, and each higher one names an entry. Every code read also adds an entry:
// the previous piece plus the first character of this one. So "ababab" is new a, new b, "ab", "ab".
// Its own library packs our links, but cannot stop at a limit, and 30 KB of link can unpack to 100 MB.
import { damaged, MAX_UNPACKED, tooLarge } from "../parts/fault.ts";

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const END = 2;

/** Unpacks lz-string's Base64 or URI form. Throws a `LinkFault` if it is damaged or over 1 MB. */
export function unpackLzString(packed: string): string {
  // A "+" becomes a space in a query, and the URI form has "-" for "/".
  const text = packed.replaceAll(" ", "+").replaceAll("-", "/");
  let position = 0;
  function read(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++) {
      const six = BASE64.indexOf(text[Math.floor(position / 6)] ?? "=");
      if (six < 0) throw damaged();
      value |= ((six >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  }

  const entries = ["", "", ""];
  let [result, previous] = ["", ""];
  for (;;) {
    // The highest code is that of the entry which this very step will add.
    let code = read(previous === "" ? 2 : 32 - Math.clz32(entries.length));
    if (code === END) return result;
    if (code < END) code = entries.push(String.fromCharCode(read(8 << code))) - 1;
    if (code > entries.length || (code === entries.length && previous === "")) throw damaged();
    const piece = entries[code] ?? previous + previous[0];
    if (previous !== "") entries.push(previous + piece[0]);
    result += previous = piece;
    if (result.length > MAX_UNPACKED) throw tooLarge();
  }
}
