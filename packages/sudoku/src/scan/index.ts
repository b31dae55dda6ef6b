export type { Point } from "./geometry.ts";
export type { Pixels } from "./plane.ts";
export { readGrid, type Scan, type ScanOptions } from "./read-grid.ts";
export { MAX_PIXELS, ScanError, type ScanErrorCode } from "./scan-error.ts";
export { straighten } from "./straighten.ts";
export type { Unread } from "./unread.ts";
