import { type PlannedPage, type SvgElement, svgElementOf } from "ninedots-sudoku/paper";
import { type FunctionalComponent, h, type VNode } from "vue";

const nodeOf = ({ tag, attributes, children }: SvgElement): VNode =>
  h(tag, attributes, typeof children === "string" ? children : children?.map(nodeOf));

/** A page as elements and not as markup, so that a title or a name can only ever be text. */
export const PaperPage: FunctionalComponent<{ page: PlannedPage }> = ({ page }) =>
  nodeOf(svgElementOf(page.draw()));
PaperPage.props = ["page"];
