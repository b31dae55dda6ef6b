import { type Drawing, type Figure, svgOf } from "ninedots-sudoku/paper";
import sharp from "sharp";
import type { Fonts } from "./fonts.ts";

/** Text becomes outlines, so that the picture is the same on a machine that has no fonts. */
function outlined(figure: Figure, fonts: Fonts): Figure[] {
  if ("d" in figure) return [figure];
  if ("figures" in figure)
    return [{ ...figure, figures: figure.figures.flatMap((one) => outlined(one, fonts)) }];
  return fonts.place(figure).map(({ face: { font }, text, x }) => {
    const { glyphs, positions } = font.layout(text);
    let pen = 0;
    const outlines = glyphs.map((glyph, index) => {
      const { xAdvance, xOffset, yOffset } = positions[index]!;
      const outline = glyph.path
        .translate(pen + xOffset, yOffset)
        .scale(1, -1)
        .toSVG();
      pen += xAdvance;
      return outline;
    });
    return {
      x,
      y: figure.y,
      scale: figure.size / font.unitsPerEm,
      figures: [{ d: outlines.join(""), fill: figure.fill }],
    };
  });
}

export function pngOf(drawing: Drawing, width: number, fonts: Fonts): Promise<Buffer> {
  const figures = drawing.figures.flatMap((figure) => outlined(figure, fonts));
  const svg = svgOf({ ...drawing, figures }, width);
  return sharp(Buffer.from(svg)).flatten({ background: "white" }).png().toBuffer();
}
