import { solve } from "ninedots-sudoku";
import {
  blanksOf,
  boardOf,
  button,
  cell,
  enter,
  link,
  solveOnPage,
  pauseSudoku,
  startLevel,
  openTools,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

test("a pause outlasts the menu and a reload", async ({ page }) => {
  await startLevel(page);
  await pauseSudoku(page);
  for (const [item, dismiss] of [
    ["How to play", "Close"],
    ["Give up", "Cancel"],
  ]) {
    await button(page, "Game menu").click();
    await button(page, item).click();
    await button(page, dismiss).click();
    await expect(button(page, "Carry on")).toBeVisible();
  }
  await page.reload();
  await button(page, "Carry on").click();
  await page.reload();
  await button(page, "Game menu").click();
  await expect(button(page, "Pause")).toBeVisible();
});

test("a paused game in the dark theme prints its digits, black on white", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  // A stand-in for the print dialog, which notes what would be on the paper.
  await page.addInitScript(() => {
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      window.printed = document.querySelectorAll("[role=gridcell] .digit").length;
    };
  });
  const puzzle = await startLevel(page);
  await pauseSudoku(page);
  await button(page, "Game menu").click();
  await button(page, "Print").click();
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(81 - blanksOf(puzzle).length);

  await page.emulateMedia({ media: "print" });
  const colours = await cell(page, puzzle.search(/[1-9]/)).evaluate((cell) => {
    const behind = [];
    for (let at = cell; at; at = at.parentElement)
      behind.push(getComputedStyle(at).backgroundColor);
    const { colorScheme } = getComputedStyle(document.documentElement);
    return { colorScheme, ink: getComputedStyle(cell).color, behind };
  });
  expect(colours).toMatchObject({ colorScheme: "light", ink: "rgb(0, 0, 0)" });
  for (const colour of colours.behind)
    expect(colour).toMatch(/^rgba\(0, 0, 0, 0\)|^rgb\(2[45]\d, 2[45]\d, 2[345]\d\)/);

  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect.poll(() => boardOf(page)).toBe("0".repeat(81));
});

test("a toast leaves the clock in view, and goes once it is untrue", async ({ page }) => {
  await page.clock.install();
  const puzzle = await startLevel(page);
  const [solution, blanks] = [solve(puzzle), blanksOf(puzzle)];
  await page.goto(
    `/sudoku/open?puzzle=${puzzle}&digits=${solution.replace(/./g, (digit, at) => (at === blanks[0] ? "0" : digit))}`,
  );
  await button(page, "Show their progress").click();
  await page.getByRole("grid").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await enter(page, blanks[0], solution[blanks[0]] === "1" ? 2 : 1);
  const toast = page.getByText("something is wrong");
  const [clock, note] = [
    await page.getByRole("timer").boundingBox(),
    await toast.locator("..").boundingBox(),
  ];
  expect(note.y).toBeGreaterThanOrEqual(clock.y + clock.height);
  await page.keyboard.press(solution[blanks[0]]);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(toast).toBeHidden();
});

test("a level's number of blanks gives that level, and other puzzles have a row in the statistics", async ({
  page,
}) => {
  for (const [blanks, title] of [
    ["43", "Easy"],
    ["1", "1 blank"],
  ]) {
    await openTools(page);
    await page.getByLabel("A 9 × 9 with this many blanks").fill(blanks);
    await button(page, "Play").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
  await solveOnPage(page);
  await link(page, "Back").click();
  await link(page, "Statistics").click();
  await expect(
    page
      .getByRole("row", { name: /^Other/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("1");
});
