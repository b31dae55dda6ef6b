import { solve } from "ninedots-sudoku";
import {
  blanksOf,
  boardOf,
  button,
  cell,
  chooseBoard,
  register,
  enter,
  link,
  REFERENCE_LINE,
  solveOnPage,
  startLevel,
  visit,
  openTools,
  showUserId,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

// The reference puzzle's first row is 8 5 _ _ _ 2 4 _ _, and is solved by 8 5 9 6 1 2 4 3 7.
async function openReference(page) {
  await page.goto(`/sudoku/open?puzzle=${REFERENCE_LINE}`);
  await page.getByRole("grid").waitFor();
}
const fromMenu = async (page, name) => {
  await button(page, "Game menu").click();
  await button(page, name).click();
};

test("digits, both kinds of notes, colours, undo and redo", async ({ page }) => {
  await openReference(page);
  await chooseBoard(page, "Expert");
  await cell(page, 2).hover();
  await page.mouse.down();
  await cell(page, 3).hover();
  await page.mouse.up();
  await page.keyboard.press("Shift+Digit9");
  await page.keyboard.press("Alt+Digit6");
  await expect(cell(page, 3)).toHaveAccessibleName(
    "Row 1, column 4, empty, notes 9, corner notes 6",
  );
  await button(page, "Colour").click();
  await button(page, "Green").click();
  await button(page, "Digit").click();

  await enter(page, 2, "Numpad9");
  await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 9, Green");
  await expect(cell(page, 3)).toHaveAccessibleName("Row 1, column 4, empty, corner notes 6, Green");
  await expect(button(page, "9, 6 left")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(cell(page, 3)).toHaveAccessibleName(/notes 9/);
  await button(page, "Redo").click();
  await expect(cell(page, 2)).toHaveText("9");

  await enter(page, 4, 8);
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, given 8, conflict");
  await button(page, "Digit first").click();
  await button(page, /^3, /).click();
  await cell(page, 7).click();
  await expect(cell(page, 7)).toHaveText("3");
  await button(page, "Auto notes").click();
  await expect(cell(page, 8)).toHaveAccessibleName(/notes 1 6 7$/);
});

test("the board can be played by keyboard alone", async ({ page }) => {
  await openReference(page);
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press("Tab");
  await expect(cell(page, 0)).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "9"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName("Row 1, column 3, 9");
});

test("a hidden tab pauses the clock and hides the board", async ({ page }) => {
  await page.clock.install();
  await openReference(page);
  await page.clock.fastForward("01:00");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(cell(page, 0)).toHaveText("");
  await page.clock.fastForward("30:00");
  await button(page, "Carry on").click();
  await expect(cell(page, 0)).toHaveText("8");
  await expect(page.getByRole("timer")).toHaveText(/^\s*1:\d\d\s*$/);
});

test("an aid says once what it costs an account, and then checks, rewinds or gives up", async ({
  page,
}) => {
  await register(page, "Ada");
  const puzzle = await startLevel(page);
  const solution = solve(puzzle);
  const [first, second, third] = blanksOf(puzzle);
  await enter(page, first, solution[first]);
  await enter(page, second, (solution[second] % 9) + 1);
  await enter(page, third, solution[third]);

  await button(page, "Check").click();
  await expect(page.getByRole("dialog")).toContainText("A time with help is not ranked.");
  await button(page, "Cancel").click();
  await expect(page.getByText("Unranked")).toBeHidden();

  await button(page, "Check").click();
  await button(page, "Use it anyway").click();
  await expect(page.getByText("Right: 2. Wrong: 1. Empty: 30.")).toBeVisible();
  await expect(cell(page, second)).toHaveAccessibleName(/wrong$/);
  await expect(page.getByText("Unranked")).toBeVisible();

  await enter(page, third, "Delete");
  await expect(cell(page, first)).not.toHaveAccessibleName(/right$/);
  await expect(cell(page, second)).toHaveAccessibleName(/wrong$/);

  await fromMenu(page, "Back to my first mistake");
  await expect.poll(async () => blanksOf(await boardOf(page))).toEqual(blanksOf(puzzle).slice(1));

  await fromMenu(page, "Give up");
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await expect.poll(() => boardOf(page)).toBe(solution);

  // Starting the puzzle again does not wash the aids off.
  await page.goto(`/sudoku/open?puzzle=${puzzle}`);
  await solveOnPage(page);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(page.getByText(/ranked/i)).toHaveCount(0);
  await visit(page, "/sudoku/statistics");
  await expect(page.getByRole("listitem")).toHaveText([/An aid was used/, /You gave up/]);

  await startLevel(page);
  await button(page, "Hint").click();
  await expect(button(page, "Show why")).toBeVisible();
});

test("a typed puzzle is shared with its progress, and exported", async ({ page, newDevice }) => {
  await openTools(page);
  await link(page, "Type in a puzzle").click();
  await page.getByRole("grid").waitFor();
  await page.keyboard.type(REFERENCE_LINE.slice(0, 40));
  await button(page, "Play this puzzle").click();
  await expect(page.getByRole("alert")).toHaveText(/more than one solution/);
  await page.keyboard.type(REFERENCE_LINE.slice(40));
  await button(page, "Play this puzzle").click();
  await expect(page).toHaveURL(/\/sudoku\/game\//);
  await enter(page, 2, 9);
  await enter(page, 3, "Shift+Digit6");

  await fromMenu(page, "Share or export");
  await page.getByLabel("File format").selectOption("line");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  const [bytes] = await (await download.createReadStream()).toArray();
  expect(String(bytes)).toBe(`${REFERENCE_LINE.replaceAll("0", ".")}\n`);

  await page.getByRole("switch", { name: "Include my progress" }).click();
  const friend = await newDevice();
  await friend.goto(await page.getByLabel("Link to this puzzle").inputValue());
  await expect(cell(friend, 2)).toHaveAccessibleName("Row 1, column 3, 9");
  await expect(cell(friend, 3)).toHaveAccessibleName(/notes 6/);
});

test("a puzzle made through the published routes opens at /play/{id}", async ({ page }) => {
  await page.goto("/menu");
  await (await showUserId(page)).waitFor();
  const { id } = await (
    await page.request.post("/menu/question", { data: { cell_count: "48" } })
  ).json();
  await page.goto(`/play/${id}`);
  expect(blanksOf(await boardOf(page))).toHaveLength(48);
});
