import { findSteps, solve } from "ninedots-sudoku";
import { PUZZLES } from "../packages/sudoku/src/course/puzzles.ts";
import {
  blanksOf,
  boardOf,
  button,
  cell,
  enter,
  installed,
  link,
  openAs,
  records,
  register,
  solveOnPage,
  synced,
  visit,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const words = (page) => page.getByRole("region", { name: "Explanation" });
const sent = (page) => expect.poll(() => records(page, "outbox")).toEqual([]);

async function findLastValue(page) {
  await expect(words(page)).toContainText("Find the cell");
  const [{ row, col, digit }] = findSteps(await boardOf(page), "last-value").at(-1).placements;
  await cell(page, row * 9 + col).click();
  await button(page, String(digit)).click();
  await expect(words(page)).toContainText("That’s it!");
}

test(
  "a lesson is taken whole with no server, and its progress then reaches another device",
  { tag: "@slow" },
  async ({ page, server, newDevice }) => {
    await register(page, "Ada");
    await installed(page);
    await server.stop();

    await page.goto("/sudoku/learn");
    await link(page, /^Last value/).click();
    await button(page, "Show me").click();
    await expect(page.locator(".unit.base")).toHaveCount(1);
    await button(page, "Next").click();
    await expect(page.locator(".placement")).toHaveCount(0);
    // The second tap would land on "Your turn".
    await button(page, "Next").dblclick({ delay: 30 });
    await expect(page.locator(".placement")).toHaveCount(1);
    await button(page, "Your turn").click();
    for (const found of [1, 2, 3]) {
      await findLastValue(page);
      await expect(page.getByText(`Found ${found} of 3`)).toBeVisible();
      if (found < 3) await button(page, "New position").click();
    }
    await page.locator(".panel").getByRole("link", { name: "A whole puzzle" }).click();
    await button(page, "Play this puzzle").click();
    await page.getByRole("timer").waitFor();
    // A double tap that comes before the engine's answer is one hint.
    await button(page, "Hint").evaluate((hint) => (hint.click(), hint.click()));
    await expect(words(page)).toContainText("Look");
    const board = await boardOf(page);
    for (const index of blanksOf(board)) await enter(page, index, solve(board)[index]);
    await link(page, "Review this game").click();
    await expect(button(page, /^A hint/)).toHaveCount(1);
    await page.goBack();
    await link(page, "All lessons").click();
    await expect(link(page, "Last value 3 of 3 done")).toBeVisible();
    await expect(link(page, /^Up next Hidden single in a box/)).toBeVisible();

    await server.start();
    await page.reload();
    await sent(page);
    const laptop = await newDevice();
    await openAs(laptop, "Ada");
    await visit(laptop, "/sudoku/learn");
    await expect(laptop.getByText("Lessons finished: 1 of 74")).toBeVisible();
  },
);

test("a lesson's puzzle counts although its outcome card never loads", async ({ page }) => {
  await page.route("**/LessonOutcome*", () => {});
  await page.goto("/sudoku/learn/last-value/puzzle");
  await button(page, "Play this puzzle").click();
  await page.getByRole("timer").waitFor();
  await solveOnPage(page);
  const stored = async () => (await (await page.request.get("/api/course")).json()).lessons;
  await expect.poll(stored).toMatchObject({ "last-value": { puzzle: 1 } });
});

test("what was missed comes back the next day, and goes once it is found", async ({ page }) => {
  await page.goto("/sudoku/learn/last-value/practice");
  await button(page, "Where to look").click();
  await button(page, "Show the step").click();
  await link(page, "Back").click();
  await expect(page.getByRole("img", { name: "Comes back later" })).toBeVisible();
  await expect(link(page, /^Once more/)).toHaveCount(0);

  await page.clock.setSystemTime(Date.now() + 24 * 3_600_000);
  await page.reload();
  await link(page, /^Once more Last value/).click();
  await findLastValue(page);
  await link(page, "Back").click();
  await expect(link(page, /^Up next/)).toBeVisible();
  await expect(link(page, /^Once more/)).toHaveCount(0);
});

test("a review opens after the game, shows its slip and pause, and leads to a lesson", async ({
  page,
}) => {
  const [puzzle] = PUZZLES["hidden-single-line"];
  const solution = solve(puzzle);
  const [{ row, col, digit }] = findSteps(puzzle, "hidden-single-box")[0].placements;
  await page.clock.install();
  await page.goto(`/sudoku/open?puzzle=${puzzle.replaceAll(".", "0")}`);
  await enter(page, row * 9 + col, (digit % 9) + 1);
  await page.keyboard.press(solution[row * 9 + col]);
  await synced(page);
  const game = new URL(page.url()).pathname;
  await visit(page, game.replace("game", "review"));
  await expect(page.getByText("A review opens once the game is over.")).toBeVisible();

  await visit(page, game);
  await cell(page, 0).click();
  await page.clock.runFor(50_000);
  await button(page, "Game menu").click();
  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await link(page, "Review this game").click();
  await button(page, "Go through the game").click();
  await expect(page.getByText(`row ${row + 1}, column ${col + 1}`)).toBeVisible();
  await expect(cell(page, row * 9 + col)).toHaveAccessibleName(/wrong/);
  await button(page, "Next moment").click();
  await expect(page.getByRole("heading", { name: /^A pause of 0:5\d/ })).toBeVisible();
  await expect(page.locator(".placement")).toHaveCount(1);
  const { y: lesson } = await link(page, /^Take this lesson next/).boundingBox();
  expect(lesson).toBeLessThan(
    (await page.getByRole("heading", { name: "Moments" }).boundingBox()).y,
  );
  await link(page, "Go to the lesson").click();
  await expect(button(page, "Show me")).toBeVisible();
  await link(page, "Back").click();
  await expect(page).toHaveURL(/review/);
});

test("an expert's colours and links are out of sight until asked for, undo, and sync", async ({
  page,
  newDevice,
}) => {
  await register(page, "Ada");
  await visit(page, `/sudoku/open?puzzle=${PUZZLES["x-chain"][0].replaceAll(".", "0")}`);
  const [first, second] = blanksOf(await boardOf(page));
  await expect(button(page, "Draw")).toHaveCount(0);
  await button(page, "Game menu").click();
  await button(page, "Board settings").click();
  await button(page, "Expert").click();
  await button(page, "Close").click();

  await button(page, "Colour").click();
  await cell(page, first).click();
  for (const colour of ["Red", "Blue"]) await button(page, colour).click();
  await button(page, "Auto notes").click();
  await button(page, "Draw").click();
  const noteIn = (index) => page.locator(`[data-spot^="${index},"]`).first();
  await noteIn(first).click();
  await noteIn(second).click();
  await page.emulateMedia({ colorScheme: "dark" });
  const swatches = await page
    .locator(".pen i")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor.match(/\d+/g)));
  const gaps = swatches.flatMap((a, at) =>
    swatches.slice(at + 1).map((b) => Math.hypot(...a.map((part, index) => part - b[index]))),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(60);
  await button(page, "Green").click();
  await cell(page, second).dispatchEvent("click");
  await page.keyboard.press((await noteIn(second).getAttribute("data-spot")).at(-1));
  await button(page, "Clear the drawing").click();
  await expect(page.locator(".drawn-link")).toHaveCount(0);
  await expect(cell(page, first)).toHaveAccessibleName(/Red, Blue/);
  await button(page, "Undo").click();
  await synced(page);

  const laptop = await newDevice();
  await openAs(laptop, "Ada");
  await visit(laptop, new URL(page.url()).pathname);
  await expect(cell(laptop, first)).toHaveAccessibleName(/Red, Blue/);
  await expect(laptop.getByRole("listitem")).toHaveText([
    /Strong link: \d in row/,
    /Green: \d in row/,
  ]);
});

test("a lesson on clues opens by its address, shows its working, and gives practice", async ({
  page,
}) => {
  await page.goto("/sudoku/learn/arrow-sum");
  await expect(words(page)).toContainText("Three cells of an arrow");
  await button(page, "Show me").click();
  await expect(words(page)).toContainText("Look at the arrow");
  await button(page, "Next").click();
  await expect(words(page)).toContainText(/\d \+ \d = \d/);

  await page.goto("/sudoku/learn/clue-single");
  await button(page, "Show me").click();
  await button(page, "Next").click();
  await expect(words(page)).toContainText("The green cell is on the big side of the sign");

  await page.goto("/sudoku/learn/thermo-room/practice");
  await button(page, "Where to look").click();
  await button(page, "Show the step").click();
  await expect(words(page)).toContainText(/thermometer|bulb/);
  await expect(page.locator(".unit.base")).toHaveCount(1);
});

test("the first lessons open with pictures to tap, and go on with no notation", async ({
  page,
}) => {
  await page.goto("/sudoku/learn/rules");
  await button(page, "sun").click();
  await expect(page.locator(".clash")).toHaveCount(2);
  await button(page, "apple").click();
  await page.getByText("That’s it!").waitFor();
  await button(page, "Next").click();
  await button(page, "fish").click();
  await button(page, "Next").click();
  await button(page, "Show me").click();
  await button(page, "Next").click();
  await expect(page.locator(".placement")).toHaveCount(1);
  await expect(words(page)).toHaveText(/^Only\s+is missing in the yellow box\.$/);

  await visit(page, "/sudoku/learn/sees");
  await button(page, "Row 1, column 2, empty").click();
  await expect(page.locator(".clash")).toHaveCount(2);
  await button(page, "Row 2, column 2, empty").click();
  await page.getByText("That’s it!").waitFor();
});
