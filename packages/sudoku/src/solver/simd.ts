import { CAPACITY, type Engine } from "./engine.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";

interface Kernel {
  memory: { buffer: ArrayBuffer };
  PUZZLES: { value: number };
  SOLUTIONS: { value: number };
  COUNTS: { value: number };
  run: Engine["run"];
}

// Platforms have these, though ECMAScript itself does not.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

/** Gives nothing where WebAssembly or its SIMD is missing, or a page's security policy bars it. */
export function createSimdEngine(): Engine | undefined {
  let kernel: Kernel;
  try {
    const bytes = Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0));
    kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch {
    return undefined;
  }
  const { buffer } = kernel.memory;
  return {
    puzzles: new Uint8Array(buffer, kernel.PUZZLES.value, CAPACITY * 81),
    solutions: new Uint8Array(buffer, kernel.SOLUTIONS.value, CAPACITY * 81),
    counts: new Int32Array(buffer, kernel.COUNTS.value, CAPACITY),
    run: kernel.run,
  };
}
