import {
  blanksOf,
  button,
  cell,
  endRun,
  enter,
  entries,
  installed,
  link,
  pacmanScore,
  PASSWORD,
  records,
  signIn,
  signUp,
  solveOnPage,
  solveRanked,
  startLevel,
  synced,
  visit,
} from "./support/player.ts";
import { rebuild } from "./support/release.ts";
import { expect, test } from "./support/test.ts";

const exportOf = async (page) => (await page.request.get("/api/account/export")).json();

test("results earned offline arrive once, even when the first reply is lost", async ({
  page,
  context,
  server,
}) => {
  await signUp(page, "Ada");
  await installed(page);
  const cdp = await context.newCDPSession(page);
  expect((await cdp.send("Page.getAppManifest")).manifest.name).toBe("Ninedots");
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  // The network is up and only the server is gone, which navigator.onLine cannot tell.
  await server.stop();
  await page.reload();
  await expect(button(page, "Offline")).toBeVisible();
  await button(page, "New game").click();
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  await endRun(page);
  await expect(page.getByText("Waiting to be sent.")).toBeVisible();

  await context.setOffline(true);
  await startLevel(page);
  await solveRanked(page);
  await link(page, "Leaderboard").click();
  await expect(page.getByRole("listitem")).toHaveText([/Waiting to be sent.*0:\d\d/]);
  await expect(button(page, "2 waiting")).toBeVisible();

  let sendings = 0;
  await context.route("**/api/sudoku/results", async (route) => {
    if (++sendings > 1) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await server.start();
  await context.setOffline(false);
  // Chromium sends no such event to a page that loaded during an emulated outage, and the app's
  // own next try may be half a minute off.
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(entries(page)).toHaveText([/Ada/]);
  await expect(button(page, /waiting/)).toBeHidden();
  expect(sendings).toBe(2);
  expect((await exportOf(page)).sudokuResults).toHaveLength(1);
  await visit(page, "/leaderboards/pacman");
  await expect(entries(page)).toHaveText([/Ada.*Checked/]);
});

test("a waiting result goes only to the account that earned it", async ({ page, context }) => {
  await signUp(page, "Ada");
  await startLevel(page);
  await context.route("**/api/sudoku/results", (route) => route.abort());
  await solveRanked(page);

  // An open app would answer the missing cookie with a new guest's, racing the sign-up below.
  await page.goto("about:blank");
  await context.clearCookies();
  await context.unrouteAll();
  await page.request.post("/user/register", {
    data: { name: "Bob", email: "bob@example.com", password: PASSWORD, confirmPassword: PASSWORD },
  });
  await page.goto("/settings");
  await expect(page.getByRole("heading", { name: "Bob" })).toBeVisible();
  expect(await exportOf(page)).toMatchObject({ sudokuResults: [], sudokuGames: [] });
  await button(page, "Sign out").click();
  await expect(page.getByText("You are playing as a guest")).toBeVisible();
  expect(await records(page, "outbox")).toHaveLength(1);

  await signIn(page, "Ada");
  await visit(page, "/leaderboards/sudoku-beginner");
  await expect(entries(page)).toHaveText([/Ada/]);
});

test("a closed tab resumes with its notes, undo history and time", async ({ page, context }) => {
  const [first, second] = blanksOf(await startLevel(page));
  await expect(page.getByRole("timer")).toHaveText(/0:0[3-9]/);
  await enter(page, first, "Shift+Digit4");
  await enter(page, second, "Shift+Digit7");
  await expect(cell(page, second)).toHaveText("7");
  await page.close({ runBeforeUnload: true });

  const again = await context.newPage();
  await again.goto("/");
  await link(again, /^Continue/).click();
  expect((await again.getByRole("timer").innerText()).trim() >= "0:03").toBe(true);
  await expect(cell(again, second)).toHaveAccessibleName(/notes 7/);
  await button(again, "Undo").click();
  await expect(cell(again, second)).toHaveText("");
  await expect(cell(again, first)).toHaveAccessibleName(/notes 4/);
});

test("moves that the database has not taken yet outlast the page", async ({ page }) => {
  const [blank] = blanksOf(await startLevel(page));
  // A transaction that never ends holds up every save, as a slow disk would.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("ninedots").onsuccess = ({ target }) => {
          const games = target.result.transaction("games", "readwrite").objectStore("games");
          const stall = () => (games.count().onsuccess = stall);
          resolve(void stall());
        };
      }),
  );
  await enter(page, blank, 5);
  await expect(cell(page, blank)).toHaveText("5");
  await page.reload();
  await expect(cell(page, blank)).toHaveText("5");
});

test("two tabs keep each other's moves", async ({ page, context }) => {
  const blanks = blanksOf(await startLevel(page)).slice(0, 6);
  const other = await context.newPage();
  await other.goto(page.url());
  for (let pair = 0; pair < 6; pair += 2) {
    await Promise.all([
      enter(page, blanks[pair], "Shift+Digit1"),
      enter(other, blanks[pair + 1], "Shift+Digit2"),
    ]);
  }
  for (const tab of [page, other]) {
    for (const [turn, index] of blanks.entries())
      await expect(cell(tab, index)).toHaveText(String((turn % 2) + 1));
  }

  // They share one clock, rather than each adding its own time.
  await expect(page.getByRole("timer")).toHaveText(/0:0[6-9]|0:[1-5]\d/);
  const [{ game }] = await records(page, "games");
  expect(game.ms).toBeLessThanOrEqual(Date.now() - game.createdAt + 1000);
});

test(
  "a new version waits until the game is left and the player agrees",
  { tag: "@slow" },
  async ({ page, server }) => {
    await startLevel(page);
    await installed(page);
    await page.evaluate(() => (window.sameVisit = true));

    await rebuild(server);
    // The player comes back to the app.
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
    await expect(page.getByText("A new version is ready.")).toBeHidden();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await link(page, "Back").click();
    await button(page, "Update").click();
    await expect(page.getByText("Close your other Ninedots tabs first")).toBeVisible();
    expect(await page.evaluate(() => window.sameVisit)).toBe(true);
    await other.close();

    await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
    await expect(page.getByRole("heading", { name: "In progress" })).toBeVisible();
    await expect(page.getByText("A new version is ready.")).toBeHidden();
  },
);

test("over plain HTTP, an open app outlasts a rebuilt server and a stopped one", async ({
  page,
  server,
}) => {
  const warmed = page.waitForEvent("requestfinished", (sent) =>
    /texts\.en\.teacher/.test(sent.url()),
  );
  await page.goto(`http://arcade.test:${server.port}/menu`);
  await startLevel(page);
  await warmed;
  await page.evaluate(() => (window.sameVisit = true));
  await rebuild(server);
  await button(page, "Hint").click();
  await expect(page.getByText(/^Look /).first()).toBeVisible();

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await link(page, "Back").click();
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  await server.stop();
  await link(page, "Pacman").click();
  await expect(button(page, "New game")).toBeVisible();
  expect(await page.evaluate(() => window.sameVisit)).toBe(true);
});

test.describe("when a script cannot be had", () => {
  test.use({ serviceWorkers: "block" });

  test("the app stays, or says that it did not load", async ({ page, server }) => {
    for (const missing of ["index-*.js", "texts.*", "sudoku-*.js"]) {
      await page.route(`**/assets/${missing}`, (route) => route.abort());
      await page.goto("/menu");
      await expect(page.getByText("This page did not load.")).toBeVisible();
      await page.unrouteAll();
    }
    await button(page, "Try now").click();
    await button(page, /^Beginner/).click();
    await expect(page.getByRole("grid")).toBeVisible();

    await server.stop();
    await button(page, "Hint").click();
    await expect(page.getByText("This page did not load.")).toBeVisible();
    await expect(page.getByRole("group", { name: "Number pad" })).toBeVisible();
    await expect(page.getByText("Unranked")).toBeHidden();
    await link(page, "Back").click();
    await link(page, "Pacman").click();
    await expect(page.getByText("The server cannot be reached")).toBeVisible();
    await expect(button(page, /^Beginner/)).toBeVisible();

    await server.start();
    await link(page, "Pacman").click();
    await expect(button(page, "New game")).toBeVisible();
  });

  test("a game that has begun is played to its win", async ({ page, server }) => {
    await startLevel(page);
    await server.stop();
    await button(page, "Game menu").click();
    await button(page, "Board settings").click();
    await expect(page.getByRole("switch").first()).toBeVisible();
    await page.keyboard.press("Escape");
    await solveOnPage(page);
    await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  });
});

test("a guest's game comes back after the browser has cleared all but its cookies", async ({
  page,
}) => {
  const puzzle = await startLevel(page);
  await enter(page, blanksOf(puzzle)[0], 5);
  await synced(page);
  const address = page.url();
  await page.goto("/healthz");
  await page.evaluate(() => (localStorage.clear(), void indexedDB.deleteDatabase("ninedots")));
  await page.goto(address);
  await expect(cell(page, blanksOf(puzzle)[0])).toHaveText("5");
});
