// The library's figures as SVG elements of the page.
import type { Inks } from "ninedots-sudoku/game";
import { bareElementOf, type Figure, type Text } from "ninedots-sudoku/paper";
import { type FunctionalComponent, h, type VNode } from "vue";

interface Props {
  figures: readonly Figure[];
  /** Draws something else in the place of a written digit. */
  picture?: (written: Text) => VNode;
}

export const Figures: FunctionalComponent<Props> = ({ figures, picture }) => {
  function nodeOf(figure: Figure): VNode {
    if (picture && "digit" in figure) return picture(figure);
    const { tag, attributes, children } = bareElementOf(figure);
    const content = "figures" in figure ? figure.figures.map(nodeOf) : (children as string);
    return h(tag, { ...attributes, class: "role" in figure ? figure.role : undefined }, content);
  }
  return figures.map(nodeOf);
};
Figures.props = ["figures", "picture"];

/** A setter's colours follow the theme through `--dark`, which is 1 or 0, so printing needs no redrawing. */
export const INKS: Inks = {
  paint: (light, dark) =>
    `rgb(${light.map((part, at) => `calc(${part} + var(--dark) * ${dark[at]! - part})`)})`,
  thinnest: 0.025,
};
