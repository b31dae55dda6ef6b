import { generate, solve } from "ninedots-sudoku";
import {
  boardOf,
  button,
  cell,
  enter,
  installed,
  link,
  REFERENCE,
  REFERENCE_LINE,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const words = (page) => page.getByRole("region", { name: "Explanation" });

test("a hint names a slip first, then gives a step away in three stages, offline", async ({
  page,
  server,
}) => {
  await page.goto(`/sudoku/open?puzzle=${REFERENCE_LINE}`);
  await installed(page);
  await server.stop();
  await page.reload();

  await enter(page, 2, 1);
  await button(page, "Hint").click();
  await expect(words(page)).toContainText("The digit in r1c3 is wrong");
  await button(page, "Erase the wrong digits").click();

  await enter(page, 2, "Shift+Digit1");
  await button(page, "Hint").click();
  await expect(words(page)).toContainText("missing from your notes in r1c3");
  await button(page, "Reset those notes").click();

  await button(page, "Hint").click();
  await expect(words(page)).toContainText(/Look in box \d/);
  await button(page, "Which technique?").click();
  await expect(words(page).getByRole("heading")).toContainText(/hidden single/i);
  await expect(page.locator(".placement")).toHaveCount(0);
  await button(page, "Show the step").click();
  await expect(page.locator(".placement")).toHaveCount(1);
  await button(page, "Apply").click();

  const placed = [...(await boardOf(page))].flatMap((digit, index) =>
    digit === REFERENCE_LINE[index] ? [] : [[index, digit]],
  );
  expect(placed).toHaveLength(1);
  expect(solve(REFERENCE_LINE)[placed[0][0]]).toBe(placed[0][1]);
});

test("hints alone lead through a maniac puzzle", async ({ page }) => {
  const { puzzle, solution } = generate({ level: "maniac", seed: 1 });
  await page.goto(`/sudoku/open?puzzle=${puzzle.replaceAll(".", "0")}`);
  await button(page, "Hint").click();
  await button(page, "Use it anyway").click();
  while (true) {
    await button(page, "Which technique?").waitFor();
    for (let press = 0; press < 3; press++) await page.keyboard.press("h");
    if (!(await boardOf(page)).includes("0")) break;
    await page.keyboard.press("h");
  }
  expect(await boardOf(page)).toBe(solution);
});

test("the solver shows a conflict, two solutions, or the solution with its steps", async ({
  page,
}) => {
  const paste = async (text) => {
    await button(page, "Paste text").click();
    await page.getByRole("textbox").fill(text);
    await button(page, "Read the puzzle").click();
    await expect.poll(() => boardOf(page)).toBe(text.replace(/\D/g, ""));
    await button(page, "Solve").click();
  };
  await page.goto("/sudoku/solver");
  await paste(REFERENCE.replace("8 5", "8 8"));
  await expect(page.getByRole("alert")).toHaveText(/appears twice/);
  await expect(cell(page, 1)).toHaveAccessibleName(/conflict/);

  await paste(REFERENCE.replace("8 5", "0 0"));
  await expect(words(page)).toContainText("more than one solution");
  const one = await boardOf(page);
  await button(page, "Another").click();
  const differing = [...(await boardOf(page))].filter((digit, index) => digit !== one[index]);
  await expect(page.getByRole("gridcell", { name: /differs/ })).toHaveCount(differing.length);
  expect(differing.length).toBeGreaterThanOrEqual(4);

  await button(page, "Edit").click();
  await paste(REFERENCE);
  await expect(words(page)).toContainText(/Rating \d\.\d/);
  expect(await boardOf(page)).toBe(solve(REFERENCE_LINE));
  await button(page, "Step by step").click();
  await button(page, "Next step").click();
  expect(await boardOf(page)).not.toBe(REFERENCE_LINE);
  await button(page, "Previous step").click();
  expect(await boardOf(page)).toBe(REFERENCE_LINE);
  await page.getByRole("slider").press("End");
  expect(await boardOf(page)).toBe(solve(REFERENCE_LINE));

  await button(page, "Solution").click();
  await button(page, "Play this puzzle").click();
  await expect(page.getByRole("timer")).toBeVisible();
});

test("a technique can be learned and practised", async ({ page }) => {
  await page.goto("/sudoku/learn");
  await link(page, /^Practise.*X-Wing/).click();
  await button(page, "Where to look").click();
  await button(page, "Show the step").click();
  await expect(words(page).getByRole("heading")).toContainText("X-Wing");
  await expect(page.locator(".note.pattern")).toHaveCount(4);

  await page.goto("/sudoku/learn/last-value");
  const board = await boardOf(page);
  const blank = board.indexOf("0");
  await enter(page, blank, (solve(board)[blank] % 9) + 1);
  await expect(words(page)).toContainText("Not that one.");
  await page.keyboard.press(solve(board)[blank]);
  await expect(words(page)).toContainText(/That’s it!|True, but/);
});
