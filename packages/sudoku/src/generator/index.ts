// The generator in its parts, so that the app's first game loads only the basic techniques.
export { generateKind } from "./any-kind.ts";
export { generateIfBasic, type ShapeOptions } from "./generate.ts";
export { fitsLevel, levelOf, nearestLevel } from "./fits.ts";
export { generateForPlay, hardestSteps } from "./to-order.ts";
