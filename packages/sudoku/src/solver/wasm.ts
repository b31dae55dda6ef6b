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
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
  } catch {
    return undefined;
  }
}
