import {
  blanksOf,
  boardOf,
  button,
  cell,
  endRun,
  enter,
  entries,
  link,
  openAs,
  pacmanScore,
  records,
  register,
  solveOnPage,
  synced,
  visit,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

async function startDaily(page, game) {
  await visit(page, "/");
  await button(page, `Play Daily ${game}`).click();
  await button(page, "Start").click();
}

test("two accounts get one daily Sudoku, and both times are on its board", async ({
  page,
  context,
  newDevice,
  server,
}) => {
  await page.goto("/daily");
  await expect(page.getByText("You need an account to take part.")).toBeVisible();

  const puzzles = [];
  const times = [];
  const other = await newDevice();
  for (const [device, name] of [
    [page, "Ada"],
    [other, "Bob"],
  ]) {
    await register(device, name);
    await startDaily(device, "Sudoku");
    puzzles.push(await boardOf(device));
    await expect(button(device, /Hint|Check|Pause/)).toHaveCount(0);
    server.sql("update daily_attempts set started_at = started_at - 60000 where state = 'open'");
    await solveOnPage(device);
    await expect(device.getByText("Ranked on the leaderboard.")).toBeVisible();
    times.push(await device.locator(".final-figure").innerText());
  }
  expect(puzzles[1]).toBe(puzzles[0]);

  await link(page, "Leaderboard").click();
  await expect(entries(page).filter({ hasText: "Ada" })).toContainText(times[0]);
  await expect(entries(page).filter({ hasText: "Bob" })).toContainText(times[1]);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await link(page, "Home").click();
  await expect(page.getByText("Streak: 1")).toBeVisible();
  await expect(button(page, "Play Daily Sudoku")).toBeHidden();
  await button(page, "Share my result").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(new RegExp(`Sudoku .*${times[0]}\n.*Streak: 1\nhttp.*/daily$`));
});

test("a daily Sudoku solved too fast is said to be unranked", async ({ page, server }) => {
  await register(page, "Ada");
  await startDaily(page, "Sudoku");
  await boardOf(page);
  // However slow this machine is, the attempt has taken no time.
  server.sql("update daily_attempts set started_at = started_at + 3600000");
  await solveOnPage(page);
  await expect(page.getByText("It took less than 0.3 seconds a blank.")).toBeVisible();
  await link(page, "Daily challenges").click();
  await expect(page.getByText("Too fast to be ranked")).toBeVisible();
});

test("a daily attempt moves to another device, and giving up ends it", async ({
  page,
  newDevice,
}) => {
  await register(page, "Ada");
  await startDaily(page, "Sudoku");
  const [blank] = blanksOf(await boardOf(page));
  await enter(page, blank, 5);
  await synced(page);

  const laptop = await newDevice();
  await openAs(laptop, "Ada");
  await visit(laptop, "/daily/sudoku");
  await button(laptop, "Continue Daily Sudoku").click();
  await expect(cell(laptop, blank)).toHaveText("5");
  await button(laptop, "Game menu").click();
  await button(laptop, "Give up").click();
  await laptop.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await link(laptop, "Daily challenges").click();
  await expect(link(laptop, "Attempt over")).toBeVisible();
});

test("the daily Pacman has a board of its own, and is refused to a second device", async ({
  page,
  newDevice,
}) => {
  await register(page, "Ada");
  await startDaily(page, "Pacman");
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  expect((await records(page, "runs"))[0].setup.mazes).toHaveLength(10);

  const laptop = await newDevice();
  await openAs(laptop, "Ada");
  await visit(laptop, "/");
  await button(laptop, "Continue Daily Pacman").click();
  await expect(laptop.getByText("begun on another device")).toBeVisible();

  // Midnight passes.
  await page.route("**/api/daily", async (route) => {
    const overview = await (await route.fetch()).json();
    const pacman = { ...overview.pacman, state: "new", runId: null };
    await route.fulfill({ json: { ...overview, day: "2999-01-01", pacman } });
  });
  await page.goto("/");
  await link(page, "Finish yesterday’s Pacman").click();
  await page.unrouteAll({ behavior: "ignoreErrors" });

  await endRun(page);
  await link(page, "Leaderboard").click();
  await expect(page).toHaveURL(/pacman-daily\?day=\d{4}-\d\d-\d\d$/);
  await expect(entries(page)).toHaveText([/Ada.*Verified/]);
});
