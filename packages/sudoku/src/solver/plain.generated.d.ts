/** The kernel as JavaScript, which scripts/lib/kernel.js translates from its WebAssembly. */
export function createPlainKernel(): unknown;
