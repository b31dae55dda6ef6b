import { readFileSync } from "node:fs";
import { canonical, PuzzleReader, rate, solve, toSvg } from "ninedots-sudoku";
import { button, enter, installed, REFERENCE_LINE } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

/** The grids on the previewed pages, read from where their digits stand. */
const gridsOn = (page) =>
  page.locator(".sheet > svg > g:has(text)").evaluateAll((grids) =>
    grids.map((grid) => {
      const cells = Array(81).fill(".");
      for (const digit of grid.querySelectorAll("text")) {
        const [x, y] = ["x", "y"].map((name) => Math.floor(digit.getAttribute(name) / 100));
        cells[y * 9 + x] = digit.textContent;
      }
      return cells.join("");
    }),
  );

test("offline, a class gets named sheets of one puzzle in disguise, and the answers", async ({
  page,
  context,
}) => {
  await page.goto("/menu");
  await installed(page);
  await expect
    .poll(() =>
      page.evaluate(async () => {
        const kept = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return kept.flat().some(({ url }) => /texts\..*paper/.test(url));
      }),
    )
    .toBe(true);
  await context.setOffline(true);
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("link", { name: "Worksheets" }).click();
  await page.getByLabel("Level or technique").selectOption("x-wing");
  await page.getByRole("combobox", { name: "Puzzles" }).selectOption("1");
  await page.getByLabel("Title").fill("<b>5A</b>");
  await page.getByRole("switch", { name: "A sheet for each pupil" }).click();
  await page.getByLabel("Names, one on a line").fill("Ada\n\nЃорѓи\n<i>さくら");
  await expect(page.getByRole("status").filter({ hasText: "4 pages" })).toBeVisible();
  await expect(page.locator(".sheet").nth(2)).toContainText("<b>5A</b>Name:<i>さくら");

  const grids = await gridsOn(page);
  const puzzles = grids.slice(0, 3);
  expect([new Set(puzzles).size, new Set(puzzles.map(canonical)).size]).toEqual([3, 1]);
  expect(puzzles.map((puzzle) => rate(puzzle).technique)).toEqual(Array(3).fill("x-wing"));
  expect(grids.slice(3)).toEqual(puzzles.map((puzzle) => solve(puzzle)));

  await page.getByLabel("Names, one on a line").fill("Ѓорѓи\n<i>さくら");
  const withoutAda = grids.filter((_, index) => index % 3 > 0);
  await expect.poll(() => gridsOn(page)).toEqual(withoutAda);
  await page.reload();
  await expect.poll(() => gridsOn(page)).toEqual(withoutAda);
  await button(page, "New puzzles").click();
  await expect.poll(() => gridsOn(page)).not.toContain(grids[1]);

  // The printer gets the pages that the preview leaves out, and no blank one.
  await page.getByLabel("Names, one on a line").fill("A\nB\nC\nD\nE\nF");
  await expect(page.getByText("3 more pages are printed.")).toBeVisible();
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(7);
});

test("a game's menu exports pictures, and files that keep the progress", async ({ page }) => {
  await page.goto(`/sudoku/open?puzzle=${REFERENCE_LINE}`);
  await enter(page, 2, 9);
  await button(page, "Game menu").click();
  await button(page, "Share or export").click();
  async function exported(format) {
    await page.getByLabel("File format").selectOption({ label: `.${format}` });
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    expect(file.suggestedFilename()).toBe(`ninedots.${format}`);
    return readFileSync(await file.path());
  }
  expect((await exported("svg")).toString()).toBe(toSvg(REFERENCE_LINE));
  const png = await exported("png");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);

  await page.getByRole("switch", { name: "Include my progress" }).click();
  await expect(page.getByRole("option")).toHaveText([".txt", ".sdk", ".svg", ".png"]);
  for (const format of ["txt", "sdk"]) {
    const reader = new PuzzleReader();
    const [{ puzzle, progress }] = reader.push(await exported(format)).concat(reader.end());
    expect([puzzle.slice(0, 4), progress.digits.slice(0, 4)]).toEqual(["85..", "859."]);
  }
});
