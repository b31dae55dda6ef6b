// The generator in its parts, so that the app's first game loads no search for ratings or techniques.
export { generateByShape, type ShapeOptions } from "./generate.ts";
export { generateForPlay, hardestSteps } from "./to-order.ts";
export { nearestLevel } from "./levels.ts";
export { nearestLevel as nearestVariantLevel } from "../variants/generator/levels.ts";
