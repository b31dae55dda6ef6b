import { solve } from "ninedots-sudoku";
import {
  blanksOf,
  boardOf,
  button,
  cell,
  enter,
  link,
  openAs,
  pauseSudoku,
  records,
  register,
  solveOnPage,
  startLevel,
  synced,
  visit,
} from "./support/player.ts";
import { expect, test as base } from "./support/test.ts";

/** Two devices of one account. */
const test = base.extend({
  devices: async ({ page, newDevice }, use) => {
    const laptop = await newDevice();
    await register(page, "Ada");
    await openAs(laptop, "Ada");
    await use([page, laptop]);
  },
});

const secondsOn = async (page) =>
  (await page.getByRole("timer").innerText()).split(":").reduce((sum, part) => sum * 60 + +part, 0);
const filledIn = async (page) => 81 - blanksOf(await boardOf(page)).length;

async function openOnBoth([phone, laptop]) {
  const puzzle = await startLevel(phone);
  await synced(phone);
  await visit(laptop, new URL(phone.url()).pathname);
  await laptop.getByRole("grid").waitFor();
  return { puzzle, blanks: blanksOf(puzzle), solution: solve(puzzle) };
}

async function setOffline(devices, offline) {
  for (const device of devices) await device.context().setOffline(offline);
}

test("moves made just before the tab closes reach a device that has the game open", async ({
  devices,
}) => {
  const [phone, laptop] = devices;
  const { blanks } = await openOnBoth(devices);
  for (const index of blanks.slice(0, 3)) await enter(phone, index, 5);
  await phone.close({ runBeforeUnload: true });
  for (const index of blanks.slice(0, 3)) await expect(cell(laptop, index)).toHaveText("5");
});

test("typing goes on undisturbed while moves land, and Undo takes back one's own", async ({
  devices,
}) => {
  const [phone, laptop] = devices;
  const { blanks } = await openOnBoth(devices);
  const [mine, theirs] = [blanks.slice(0, 12), blanks.slice(-3)];
  await button(phone, "Notes").click();
  await Promise.all([
    (async () => {
      for (const index of mine) {
        await enter(phone, index, 1);
        await phone.waitForTimeout(200);
      }
    })(),
    (async () => {
      for (const index of theirs.slice(1)) await enter(laptop, index, 2);
    })(),
  ]);
  await expect(cell(laptop, mine.at(-1))).toHaveAccessibleName(/notes 1/);
  await enter(laptop, theirs[0], 2);
  for (const index of theirs) await expect(cell(phone, index)).toHaveText("2");
  for (const index of mine) await expect(cell(phone, index)).toHaveAccessibleName(/notes 1/);
  await expect(cell(phone, mine.at(-1))).toHaveAttribute("aria-selected", "true");
  await expect(button(phone, "Notes")).toHaveAttribute("aria-pressed", "true");

  await button(phone, "Undo").click();
  await expect(cell(laptop, mine.at(-1))).not.toHaveAccessibleName(/notes/);
  await expect(cell(phone, theirs[0])).toHaveText("2");
});

test(
  "digits of the daily entered offline on two devices make one board",
  { tag: "@slow" },
  async ({ devices }) => {
    const [phone, laptop] = devices;
    for (const device of devices) {
      await visit(device, "/daily");
      await button(
        device,
        device === phone ? "Play Daily Sudoku" : "Continue Daily Sudoku",
      ).click();
      if (device === phone) await button(phone, "Start").click();
      await device.getByRole("grid").waitFor();
    }
    const blanks = blanksOf(await boardOf(phone));
    await setOffline(devices, true);
    for (const index of blanks.slice(0, 10)) await enter(phone, index, 5);
    await enter(laptop, blanks[10], 5);
    await setOffline([laptop], false);
    await synced(laptop);
    await setOffline([phone], false);
    await link(phone, "Back").click();
    await button(phone, /^Continue/).click();
    for (const device of devices)
      await expect.poll(() => filledIn(device)).toBe(81 - blanks.length + 11);
    await synced(phone, 1);
  },
);

test("a game left open on one device counts no time while it is played on another", async ({
  devices,
}) => {
  const [phone, laptop] = devices;
  await laptop.clock.install();
  const { blanks } = await openOnBoth(devices);
  // Cut off, the laptop cannot know that it should stop its clock.
  await setOffline([laptop], true);
  await enter(phone, blanks[0], 5);
  await pauseSudoku(phone);
  const played = await secondsOn(phone);
  await laptop.clock.fastForward("10:00");
  await expect.poll(() => secondsOn(laptop)).toBeGreaterThanOrEqual(600);

  await setOffline([laptop], false);
  await expect(cell(laptop, blanks[0])).toHaveText("5");
  await laptop.clock.fastForward("10:00");
  await synced(laptop);
  await phone.reload();
  for (const device of devices) await expect.poll(() => secondsOn(device)).toBe(played);
});

test("a pause on one device stops the clock of one that was left alone", async ({ devices }) => {
  const [phone, laptop] = devices;
  await laptop.clock.install();
  await openOnBoth(devices);
  await setOffline([laptop], true);
  await expect.poll(() => secondsOn(phone)).toBeGreaterThan(0);
  await pauseSudoku(phone);
  const played = await secondsOn(phone);
  await laptop.clock.fastForward("01:13");
  await synced(phone);
  await setOffline([laptop], false);
  await expect.poll(() => secondsOn(laptop)).toBe(played);
  await link(laptop, "Back").click();
  await synced(laptop);
  await phone.reload();
  await expect.poll(() => secondsOn(phone)).toBe(played);
});

test(
  "time that is played offline on two devices in turn adds up",
  { tag: "@slow" },
  async ({ devices }) => {
    for (const device of devices) await device.clock.install();
    const { blanks } = await openOnBoth(devices);
    await setOffline(devices, true);
    for (const device of devices) await pauseSudoku(device);
    for (const [index, device] of devices.entries()) {
      await device.clock.fastForward(index * 600_000);
      await device.keyboard.press("p");
      await device.clock.fastForward(index ? "02:00" : "03:00");
      await enter(device, blanks[index], 5);
      await pauseSudoku(device);
    }
    await setOffline(devices, false);
    const minutesOn = async (device) => Math.floor((await secondsOn(device)) / 60);
    for (const device of devices) await expect.poll(() => minutesOn(device)).toBe(5);
  },
);

test(
  "a deleted game stays gone where it is open, and where a tab was closed on it",
  { tag: "@slow" },
  async ({ devices }) => {
    const [phone] = devices;
    const { blanks } = await openOnBoth(devices);
    const window = await phone.context().newPage();
    await window.goto(phone.url());
    await enter(window, blanks[0], 5);
    await window.close({ runBeforeUnload: true });

    const menu = await phone.context().newPage();
    await menu.goto("/menu");
    await button(menu, "Delete Beginner").click();
    await button(menu, "Delete").click();
    for (const device of devices) {
      await expect(device.getByRole("grid")).toBeHidden();
      await device.goto("/menu");
      await button(device, /^Beginner/).waitFor();
      await synced(device, 0);
    }
    const { changes } = await (await phone.request.get("/api/sudoku/logs")).json();
    expect(changes).toMatchObject([{ game: null }]);
  },
);

test("a game finished offline on two devices earns one ranked result", async ({ devices }) => {
  for (const device of devices) await device.clock.install();
  await openOnBoth(devices);
  await setOffline(devices, true);
  for (const [index, device] of devices.entries()) {
    await device.clock.fastForward(`0${index + 1}:00`);
    await solveOnPage(device);
  }
  for (const device of devices) {
    await setOffline([device], false);
    await expect.poll(() => records(device, "results")).toMatchObject([{ delivery: "sent" }]);
    await expect(device.getByText("Not ranked")).toBeHidden();
    await expect(device.locator(".final-figure")).toHaveText(/^1:/);
  }
  const exported = await (await devices[0].request.get("/api/account/export")).json();
  expect(exported.sudokuResults).toMatchObject([{ unrankedBecause: null }]);
});

test("the solver on one device unranks the game that runs on another", async ({ devices }) => {
  const [phone, laptop] = devices;
  await visit(laptop, "/sudoku/solver");
  const puzzle = await startLevel(phone);
  await synced(phone);
  await button(laptop, "Paste text").click();
  await laptop.getByRole("textbox").fill(puzzle);
  await button(laptop, "Read the puzzle").click();
  await button(laptop, "Solve").click();
  await button(laptop, "Use it anyway").click();
  await expect(phone.getByText("Unranked")).toBeVisible();
});

test("a game of a later version is left alone, and the player is told to update", async ({
  page,
}) => {
  const later = { id: crypto.randomUUID(), number: 1, revision: 1, game: { version: 99 } };
  await page.route("**/api/sudoku/logs?since=0", async (route) => {
    const reply = await (await route.fetch()).json();
    await route.fulfill({ json: { ...reply, changes: [later], cursor: 1 } });
  });
  await page.goto("/menu");
  await expect(page.getByText(/A newer version of Ninedots saved this/)).toBeVisible();
  await expect.poll(() => records(page, "cursors")).toMatchObject([{ cursor: 1, version: 5 }]);
  expect(await records(page, "games")).toEqual([]);
});
