import { solve } from "ninedots-sudoku";
import {
  blanksOf,
  boardOf,
  button,
  cell,
  enter,
  solveOnPage,
  startLevel,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const linkTo = (puzzle, digits) =>
  `/sudoku/open?puzzle=${puzzle}${digits ? `&digits=${digits}` : ""}`;
const withDigits = (puzzle, digits) =>
  [...puzzle].map((given, index) => digits[index] ?? given).join("");

async function choose(page, item) {
  await button(page, "Game menu").click();
  await button(page, item).click();
}

test("a link with progress costs one's own game its ranking only when asked, and never its digits", async ({
  page,
}) => {
  const puzzle = await startLevel(page);
  const [own, [first, second]] = [page.url(), blanksOf(puzzle)];
  await enter(page, first, 5);
  await choose(page, "Share or export");
  await page.getByRole("switch", { name: "Include my progress" }).click();
  const ownLink = await page.getByLabel("Link to this puzzle").inputValue();
  await button(page, "Close").click();
  await enter(page, first, 6);

  await page.goto(ownLink);
  await expect(page).toHaveURL(own);
  const theirs = linkTo(puzzle, withDigits(puzzle, { [second]: 7 }));
  await page.goto(theirs);
  await button(page, "Cancel").click();
  await expect(page).toHaveURL(own);
  await expect(cell(page, first)).toHaveText("6");
  await expect(page.getByText("Unranked")).toBeHidden();

  await page.goto(theirs);
  await button(page, "Show their progress").click();
  await expect(cell(page, second)).toHaveText("7");
  await page.goto(linkTo(puzzle));
  await expect(page).toHaveURL(own);
  await expect(page.getByText("Unranked")).toBeVisible();
});

test("shared progress rewinds to its one wrong digit, and stays out of the plain link", async ({
  page,
  newDevice,
}) => {
  const puzzle = await startLevel(await newDevice());
  const solution = solve(puzzle);
  const [wrong, ...right] = blanksOf(puzzle).slice(0, 15);
  const sound = withDigits(
    puzzle,
    Object.fromEntries(right.map((index) => [index, solution[index]])),
  );
  await page.goto(linkTo(puzzle, withDigits(sound, { [wrong]: solution[wrong] === "1" ? 2 : 1 })));
  await choose(page, "Back to my first mistake");
  await expect.poll(() => boardOf(page)).toBe(sound);

  await page.goto(linkTo(puzzle));
  expect(await boardOf(page)).toBe(puzzle);
});

test("a solved game's link opens the puzzle, which says from the start that it is unranked", async ({
  page,
}) => {
  const puzzle = await startLevel(page);
  await solveOnPage(page);
  await choose(page, "Share or export");
  await expect(page.getByLabel("Link to this puzzle")).toBeVisible();
  await expect(page.getByRole("switch")).toBeHidden();

  await page.goto(linkTo(puzzle, solve(puzzle)));
  expect(await boardOf(page)).toBe(puzzle);
  await expect(page.getByText("Unranked")).toBeVisible();
});
