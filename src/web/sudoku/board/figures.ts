// The library's figures as SVG elements of the page.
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
