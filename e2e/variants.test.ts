import { digitsOf, textOf, variantOf } from "ninedots-sudoku/game";
import { solve } from "ninedots-sudoku/variants";
import seeds from "../packages/sudoku/src/generator/fixtures/variant-seeds.json" with { type: "json" };
import {
  boardOf,
  button,
  cell,
  installed,
  records,
  REFERENCE_LINE,
  register,
  synced,
} from "./support/player.ts";
import { axeFindings } from "./support/axe.ts";
import { followHints, words } from "./support/hints.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

const open = (page, puzzle) => page.goto(`/sudoku/open?puzzle=${puzzle.replaceAll(".", "0")}`);

async function openKind(page, name, title) {
  await open(page, seeds[name]);
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

for (const [name, title, saying] of [
  ["4x4 hard", "4 × 4 · Hard", /last empty cell/],
  ["6x6 hard", "6 × 6 · Hard", /only one place/],
  ["killer easy", "Killer · Easy", /last empty cell in a cage of \d+/],
]) {
  test(`hints finish a ${name} on a phone`, async ({ page }) => {
    await openKind(page, name, title);
    expect(await followHints(page)).toMatch(saying);
    expect(await boardOf(page)).toBe(solve(variantOf(seeds[name])));
  });
}

// That their steps lead to the end, each with its words, is tested in the package and in src/locales.
for (const [name, title, saying] of [
  ["16x16 easy", "16 × 16 · Easy", /So r1\dc1\d is [A-G]/],
  ["diagonal medium", "Diagonal · Medium", /the diagonal from/],
  ["jigsaw hard", "Jigsaw · Hard", /n region \d/],
]) {
  test(`hints speak of a ${name}'s own parts, and enter right digits`, async ({ page }) => {
    await openKind(page, name, title);
    const start = await boardOf(page);
    expect(await followHints(page, saying)).toMatch(saying);
    await expect.poll(() => boardOf(page)).not.toBe(start);
    const placed = new RegExp(`^${(await boardOf(page)).replaceAll("0", ".")}$`);
    expect(solve(variantOf(seeds[name]))).toMatch(placed);
  });
}

test("a child starts a picture 4 × 4 offline, and taps it full", async ({ page, server }) => {
  await page.goto("/menu");
  await installed(page);
  await server.stop();
  await page.reload();
  await button(page, "4 × 4").tap();
  await page.getByText("Pictures in place of digits").tap();
  await button(page, /^Easy/).tap();
  await expect(page.getByRole("gridcell").locator("svg")).toHaveCount(10);

  const [{ game }] = await records(page, "games");
  const pictures = ["sun", "fish", "apple", "tree"];
  for (const [index, digit] of digitsOf(solve(variantOf(game.puzzle))).entries()) {
    if (game.puzzle[index] !== ".") continue;
    await cell(page, index).tap();
    await button(page, new RegExp(`^${pictures[digit - 1]},`)).tap();
  }
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  expect(await records(page, "results")).toMatchObject([{ board: "sudoku-4x4-easy" }]);
});

test("a killer tells its cages in words, lists their combinations, and follows to another device", async ({
  page,
  newDevice,
}) => {
  const cages = [
    { sum: 5, cells: [0, 1] },
    { sum: 7, cells: [2, 6] },
  ];
  await register(page, "Ada");
  await open(page, textOf({ size: 4, givens: "...2.2..2....3.4", cages }));
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, empty, cage of 5 with r1c2");
  const helper = page.getByRole("group", { name: "Cage sums" });
  await cell(page, 0).click();
  await expect(helper.getByRole("button")).toHaveText(["1+4", "2+3"]);
  await button(helper, "2 + 3").click();
  await page.reload();
  await cell(page, 0).click();
  await expect(helper.getByRole("button", { pressed: true })).toHaveText(["2+3"]);
  await page.keyboard.press("1");
  await expect(helper.getByRole("button")).toHaveText(["1+4"]);
  for (const index of [1, 2, 6]) await cell(page, index).click({ modifiers: ["Shift"] });
  await expect(helper).toHaveText("4 cells add up to 12");
  expect(await axeFindings(page)).toEqual([]);

  await synced(page);
  const laptop = await newDevice();
  await laptop.context().addCookies(await page.context().cookies());
  await laptop.goto(page.url());
  await expect(cell(laptop, 0)).toHaveAccessibleName(/, 1, cage of 5/);
});

test("a large cage's combinations all show on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const givens = `${".".repeat(9)}${solve({ size: 9, givens: REFERENCE_LINE }).slice(9)}`;
  await open(page, textOf({ size: 9, givens, cages: [{ sum: 23, cells: [1, 2, 3, 4, 5] }] }));
  for (const name of ["Game menu", "Board settings", "Expert", "Close"])
    await button(page, name).click();
  await cell(page, 1).click();
  const combinations = page.getByRole("group", { name: "Cage sums" }).getByRole("button");
  await expect(combinations).toHaveCount(11);
  await expect(combinations.last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("group", { name: "Number pad" })).toBeInViewport({ ratio: 1 });
});

test("a 16 × 16 takes letters, and zooms to cells that a finger can hit", async ({ page }) => {
  await open(page, seeds["16x16 easy"]);
  const last = seeds["16x16 easy"].lastIndexOf(".");
  await cell(page, last).tap();
  await page.keyboard.press("c");
  await expect(cell(page, last)).toHaveText("C");
  await button(page, "Larger cells").tap();
  await expect(cell(page, last)).toBeInViewport({ ratio: 0.9 });
  expect((await cell(page, last).boundingBox()).width).toBeGreaterThan(38);
  await cell(page, last - 17).tap();
  await expect(cell(page, last - 17)).toHaveAttribute("aria-selected", "true");
});

test("cages and regions are typed in, outlast a reload, and are solved step by step", async ({
  page,
}) => {
  await page.goto("/sudoku/solver");
  await button(page, "Size and rules").click();
  await page.getByRole("combobox").selectOption("4");
  await page.getByText("Killer cages").click();
  await page.getByText("Jigsaw regions").click();
  await button(page, "Close").click();

  await button(page, /^Region 1/).click();
  await cell(page, 2).click();
  await button(page, "Digits").click();
  await cell(page, 0).click();
  await page.keyboard.type("12...........4");
  await button(page, "Solve").click();
  await expect(page.getByText("Every region needs exactly 4 cells.")).toBeVisible();
  await button(page, "Regions").click();
  await cell(page, 0).click();
  await page.keyboard.type("1112122233343444");

  await button(page, "Cages").click();
  for (const index of [2, 6]) await cell(page, index).click();
  await page.keyboard.type("9\n");
  await expect(page.getByText("2 different digits cannot make 9.")).toBeVisible();
  await button(page, "5").click();
  await button(page, "Save cage").click();
  await cell(page, 8).click();
  await page.keyboard.type("2\n");

  await page.reload();
  await expect(cell(page, 2)).toHaveAccessibleName(/region 1, cage of 5 with r2c3/);
  await button(page, "Solve").click();
  await button(page, "Step by step").click();
  await expect(words(page)).toContainText("So ");
});
