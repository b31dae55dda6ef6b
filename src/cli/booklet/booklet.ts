import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import PDFDocument from "pdfkit";
import { writeWhole } from "../../server/whole-file.ts";
import { Progress } from "../batch/progress.ts";
import { causeOf, Failure } from "../failure.ts";
import { drawGrid, GREY, INK } from "./draw-grid.ts";
import { placeGrids, type Box, type Square } from "./page-layout.ts";

export interface BookletOptions {
  output: string;
  perPage: "1" | "2" | "4" | "6";
  solutions?: boolean;
  paper: "a4" | "letter";
  title: string;
}

/** A puzzle and up to two of its solutions, unless the search was given up. */
export interface Sheet {
  puzzle: string;
  solutions: string[] | undefined;
}

type Pdf = PDFKit.PDFDocument;

const MARGIN = 42;
const SOLUTIONS_PER_PAGE = 12;
const ON_BASELINE = { lineBreak: false, baseline: "alphabetic" } as const;

/** What the fonts that every PDF reader has cannot show. */
const UNPRINTABLE = /[^ -~\u00a0-\u00ff€ŠšŽžŒœŸ‘’“”–—…•]/u;

export async function writeBooklet(sheets: Sheet[], options: BookletOptions): Promise<void> {
  const { output, paper } = options;
  const title = options.title.normalize();
  const unprintable = UNPRINTABLE.exec(title);
  if (unprintable) {
    throw new Failure(`the booklet's font has no ${JSON.stringify(unprintable[0])} for the title`);
  }
  const info = { Title: title, Creator: "Ninedots" };
  const pdf = new PDFDocument({ size: paper.toUpperCase(), margin: 0, autoFirstPage: false, info });
  try {
    await writeWhole(output, (file) =>
      Promise.all([pipeline(pdf, file), drawPages(pdf, sheets, { ...options, title })]),
    );
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new Failure(`${output}: ${causeOf(error)}`);
  }
}

async function drawPages(pdf: Pdf, sheets: Sheet[], options: BookletOptions): Promise<void> {
  const sections = [{ solved: false, perPage: Number(options.perPage) }];
  if (options.solutions) sections.push({ solved: true, perPage: SOLUTIONS_PER_PAGE });
  const progress = new Progress(sheets.length * sections.length);
  let page = 0;
  for (const { solved, perPage } of sections) {
    for (let first = 0; first < sheets.length; first += perPage) {
      const area = startPage(pdf, options.title, solved ? "Solutions" : "", ++page);
      const squares = placeGrids(area, perPage).slice(0, sheets.length - first);
      squares.forEach((square, i) =>
        drawSheet(pdf, square, sheets[first + i]!, first + i + 1, solved),
      );
      progress.advance(squares.length);
      await setImmediate(); // lets the finished pages flow to the file
    }
  }
  progress.clear();
  pdf.end();
}

/** Adds a page with its heading and number, and gives the area that is left. */
function startPage(pdf: Pdf, title: string, section: string, page: number): Box {
  const { width, height } = pdf.addPage().page;
  const [left, right, top, bottom] = [MARGIN, width - MARGIN, MARGIN + 8, height - MARGIN + 12];
  pdf.font("Helvetica-Bold").fontSize(16).fillColor(INK);
  const room = right - left - 70;
  pdf.fontSize(Math.min(16, (16 * room) / pdf.widthOfString(title)));
  pdf.text(title, left, top, ON_BASELINE);
  pdf.font("Helvetica").fontSize(12).fillColor(GREY);
  textBefore(pdf, section, right, top);
  pdf.fontSize(9).text("Ninedots", left, bottom, ON_BASELINE);
  textBefore(pdf, String(page), right, bottom);
  return { x: left, y: top + 12, width: right - left, height: bottom - top - 34 };
}

function drawSheet(pdf: Pdf, square: Square, sheet: Sheet, number: number, solved: boolean): void {
  const { puzzle, solutions } = sheet;
  const baseline = square.y - 6;
  pdf.font("Helvetica-Bold").fontSize(solved ? 9 : 11);
  pdf.fillColor(INK).text(`No. ${number}`, square.x, baseline, ON_BASELINE);
  pdf.font("Helvetica").fontSize(9).fillColor(GREY);
  const warning = solutions
    ? ["No solution", "", "Several solutions"][solutions.length]!
    : "Not checked";
  textBefore(pdf, warning, square.x + square.size, baseline);
  drawGrid(pdf, square, puzzle, solved ? solutions?.[0] : undefined);
}

function textBefore(pdf: Pdf, text: string, right: number, baseline: number): void {
  pdf.text(text, right - pdf.widthOfString(text), baseline, ON_BASELINE);
}
