import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

// Every platform has TextDecoder, though ECMAScript itself does not.
interface Decoding {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}
declare const TextDecoder: new (encoding: string) => Decoding;

export type Chunk = string | Uint8Array | ArrayBuffer;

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
      this.decoding = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      this.start = new Uint8Array();
    }
    return this.decoding.decode(bytes, { stream: true });
  }

  end(): string {
    return (this.decoding ?? new TextDecoder("utf-8")).decode(this.start, { stream: false });
  }
}
