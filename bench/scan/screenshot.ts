// Draws a puzzle as some app might show it. Every choice comes from the seed.
import { generate } from "ninedots-sudoku";
import { shapeOf } from "ninedots-sudoku/game";
import { generate as generateVariant, textOf, type Variant } from "ninedots-sudoku/variants";
import sharp from "sharp";

/** Families that scripts/digits never uses, and the Debian packages that hold them. */
export const FONTS = {
  Inter: "fonts-inter",
  Lato: "fonts-lato",
  Karla: "fonts-karla",
  Manrope: "fonts-manrope",
  Sora: "fonts-sora",
  Comfortaa: "fonts-comfortaa",
  Quattrocento: "fonts-quattrocento",
  "JetBrains Mono": "fonts-jetbrains-mono",
  "Courier Prime": "fonts-courier-prime",
  "Oxygen Mono": "fonts-oxygen",
  "Linux Libertine O": "fonts-linuxlibertine",
  "Linux Biolinum O": "fonts-linuxlibertine",
};

const THEMES = [
  {
    page: "#ffffff",
    cell: "#ffffff",
    shade: "#e2ebf3",
    chosen: "#bbdefb",
    thin: "#bec6d4",
    thick: "#344861",
    given: "#344861",
    own: "#0072e3",
    note: "#6e7c8c",
  },
  {
    page: "#f4f4f4",
    cell: "#ffffff",
    shade: "#dcdcdc",
    chosen: "#ffda00",
    thin: "#999999",
    thick: "#000000",
    given: "#000000",
    own: "#1a56c4",
    note: "#555555",
  },
  {
    page: "#efe3c8",
    cell: "#fbf3df",
    shade: "#ead9b0",
    chosen: "#f5c77e",
    thin: "#d3c19a",
    thick: "#6b4f2a",
    given: "#4a3318",
    own: "#14803c",
    note: "#8a7450",
  },
  {
    page: "#ffffff",
    cell: "#ffffff",
    shade: "#f3f3f3",
    chosen: "#d7f5dd",
    thin: "#e6e6e6",
    thick: "#b0b0b0",
    given: "#b3202f",
    own: "#707070",
    note: "#909090",
  },
  {
    page: "#000000",
    cell: "#121212",
    shade: "#2a2a2a",
    chosen: "#24466b",
    thin: "#3c3c3c",
    thick: "#9e9e9e",
    given: "#ffffff",
    own: "#64b5f6",
    note: "#a0a0a0",
  },
  {
    page: "#16171d",
    cell: "#2b2d3a",
    shade: "#383b4d",
    chosen: "#1d5a8a",
    thin: "#16171d",
    thick: "#050507",
    given: "#c9ccd8",
    own: "#f2b84b",
    note: "#8b8fa3",
  },
  {
    page: "#0d2137",
    cell: "#0d2137",
    shade: "#173552",
    chosen: "#2f6f73",
    thin: "#2b4a68",
    thick: "#7fb2e0",
    given: "#eaf4ff",
    own: "#6ee7a8",
    note: "#86a5c2",
  },
];

/** Mulberry32, which is enough to vary a drawing. */
function randomFrom(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Drawings in which colour alone does not tell the givens from everything else. */
export const TRAPS = ["shading", "weight", "large notes", "show-through"] as const;
export type Trap = (typeof TRAPS)[number];

/** The other kinds, and what the reader is to say that it did not read. */
export const KINDS = { "4x4": "", "6x6": "", killer: "cages", jigsaw: "regions" };
export type Kind = keyof typeof KINDS;

function puzzleOf(
  seed: number,
  blanks: number,
  kind?: Kind,
): { variant: Variant; solution: string } {
  if (kind) {
    const made = generateVariant({ kind, level: seed % 2 ? "easy" : "medium", seed });
    return { variant: made.puzzle, solution: made.solution };
  }
  const { puzzle, solution } = generate({ blanks, seed });
  return { variant: { size: 9, givens: puzzle }, solution };
}

/** The sides of cells that part two groups, `inset` cells within each. */
function bordersOf(groups: readonly number[], count: number, inset: number): number[][] {
  return groups.flatMap((group, cell) => {
    const [x, y] = [cell % count, Math.floor(cell / count)];
    const [near, far] = [inset, 1 - inset];
    const sides: [isBorder: boolean, ends: number[]][] = [
      [y === 0 || groups[cell - count] !== group, [near, near, far, near]],
      [y === count - 1 || groups[cell + count] !== group, [near, far, far, far]],
      [x === 0 || groups[cell - 1] !== group, [near, near, near, far]],
      [x === count - 1 || groups[cell + 1] !== group, [far, near, far, far]],
    ];
    return sides.flatMap(([isBorder, ends]) =>
      isBorder ? [ends.map((at, axis) => at + (axis % 2 ? y : x))] : [],
    );
  });
}

export async function drawScreenshot(seed: number, trap?: Trap, kind?: Kind) {
  const random = randomFrom(seed);
  const between = (low: number, high: number) => low + (high - low) * random();
  const oneOf = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)]!;
  const { variant, solution } = puzzleOf(seed, Math.floor(between(40, 56)), kind);
  const { givens: puzzle, size: count, cages = [] } = variant;
  const { regions } = shapeOf(textOf(variant));
  const inner = Array.from({ length: count - 1 }, (_, line) => line + 1);
  const [theme, font] = [oneOf(THEMES), oneOf(Object.keys(FONTS))];
  const [width, height] = oneOf([
    [390, 844],
    [750, 1334],
    [1170, 2532],
    [1366, 768],
    [1920, 1080],
    [600, 600],
  ] as const);
  const isCropped = width === height;
  const side =
    Math.min(width, height) *
    (isCropped ? oneOf([1, 0.96]) : width < height ? between(0.88, 0.98) : between(0.4, 0.8));
  const [left, top, size] = [
    (width - side) * (width > height ? between(0.1, 0.6) : 0.5),
    (height - side) * between(0.2, 0.5),
    side / count,
  ];
  const weight = oneOf(trap === "weight" ? [400] : [300, 400, 400, 500, 700]);
  const digitSize = size * between(0.56, 0.86);
  const style = oneOf(["framed", "framed", "open", "tiles"]);
  const shading = oneOf(trap === "shading" ? ["givens"] : ["none", "peers", "boxes", "givens"]);
  const inOneColour = trap === "shading" || trap === "weight";
  const played = oneOf(inOneColour ? [0.15, 0.5, 0.8] : [0, 0, 0.15, 0.5]);
  const noted = oneOf(trap === "show-through" ? [0] : [0, 0, 0.3, 0.9]);
  // On the chosen cell's own colour, nothing would show whose a digit is.
  const chosen = trap === "shading" ? puzzle.indexOf(".") : Math.floor(random() * puzzle.length);
  const own = [...puzzle].fill(".");

  const text = (words: unknown, x: number, y: number, fontSize: number, fill: string, more = "") =>
    `<text x="${x}" y="${y + 0.35 * fontSize}" font-size="${fontSize}" fill="${fill}" ${more}>${words}</text>`;
  const [noteSize, noteHeight, paleness] = trap
    ? [digitSize * between(0.45, 0.62), oneOf([0.3, 0.5]), between(0.1, 0.3)]
    : [0, 0, 0];
  function decoy(x: number, y: number): string {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(() => random() < 0.3).slice(0, 3);
    if (trap === "large notes") {
      return text(digits.join(""), x + size / 2, y + size * noteHeight, noteSize, theme.given);
    }
    const mirror = `opacity="${paleness}" transform="matrix(-1 0 0 1 ${2 * x + size} 0)"`;
    const digit = oneOf([...digits, ""]);
    return text(digit, x + size / 2, y + size / 2, digitSize, theme.given, mirror);
  }
  const cells = [...puzzle].map((given, cell) => {
    const [column, row] = [cell % count, Math.floor(cell / count)];
    const [x, y, inset] = [
      left + column * size,
      top + row * size,
      style === "tiles" ? size * 0.04 : 0,
    ];
    const shaded = {
      peers: column === chosen % count || row === Math.floor(chosen / count),
      boxes: regions[cell]! % 2 === 1,
      givens: given !== ".",
    }[shading];
    const fill = cell === chosen ? theme.chosen : shaded ? theme.shade : theme.cell;
    const tile = `<rect x="${x + inset}" y="${y + inset}" width="${size - 2 * inset}" height="${size - 2 * inset}" rx="${3 * inset}" fill="${fill}"/>`;
    const large = (fill: string, more = "") =>
      tile + text(solution[cell], x + size / 2, y + size / 2, digitSize, fill, more);
    if (given !== ".") return large(theme.given, trap === "weight" ? 'font-weight="700"' : "");
    if (random() < played && !(trap === "shading" && cell === chosen)) {
      own[cell] = solution[cell]!;
      return large(inOneColour ? theme.given : theme.own);
    }
    if (trap && !inOneColour) return tile + decoy(x, y);
    const notes = random() < noted ? [0, ...inner].filter(() => random() < 0.35) : [];
    const place = (step: number) => size * (0.2 + 0.3 * step);
    return (
      tile +
      notes
        .map((note) =>
          text(
            note + 1,
            x + place(note % 3),
            y + place(Math.floor(note / 3)),
            size * 0.27,
            theme.note,
          ),
        )
        .join("")
    );
  });
  const rules = (places: number[], stroke: string, thickness: number) =>
    `<path stroke="${stroke}" stroke-width="${thickness}" d="${places.map((at) => `M${left + at * size} ${top}v${side}M${left} ${top + at * size}h${side}`).join("")}"/>`;
  const thin = Math.max(1, size / 60);
  const borders = (
    groups: readonly number[],
    inset: number,
    stroke: string,
    thickness: number,
    more = "",
  ) => {
    const paths = bordersOf(groups, count, inset).map(
      (ends) => `M${ends.map((at, axis) => (axis % 2 ? top : left) + at * size).join(" ")}`,
    );
    return `<path stroke="${stroke}" stroke-width="${thickness}" d="${paths.join("")}" ${more}/>`;
  };
  function drawCages(): string {
    const groups = [...puzzle].map((_, cell) =>
      cages.findIndex(({ cells }) => cells.includes(cell)),
    );
    const [inset, dash] = [between(0.07, 0.13), size * between(0.05, 0.1)];
    const sums = cages.map(({ sum, cells: [first = 0] }) => {
      const [x, y] = [(first % count) + 0.22, Math.floor(first / count) + 0.2];
      return text(sum, left + x * size, top + y * size, size * 0.22, theme.given);
    });
    return (
      borders(groups, inset, oneOf([theme.given, theme.note]), thin, `stroke-dasharray="${dash}"`) +
      sums.join("")
    );
  }
  const thick = thin * between(1.5, 3);
  const keypad = [...inner, count].map((key) =>
    text(key, left + (key - 0.5) * size, top + side + size, digitSize, theme.own),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="${font}" font-weight="${weight}" text-anchor="middle">
    <rect width="100%" height="100%" fill="${theme.page}"/>
    ${style === "tiles" ? `<rect x="${left}" y="${top}" width="${side}" height="${side}" fill="${theme.thin}"/>` : ""}
    ${cells.join("")}
    ${style === "tiles" ? "" : rules(kind ? inner : [1, 2, 4, 5, 7, 8], theme.thin, thin)}
    ${kind ? borders(regions, 0, theme.thick, thick) : rules(style === "framed" ? [0, 3, 6, 9] : [3, 6], theme.thick, thick)}
    ${cages.length > 0 ? drawCages() : ""}
    ${text("Medium · Mistakes 0/3 · 12:45", left + side / 2, top - size / 2, size * 0.4, theme.note)}${keypad.join("")}
  </svg>`;
  const picture = sharp(Buffer.from(svg)).removeAlpha();
  const format = oneOf(["png", "png", "jpeg", "webp"] as const);
  const options =
    format === "png"
      ? { compressionLevel: 1 }
      : { quality: Math.floor(between(60, 90)), effort: 0 };
  return { puzzle, own: own.join(""), file: await picture.toFormat(format, options).toBuffer() };
}
