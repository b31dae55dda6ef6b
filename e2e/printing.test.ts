import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { withTab } from "./support/engines/tab.ts";
import { printInWebKit } from "./support/engines/webkit.ts";
import { expect, test } from "./support/test.ts";

/** For each page, how much of its width lies between the leftmost and the rightmost ink. */
function widthsInked(pdf) {
  const [, count] = /Pages: +(\d+)/.exec(execFileSync("pdfinfo", [pdf], { encoding: "utf8" }));
  return Array.from({ length: Number(count) }, (_, index) => {
    const page = ["-f", `${index + 1}`, "-l", `${index + 1}`];
    const picture = execFileSync("pdftoppm", ["-gray", "-r", "40", ...page, pdf]);
    const [header, width] = /^P5\s(\d+) \d+\s255\s/.exec(picture.toString("latin1", 0, 30));
    const pixels = [...picture.subarray(header.length)];
    const inked = [...new Set(pixels.flatMap((grey, at) => (grey < 160 ? at % width : [])))];
    return (Math.max(...inked) - Math.min(...inked)) / width;
  });
}

/** The first worksheet is a page of puzzles and a page of answers. Its own margins take 14% of the width. */
function expectTwoFullPages(pdf) {
  const widths = widthsInked(pdf);
  expect(widths).toHaveLength(2);
  for (const width of widths) expect(width).toBeGreaterThan(0.78);
}

test.describe("a worksheet fills its pages, and no more", { tag: "@slow" }, () => {
  for (const [height, paper, language] of [
    [600, "iso_a4", "en_GB"],
    [1400, "iso_a4", "en_GB"],
    [1400, "na_letter", "en_US"],
  ]) {
    test(`in WebKit, on ${paper} from a window ${height} px high`, async ({ server }, info) => {
      const path = info.outputPath("sheet.pdf");
      await printInWebKit(`${server.url}/sudoku/worksheets`, { path, height, paper, language });
      expectTwoFullPages(path);
    });
  }

  test("in Firefox", ({ server }, info) =>
    withTab("Firefox", server.url, async (tab) => {
      await tab.open("/sudoku/worksheets");
      await tab.expectText("[role=status].number").toContain("2 pages");
      writeFileSync(info.outputPath("sheet.pdf"), await tab.pdf());
      expectTwoFullPages(info.outputPath("sheet.pdf"));
    }));
});
