import type { BoardState } from "ninedots-sudoku/game";
import { pictureSvg, usualWidthOf } from "ninedots-sudoku/paper";
import { ruleWordsOf } from "../../locales/paper-words.ts";
import { loadTexts, t } from "../shell/i18n.ts";

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    Object.assign(image, { onload: resolve, onerror: reject });
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext("2d")!.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture was not made.")))),
  );
}

/** A game's puzzle as a file, with the player's digits and notes if asked. */
export async function pictureFile(
  position: BoardState,
  withProgress: boolean,
  format: "svg" | "png",
) {
  const { shape, givens, digits, centre, corner } = position;
  const notes = centre.map((mask, cell) => mask | corner[cell]!);
  const game = withProgress ? { shape, givens, digits, notes } : { shape, givens, digits: givens };
  const rules = shape.isClassic ? undefined : await loadTexts("clues").then(() => ruleWordsOf(t));
  return format === "svg"
    ? pictureSvg(game, { rules })
    : pngOf(pictureSvg(game, { rules, size: 2 * usualWidthOf(shape) }));
}
