import { textOf, variantOf } from "ninedots-sudoku/game";
import { VariantReader } from "ninedots-sudoku/variants";
import { rightMoves } from "../src/server/testing/rooms.ts";
import { axeFindings } from "./support/axe.ts";
import { followHints } from "./support/hints.ts";
import { boardOf, button, cell, chooseBoard, enter, link, openAs } from "./support/player.ts";
import { records, register, startLevel, synced, visit } from "./support/player.ts";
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
  await page.context().route("https://sudokupad.app/**", (route) => route.fulfill({ body: "" }));
  const [pad] = await Promise.all([
    page.waitForEvent("popup"),
    button(page, "Open in SudokuPad").tap(),
  ]);
  await pad.waitForURL(/sudokupad/);
  const reader = new VariantReader();
  const [sent] = [...reader.push(pad.url()), ...reader.end()];
  expect(variantOf(sent.puzzle)).toMatchObject({ title: "Up-hill <b>", author: "Ada" });
  await pad.close();
  await link(page, /^Hand it out to .?Owls/).tap();
  await expect(page.getByRole("status").filter({ hasText: /^1 puzzle/ })).toBeVisible();
  await expect(page.getByLabel("Title")).toHaveValue("Up-hill <b>");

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

test("clues load only with a puzzle that has them, and a broken one is a conflict", async ({
  page,
  context,
}) => {
  const loaded = [];
  context.on(
    "request",
    (sent) => /setters|Rules|clues/.test(sent.url()) && loaded.push(sent.url()),
  );
  await startLevel(page);
  await visit(page, "/menu");
  await button(page, "Other kinds").tap();
  await expect(button(page, "Thermo")).toHaveCount(0);
  await button(page, "Lines, dots").tap();
  await button(page, "Thermo").tap();
  expect(loaded).toEqual([]);

  await open(page, {
    size: 4,
    givens: "........21434321",
    clues: [{ rule: "thermo", cells: [0, 1, 2, 3] }],
  });
  await chooseBoard(page, /^Standard/);
  // No digit repeats.
  await enter(page, 0, 3);
  await enter(page, 2, 1);
  await expect(cell(page, 2)).toHaveAccessibleName(/1, conflict, thermometer from its bulb/);
  expect(loaded.join()).toContain("setters");
});

test("a hint leaves its dot in sight, and the rule says that dots may be missing", async ({
  page,
}) => {
  const clues = [{ rule: "black-dot", cells: [0, 1] }];
  await open(page, { size: 4, givens: "1.34341221434321", clues });
  await button(page, "Black dot").tap();
  await expect(page.getByRole("dialog")).toContainText("Not every dot is shown.");
  await button(page, "Close").tap();
  async function dot() {
    const { x, y, height } = await cell(page, 1).boundingBox();
    return page.screenshot({ clip: { x, y: y + height / 2 - 1, width: 4, height: 2 } });
  }
  const plain = await dot();
  await button(page, "Hint").tap();
  await button(page, "Show why").tap();
  await page.locator(".drawing .placement").waitFor();
  expect(await dot()).toEqual(plain);
});

async function fillIn(page, puzzle) {
  for (const move of rightMoves(puzzle)) await enter(page, move.cell, move.digit);
}

test(
  "a kind with clues follows to another device, and works on its board, in an assignment and in a room",
  { tag: "@slow" },
  async ({ page, newDevice }) => {
    const hasSigns = (device) =>
      expect(device.getByRole("gridcell", { name: /greater than/ }).first()).toBeVisible();
    // Each step has a device of its own, which has not met a clue yet.
    async function deviceOf(name) {
      const device = await newDevice();
      await openAs(device, name);
      return device;
    }
    await register(page, "Ada");
    await visit(page, "/menu");
    for (const name of ["Other kinds", "Lines, dots", "Greater than", /^Easy/])
      await button(page, name).tap();
    await hasSigns(page);
    await synced(page);
    const [{ game }] = await records(page, "games");

    const laptop = await deviceOf("Ada");
    await visit(laptop, new URL(page.url()).pathname);
    await hasSigns(laptop);
    await cell(laptop, 0).click();
    // Slowly enough to be ranked.
    await laptop.waitForTimeout(5000);
    await fillIn(laptop, game.puzzle);
    await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
    await visit(page, "/leaderboards/sudoku-greater-easy");
    await expect(page.getByRole("list", { name: "Leaderboard" })).toContainText("Ada");

    const club = { name: "Owls", kind: "club" };
    const { id, code } = await (await page.request.post("/api/groups", { data: club })).json();
    const bob = await newDevice();
    await register(bob, "Bob");
    await bob.request.post("/api/groups/join", { data: { code } });
    await visit(page, `/groups/${id}/assign`);
    await page.getByRole("combobox", { name: /^Kind/ }).selectOption("greater");
    await page.getByLabel("How many").fill("1");
    await button(page, "Hand out").tap();
    const row = page.getByRole("listitem").filter({ hasText: "Bob" });
    await expect(row).toContainText("Not started");
    const assignment = new URL(page.url()).pathname;
    await visit(bob, assignment);
    await button(bob, /^Start/).click();
    await hasSigns(bob);
    await fillIn(bob, (await records(bob, "games"))[0].game.puzzle);
    await expect(row).toContainText("Finished");
    await page.reload();
    await row.getByRole("link").tap();
    await hasSigns(page);

    const race = { mode: "race", kind: "greater", level: "easy" };
    const room = await (await page.request.post("/api/rooms", { data: race })).json();
    const guest = await newDevice();
    await guest.goto(`/live/${room.code}`);
    await guest.getByLabel("Nickname").fill("Cy");
    await button(guest, "Join").click();
    await button(guest, "Room").waitFor();
    await visit(page, `/live/${room.code}`);
    await button(page, "Start").tap();
    await hasSigns(guest);
    const round = await (await page.request.get(`/api/rooms/${room.code}`)).json();
    await fillIn(guest, round.puzzle);
    await expect(guest.getByText("Solved! You are number 1")).toBeVisible();
  },
);
