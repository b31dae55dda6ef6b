export { buildKernel as setup } from "../lib/kernel.js";
