// Puzzles and pictures from a seed, each with its known answer.
import { generate, type Level } from "ninedots-sudoku";
import * as variants from "ninedots-sudoku/variants";
import sharp from "sharp";

export type Kind = "classic" | variants.Kind;

export interface Made {
  puzzle: string | variants.Variant;
  solution: string;
  rating: number;
}

const made = new Map<string, Made>();

/** The seeds of a list are those of `ninedots generate --count`. */
export const seedsOf = (seed: string, count: number) =>
  Array.from({ length: count }, (_, index) => (index ? `${seed}/${index + 1}` : seed));

export function puzzleOf(kind: Kind, level: Level, seed: string): Made {
  const key = [kind, level, seed].join();
  if (!made.has(key)) {
    made.set(
      key,
      kind === "classic"
        ? generate({ level, seed })
        : variants.generate({ kind, level: level as variants.Level, seed }),
    );
  }
  return made.get(key)!;
}

export const givensOf = ({ puzzle }: Made) => (typeof puzzle === "string" ? puzzle : puzzle.givens);

/** As the app's links and the API take it. */
export const textOf = ({ puzzle }: Made) =>
  typeof puzzle === "string" ? puzzle : variants.textOf(puzzle);

/** A JPEG of a classic puzzle that lies askew on a table, `width` by three quarters of that. */
export function pictureOf(made: Made, width: number): Promise<Buffer> {
  const svg = variants.toSvg({ size: 9, givens: givensOf(made) }, { size: width / 2 });
  const background = "#b9a88f";
  return sharp(Buffer.from(svg))
    .flatten({ background: "#f4f1ea" })
    .rotate(4, { background })
    .extend({ top: 40, bottom: 40, left: 40, right: 40, background })
    .resize(width, width * 0.75, { fit: "contain", background })
    .jpeg()
    .toBuffer();
}
