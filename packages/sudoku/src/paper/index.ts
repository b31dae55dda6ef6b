// Puzzles as drawings: one layout for the app, the command and the library.
export { planBook, type Section } from "./book.ts";
export { cageLines } from "./cage-lines.ts";
export type { Drawing, Figure, Path, Text } from "../geometry/figures.ts";
export type { Style, Words } from "./page.ts";
export { lengthOf, PAPERS, type PaperSize, paperSizeOf } from "./paper-size.ts";
export { drawPicture, pictureSvg, usualWidthOf } from "./picture.ts";
export type { Entry } from "./puzzle-pages.ts";
export { type Handout, type PlannedPage, planSheets } from "./sheets.ts";
export {
  candidateAt,
  CELL,
  curveOf,
  NOTE_OUTLINES,
  NOTE_RADIUS,
  ontoNote,
} from "./step-geometry.ts";
export { partsOf } from "./step-parts.ts";
export { PER_PAGE, styleOf } from "./style.ts";
export { FONTS, type SvgElement, svgElementOf, svgOf } from "./svg.ts";
export { type Measure, tidy } from "./type.ts";
