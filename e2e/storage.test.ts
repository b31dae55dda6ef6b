import { upgradeGame } from "ninedots-sudoku/game";
import { button, cell, entries, link, pacmanScore, records, signUp } from "./support/player.ts";
import { synced } from "./support/player.ts";
import { fixtureOf, restore } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

test("an open tab lets a later version migrate the storage", async ({ page, context }) => {
  await page.goto("/menu");
  await button(page, /^Beginner/).waitFor();
  const later = await context.newPage();
  await later.goto("/healthz");
  const reloaded = page.waitForEvent("load");
  const outcome = await later.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("ninedots", 1000);
        opening.onblocked = () => resolve("blocked");
        opening.onupgradeneeded = () => resolve(opening.transaction.abort() ?? "free");
      }),
  );
  expect(outcome).toBe("free");
  await reloaded;
  await expect(button(page, /^Beginner/)).toBeVisible();
});

for (const version of [1, 2])
  test(`version ${version} of the browser's storage opens whole`, async ({ page }) => {
    const fixture = fixtureOf(version);
    await page.goto("/healthz");
    await page.evaluate(restore, fixture);

    await page.goto("/menu");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await link(page, /^59 blanks/).click();
    await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 9");
    await expect(cell(page, 3)).toHaveAccessibleName("Row 1, column 4, empty, notes 6");
    await expect(cell(page, 7)).toHaveAccessibleName("Row 1, column 8, empty, Green");
    await expect(cell(page, 37)).toHaveText("7");
    // They had written corner notes and coloured cells, but never drawn.
    await expect(page.locator(".segments button")).toHaveText([
      "Digit",
      "Notes",
      "Corner",
      "Colour",
    ]);
    await button(page, "Redo").click();
    await expect(button(page, "Auto notes")).toHaveAttribute("aria-pressed", "true");
    for (let move = 0; move < 5; move++) await button(page, "Undo").click();
    await expect(cell(page, 4)).toHaveAccessibleName("Row 1, column 5, empty, corner notes 1");

    await page.goto("/pacman");
    await link(page, /^Continue/).click();
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
    await expect
      .poll(() => pacmanScore(page))
      .toBe(fixture.stores.runs.records.find(({ ended }) => !ended).score);

    await page.goto("/leaderboards/pacman?view=local");
    await link(page, /^Watch the replay/).click();
    await page.getByRole("slider").press("End");
    await expect
      .poll(() => pacmanScore(page))
      .toBe(fixture.stores.runs.records.find(({ ended }) => ended).score);

    // The results that were waiting still reach the server.
    await signUp(page, "Ada");
    for (const board of ["sudoku-beginner", "pacman"]) {
      await page.goto(`/leaderboards/${board}`);
      await expect(entries(page)).toHaveText([/Ada/]);
    }
    await button(page, "Mine").click();
    await expect(page.getByRole("listitem")).toHaveCount(1);
  });

test("version 3 opens with a pupil's assignments, and needs no server for them", async ({
  page,
}) => {
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/healthz");
  await page.evaluate(restore, fixtureOf(3));
  await page.goto("/");
  await expect(button(page, "Start Ghosts")).toBeVisible();
  await expect(page.getByRole("img", { name: "1 of 2 done" })).toBeVisible();
  await button(page, "Continue Monday").click();
  await expect(page.getByRole("heading", { name: "Monday" })).toBeVisible();
  await expect(cell(page, 2)).toHaveAccessibleName("Row 1, column 3, 9");
  expect(await records(page, "outbox")).toMatchObject([{ body: { index: 0 } }]);
});

test("version 4 opens with a guest's progress in the course", async ({ page }) => {
  await page.goto("/healthz");
  await page.evaluate(restore, fixtureOf(4));
  await page.goto("/sudoku/learn");
  await expect(link(page, "The rules 1 of 3 done")).toBeVisible();
  await expect
    .poll(async () => (await (await page.request.get("/api/course")).json()).lessons)
    .toMatchObject({ rules: { example: 1 } });
});

/** The same runs as version 4 stored them. */
function asVersion4({ mode: { type, track, draft, code, ...fields }, ...run }) {
  const kind = { issued: "issued", daily: "issued", offline: "offline" }[type] ?? "practice";
  const trial = (track || draft) && { track, draft };
  return { ...run, ...fields, kind, trial, origin: code && { type, code } };
}

for (const version of [4, 5])
  test(`version ${version} opens with a paused run of each mode`, async ({ page }) => {
    const fixture = { ...fixtureOf(5), version };
    const { runs } = fixture.stores;
    if (version === 4) runs.records = runs.records.map(asVersion4);
    await page.goto("/healthz");
    await page.evaluate(restore, fixture);
    await page.goto("/pacman");
    await expect(link(page, /^Continue/).locator(".badge")).toHaveText([
      "Ranked",
      "Daily Pacman",
      "Score counts",
      "Practice",
      /race/i,
      "Garden",
      /test/i,
      "Challenge",
    ]);
  });

test("version 1's unsent moves and deletions meet the server's copies after the upgrade", async ({
  page,
}) => {
  const fixture = fixtureOf(1);
  const [solved, running] = fixture.stores.games.records;
  await page.request.post("/api/guest");
  for (const { id, game } of [solved, running]) {
    const data = {
      baseRevision: 0,
      game: upgradeGame({ ...game, status: "playing", moves: game.moves.slice(0, 1) }),
    };
    await page.request.patch(`/api/sudoku/logs/${id}`, { data });
  }
  solved.deleted = true;
  const moves = [...running.game.moves, { type: "digit", cells: [80], digit: 1 }];
  fixture.localStorage[`ninedots.unsaved.${running.id}`] = JSON.stringify({
    ...running.game,
    moves,
  });
  await page.goto("/healthz");
  await page.evaluate(restore, fixture);

  await page.goto(`/sudoku/game/${running.id}`);
  await expect(cell(page, 2)).toHaveText("9");
  await expect(cell(page, 80)).toHaveText("1");
  await synced(page, 1);
  const { changes } = await (await page.request.get("/api/sudoku/logs")).json();
  const logs = Object.fromEntries(changes.map(({ id, game }) => [id, game?.log.length]));
  expect(logs).toEqual({ [running.id]: moves.length });
});

test("what version 1 had yet to send of a game with a log stands, and Undo works", async ({
  page,
}) => {
  const fixture = fixtureOf(1);
  const running = fixture.stores.games.records[1];
  const { player } = await (await page.request.post("/api/guest")).json();
  const log = [2, 3].map((cell) => {
    const move = { type: "digit", cells: [cell], digit: 1 };
    return { id: `${cell}`, by: "laptop", at: 1000 + cell, ms: 0, move };
  });
  await page.request.patch(`/api/sudoku/logs/${running.id}`, {
    data: { baseRevision: 0, game: { ...running.game, version: 2, log } },
  });
  const [{ revision, number }] = (await (await page.request.get("/api/sudoku/logs")).json())
    .changes;
  // That app had been given the log as look-alike moves, and made one more.
  const moves = [...log.map(({ move }) => move), { type: "digit", cells: [2], digit: 9 }];
  const game = { ...running.game, moves };
  const seen = { player: `${player.id}@${player.createdAt}`, revision, number };
  fixture.stores.games.records = [{ ...running, game, dirty: true, synced: seen }];
  await page.goto("/healthz");
  await page.evaluate(restore, fixture);

  await page.goto(`/sudoku/game/${running.id}`);
  await cell(page, 2).waitFor();
  await synced(page);
  await expect(cell(page, 2)).toHaveText("9");
  for (let move = 0; move < 2; move++) await button(page, "Undo").click();
  await expect(cell(page, 2)).toHaveText("1");
  await expect(cell(page, 3)).toHaveText("");
});

test("moves that a page was closed on never go to another player's copy of the game", async ({
  page,
}) => {
  const fixture = fixtureOf(2);
  const { id, game } = fixture.stores.games.records.find(({ game }) => game.status === "playing");
  const move = { type: "digit", cells: [80], digit: 1 };
  const log = [...game.log, { id: "last", by: "tab", at: game.updatedAt + 1000, ms: 0, move }];
  const key = "ninedots.unsaved.closed-tab";
  fixture.localStorage[key] = JSON.stringify({ ...game, log, owner: "7@1" });
  await page.goto("/healthz");
  await page.evaluate(restore, fixture);

  await page.goto(`/sudoku/game/${id}`);
  await page.waitForFunction((key) => !(key in localStorage), key);
  expect(JSON.stringify(await records(page, "games"))).not.toContain('"last"');
});
