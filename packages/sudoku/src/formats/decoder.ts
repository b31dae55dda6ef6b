// Every platform has TextDecoder, though ECMAScript itself does not.
interface Decoding {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}
declare const TextDecoder: new (encoding: string) => Decoding;

export type Chunk = string | Uint8Array | ArrayBuffer;

/** UTF-16 shows in its byte-order mark, or else in the zero half of its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** Turns chunks into text, wherever they were cut. */
export class Decoder {
  private decoding: Decoding | undefined;
  private start: Uint8Array = new Uint8Array();

  push(chunk: Chunk): string {
    if (typeof chunk === "string") return chunk;
    let bytes = ArrayBuffer.isView(chunk) ? chunk : new Uint8Array(chunk);
    if (!this.decoding) {
      const joined = new Uint8Array(this.start.length + bytes.length);
      joined.set(this.start);
      joined.set(bytes, this.start.length);
      bytes = this.start = joined;
      if (bytes.length < 2) return "";
      this.decoding = new TextDecoder(encodingOf(bytes));
      this.start = new Uint8Array();
    }
    return this.decoding.decode(bytes, { stream: true });
  }

  end(): string {
    return (this.decoding ?? new TextDecoder("utf-8")).decode(this.start, { stream: false });
  }
}
