import { textOf } from "ninedots-sudoku/game";
import { axeFindings } from "./support/axe.ts";
import { followHints } from "./support/hints.ts";
import { boardOf, button, cell, enter, link, records, register } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

const SOLUTION = "1234341221434321";
const open = (page, variant) =>
  page.goto(`/sudoku/open?puzzle=${encodeURIComponent(textOf(variant))}`);

async function dragFinger(page, cells) {
  const touch = await page.context().newCDPSession(page);
  for (const [at, index] of cells.entries()) {
    const { x, y, width } = await cell(page, index).boundingBox();
    await touch.send("Input.dispatchTouchEvent", {
      type: at === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: x + width / 2, y: y + width / 2 }],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function chooseClue(page, name) {
  await page.locator("[aria-haspopup=dialog]").tap();
  await button(page.getByRole("dialog"), name).click();
}

test("a puzzle is set on a phone, shared, handed out, and finished by hints", async ({
  page,
  newDevice,
}) => {
  await register(page, "Ada");
  await page.request.post("/api/groups", { data: { name: "Owls", kind: "class" } });
  await page.goto("/sudoku/enter?clues");
  await button(page, "Size and rules").tap();
  await page.getByRole("combobox").selectOption("4");
  await page.getByText("Title, author and rules in words").tap();
  await page.getByLabel("Title").fill("Up-hill <b>");
  await page.getByLabel("Author").fill("Ada");
  await button(page, "Close").tap();

  const verdict = page.locator(".verdict");
  await dragFinger(page, [0, 1, 3]);
  await expect(verdict).toContainText("Several solutions");
  await button(page, "Possible digits").tap();
  await expect(cell(page, 2)).toHaveText("3");
  await expect(cell(page, 4)).toHaveText("34");
  await button(page, "Possible digits").tap();

  await chooseClue(page, "Greater than");
  for (const index of [6, 5]) await cell(page, index).tap();
  await expect(verdict).toHaveText("No solution Cannot be met: Greater than, r2c3");
  await button(page, "Undo").tap();
  await cell(page, 4).tap();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+ArrowLeft");

  await chooseClue(page, "Little killer");
  for (const index of [0, 5]) await cell(page, index).tap();
  for (const figure of "10") await button(page, figure).tap();
  expect(await axeFindings(page)).toEqual([]);
  await page.reload();
  await button(page, "Digits").tap();
  await enter(page, 8, 2);
  await expect(verdict).toContainText(/One solution \w+ · Rating \d\.\d(?! or)/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await button(page, /^Share/).tap();
  const address = await page.getByRole("textbox").inputValue();
  await link(page, /^Hand it out to .?Owls/).tap();
  await expect(page.getByRole("status").filter({ hasText: /^1 puzzle/ })).toBeVisible();

  const friend = await newDevice();
  await friend.goto(address);
  await expect(friend.getByRole("heading", { name: "Up-hill <b>" })).toBeVisible();
  await expect(cell(friend, 5)).toHaveAccessibleName(/greater than r2c1, diagonal of 10/);
  await button(friend, "Thermometer").click();
  await expect(friend.getByRole("dialog")).toContainText("the digits rise from the bulb");
  await button(friend, "Close").click();
  expect(await followHints(friend)).toMatch(/thermometer/);
  expect(await boardOf(friend)).toBe(SOLUTION);
});

test("a drawn-only puzzle has no hints, goes by its setter's solution, and is on no board", async ({
  page,
}) => {
  const shapes = [{ kind: "line", points: [2.5, 1.5, 3.5, 1.5], colour: "#ff8800", width: 0.2 }];
  await open(page, {
    size: 4,
    givens: "123434..214343..",
    drawn: { shapes, solution: SOLUTION },
    text: "The orange line begins with an odd digit.",
  });
  await expect(cell(page, 6)).toHaveAccessibleName(/line through r2c3/);
  await button(page, "Its own rules: no hints").tap();
  await expect(page.getByRole("dialog")).toContainText("checked against the setter’s solution");
  await button(page, "Close").tap();
  await expect(button(page, "Hint")).toHaveCount(0);

  const fill = async (digits) => {
    for (const [at, index] of [6, 7, 14, 15].entries()) await enter(page, index, digits[at]);
  };
  await fill("2112");
  await expect(page.getByText(/^The board is full/)).toBeVisible();
  await fill("1221");
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  expect((await records(page, "results")).filter(({ board }) => board)).toEqual([]);
});
