import { PUZZLES } from "../packages/sudoku/src/course/puzzles.ts";
import { findSteps, generate, solve } from "ninedots-sudoku";
import {
  boardOf,
  button,
  cell,
  enter,
  link,
  installed,
  REFERENCE,
  REFERENCE_LINE,
  visit,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

/** One clue away from the puzzle known as Easter Monster. No technique finds its first step. */
const BEYOND = "100000002090400050006000700050903000000020000000850040700000600030009080002000001";

const words = (page) => page.getByRole("region", { name: "Explanation" });

test("a hint names a slip first, then gives a step away bit by bit, offline", async ({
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
  await button(page, "Erase").click();

  await enter(page, 2, "Shift+Digit1");
  await button(page, "Hint").click();
  await expect(words(page)).toContainText("missing from your notes in r1c3");
  await button(page, "Reset those notes").click();

  await button(page, "Hint").click();
  await expect(words(page)).toContainText(/Look in box \d/);
  await button(page, "Which technique?").click();
  await expect(words(page).getByRole("heading")).toContainText(/hidden single/i);
  await expect(page.locator(".placement")).toHaveCount(0);
  await button(page, "Show why").click();
  await expect(page.locator(".placement")).toHaveCount(1);
  // The second tap would land on the number pad.
  await button(page, "Fill it in").dblclick({ position: { x: 100, y: 8 }, delay: 30 });

  const placed = [...(await boardOf(page))].flatMap((digit, index) =>
    digit === REFERENCE_LINE[index] ? [] : [[index, digit]],
  );
  expect(placed).toHaveLength(1);
  expect(solve(REFERENCE_LINE)[placed[0][0]]).toBe(placed[0][1]);
});

test("hints alone lead through a maniac puzzle", { tag: "@slow" }, async ({ page }) => {
  const { puzzle, solution } = generate({ level: "maniac", seed: 1 });
  await page.goto(`/sudoku/open?puzzle=${puzzle.replaceAll(".", "0")}`);
  await button(page, "Hint").click();
  while (true) {
    await button(page, "Which technique?").waitFor();
    for (let press = 0; press < 2; press++) await page.keyboard.press("h");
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
  await visit(page, "/sudoku/solver");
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
  expect(await boardOf(page)).toBe(REFERENCE_LINE);
  const hardest = button(page, /^Hardest step/);
  const name = (await hardest.innerText()).replace("Hardest step: ", "");
  await hardest.click();
  await expect(words(page).getByRole("heading")).toContainText(name);
  await button(page, "Overview").click();
  await words(page).getByRole("listitem").first().click();
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
  await button(page, "Next step").click();
  expect(await boardOf(page)).not.toBe(REFERENCE_LINE);
  await button(page, "Previous step").click();
  expect(await boardOf(page)).toBe(REFERENCE_LINE);
  await page.getByRole("slider").press("End");
  expect(await boardOf(page)).toBe(solve(REFERENCE_LINE));

  await page.getByRole("slider").press("Home");
  await button(page, "Solution").click();
  expect(await boardOf(page)).toBe(solve(REFERENCE_LINE));
  await button(page, "Play this puzzle").click();
  await expect(page.getByRole("timer")).toBeVisible();
});

test("the solver walks a chain a link at a time, and keeps its place through a lesson", async ({
  page,
}) => {
  await visit(page, "/sudoku/solver");
  await page.getByRole("grid").waitFor();
  await page.keyboard.type(PUZZLES["xy-chain"][2].replaceAll(".", "0"));
  await button(page, "Solve").click();
  await expect(words(page)).toContainText("Rating 6.3");
  await button(page, /^Hardest step/).click();
  const heading = words(page).getByRole("heading");
  await expect(heading).toContainText(/1 \/ \d+$/);
  // Raters take another way, and would score this step above the whole puzzle.
  await expect(heading).not.toContainText("6.6");
  const drawn = () => page.locator(".drawing path").count();
  const atFirst = await drawn();
  for (const turn of [2, 3]) {
    await button(page, "Next step").click();
    await expect(heading).toContainText(`${turn} / `);
  }
  expect(await drawn()).toBeGreaterThan(atFirst);

  await link(page, "Go to the lesson").click();
  await button(page, "Show me").waitFor();
  await link(page, "Back").click();
  await expect(heading).toContainText(/^\s*XY-Chain.*3 \/ /i);
});

test("a long hint can be cancelled, and the next one still comes", async ({ page }) => {
  await page.goto(`/sudoku/open?puzzle=${BEYOND}`);
  // The worker's answer is held back, so that it is still thinking on any machine.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call) {
      if (call.m !== "hint") return post.call(this, call);
      Worker.prototype.postMessage = post;
      window.thinker = "at work";
      this.terminate = () => {
        Worker.prototype.terminate.call(this);
        window.thinker = "ended";
      };
    };
  });
  await button(page, "Hint").click();
  await expect(words(page)).toContainText("Thinking");
  await page.waitForFunction(() => window.thinker === "at work");
  await button(page, "Cancel").click();
  await page.waitForFunction(() => window.thinker === "ended");
  await enter(page, 1, (solve(BEYOND)[1] % 9) + 1);
  await button(page, "Hint").click();
  await expect(words(page)).toContainText("The digit in r1c2 is wrong");
});

test("practice takes any instance, and shows its verdict on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  let board, singles, other;
  do {
    await page.goto("/sudoku/learn/hidden-single-box/practice");
    board = await boardOf(page);
    singles = findSteps(board, "hidden-single-box").map(
      ({ placements: [{ row, col }] }) => row * 9 + col,
    );
    other = [...board].findIndex((digit, index) => digit === "0" && !singles.includes(index));
  } while (singles.length < 2 || other < 0);
  const solution = solve(board);

  await cell(page, other).click();
  await expect(page.locator(".more")).toBeVisible();
  await words(page).evaluate((panel) => panel.scrollTo(0, 999));
  await enter(page, other, (solution[other] % 9) + 1);
  await expect(page.getByText("Not that one.")).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press(solution[other]);
  await expect(words(page)).toContainText("True, but this technique does not give it.");
  const last = singles.at(-1);
  await enter(page, last, solution[last]);
  await expect(words(page)).toContainText("That’s it!");
  await expect(words(page)).toContainText(`r${Math.floor(last / 9) + 1}c${(last % 9) + 1}`);
});

test("where the techniques run out, a digit is revealed as that, and the steps go on", async ({
  page,
}) => {
  await page.goto(`/sudoku/open?puzzle=${BEYOND}`);
  await button(page, "Hint").click();
  await button(page, "Reveal one digit").click();
  await expect(page.getByText(/^Revealed, not worked out/)).toBeVisible();
  const added = [...(await boardOf(page))].flatMap((digit, index) =>
    digit === BEYOND[index] ? [] : digit === solve(BEYOND)[index],
  );
  expect(added).toEqual([true]);

  await visit(page, "/sudoku/solver");
  await page.getByRole("grid").waitFor();
  await page.keyboard.type(BEYOND);
  await button(page, "Solve").click();
  await expect(words(page)).toContainText("some of its steps need more", { timeout: 90_000 });
  await button(page, "Step by step").click();
  await expect(words(page).getByRole("heading")).toHaveText("A revealed digit", {
    timeout: 90_000,
  });
  await page.getByRole("slider").press("End");
  expect(await boardOf(page)).toBe(solve(BEYOND));
});
