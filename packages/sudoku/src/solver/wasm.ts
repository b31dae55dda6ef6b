// Starting a kernel that is compiled to WebAssembly.

// Platforms have these, though ECMAScript itself does not.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** The highest figure that a kernel takes, and its count for a puzzle on which it gave up. */
export const MAX_COUNT = 2 ** 31 - 1;
export const STALLED = -1;

/** What a kernel exports for an address in its memory. */
export type Address = { value: number };

/** Gives nothing where WebAssembly or its SIMD is missing, or a page's security policy bars it. */
export function instantiate<Exports>(base64: string): Exports | undefined {
  try {
    const text = atob(base64);
    // Several times as quick as Uint8Array.from, which a first puzzle would feel.
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
  } catch {
    return undefined;
  }
}
