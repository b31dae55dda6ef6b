// The generator in its parts, so that the app's first game loads no search for ratings or techniques.
export { generateKind } from "./any-kind.ts";
export { generateByShape, type ShapeOptions } from "./generate.ts";
export { fitsLevel, levelOf, nearestLevel } from "./levels.ts";
export { generateForPlay, hardestSteps } from "./to-order.ts";
