import { readFileSync } from "node:fs";
import { generate } from "ninedots-sudoku";
import {
  blanksOf,
  boardOf,
  button,
  cell,
  endRun,
  enter,
  installed,
  link,
  pacmanScore,
  records,
  register,
  solveRanked,
  startLevel,
  visit,
} from "./support/player.ts";
import { laterRelease } from "./support/release.ts";
import { test } from "./support/static-host.ts";
import { expect } from "./support/test.ts";

const FIXTURE = "e2e/fixtures/player-file-1.json";
const NEEDS_SERVER =
  /^offline|sign in|sign up|account|online|leaderboard|team|play together|in a room|class\b|server|arcade|reminder/im;

/** The requests that fail, or go anywhere but into the site's folder. */
function strayRequests(context, folder) {
  const stray = [];
  context.on("request", (sent) => {
    if (/^http/.test(sent.url()) && !sent.url().startsWith(folder)) stray.push(sent.url());
  });
  context.on("requestfailed", (sent) => {
    // Those of a page that is being left are called off.
    if (!/ERR_ABORTED/.test(sent.failure().errorText)) stray.push(`failed: ${sent.url()}`);
  });
  return stray;
}

async function playPacman(page) {
  await visit(page, "/pacman");
  await button(page, "New game").click();
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  await endRun(page);
  await link(page, "Scores").last().waitFor();
}

const openFile = (page, buffer) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer });

test("under a sub-path, a site installs, plays both games offline and takes an update", async ({
  page,
  context,
  host,
}) => {
  host.addSite("school/games");
  const stray = strayRequests(context, `${host.url}/school/games/`);
  await page.goto("/school/games/");
  await installed(page);
  const cdp = await context.newCDPSession(page);
  const { manifest } = await cdp.send("Page.getAppManifest");
  expect([manifest.startUrl, manifest.scope]).toEqual(Array(2).fill(`${host.url}/school/games/`));
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const puzzle = await startLevel(page);
  await page.reload();
  expect(await boardOf(page)).toBe(puzzle);

  await context.setOffline(true);
  await page.reload();
  await solveRanked(page);
  await expect(page.getByText("New badge")).toBeVisible();
  await playPacman(page);
  await visit(page, "/leaderboards/sudoku-beginner");
  await expect(page.getByRole("listitem")).toHaveText([/0:\d\d/]);

  await context.setOffline(false);
  await startLevel(page);
  host.addSite("school/games", { command: laterRelease() });
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);
  await expect(page.getByText("A new version is ready.")).toBeHidden();
  await link(page, "Back").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(page.getByRole("heading", { name: "In progress" })).toBeVisible();
  expect(await page.locator("script[type=module]").getAttribute("src")).toMatch(/-.{8}2\.js$/);
  expect([...stray, ...host.missing]).toEqual([]);
});

test("no page of a site offers what needs a server", async ({ page, context, host }) => {
  host.addSite("games", { flags: ["--base", "/games/"] });
  const stray = strayRequests(context, `${host.url}/games/`);
  await page.goto("/games/");
  const [waiting, seen] = [["#/"], new Set()];
  for (const address of waiting) {
    // One of each sort will do.
    const sort = address.replace(/(trials|learn|leaderboards)\/.+/, "$1/one");
    if (seen.has(sort)) continue;
    seen.add(sort);
    await visit(page, address.slice(1));
    await page.locator("main h1").first().waitFor({ state: "attached" });
    if (address === "#/menu") await button(page, "More").click();
    if (address === "#/sudoku/worksheets") await page.getByText("QR codes").click();
    const text = await page.locator("#app").innerText();
    expect(text, address).not.toMatch(NEEDS_SERVER);
    expect(text, address).not.toContain("There is no such page");
    waiting.push(...(await page.$$eval("a[href^='#']", (all) => all.map(({ hash }) => hash))));
  }
  expect([...seen]).toEqual(expect.arrayContaining(["#/sudoku/scan", "#/badges", "#/settings"]));
  expect([...stray, ...host.missing]).toEqual([]);
});

test("two sites on one origin keep apart, one inside the other too", async ({ page, host }) => {
  host.addSite("games");
  host.addSite("games/2b");
  host.write("games/news.html", "<title>News</title>");
  await page.goto("/games/#/menu");
  await installed(page);
  await startLevel(page);
  await visit(page, "/settings");
  await button(page, "Dark").click();

  await page.goto("/games/2b/#/menu");
  await button(page, /^Beginner/).waitFor();
  await expect(page.locator("html")).not.toHaveAttribute("data-theme", "dark");
  expect(await records(page, "games", "ninedots@/games/2b/")).toEqual([]);
  await page.evaluate(async () => {
    window.installNow?.();
    while (!navigator.serviceWorker.controller.scriptURL.includes("/2b/"))
      await new Promise(requestAnimationFrame);
  });
  await page.goto("/games/news.html");
  await expect(page).toHaveTitle("News");

  await page.context().setOffline(true);
  await page.goto("/games/index.html?from=mail#/menu");
  await expect(page.getByRole("heading", { name: "In progress" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a puzzle and a maze are shared in the link itself", async ({ page, host, newDevice }) => {
  host.addSite("games");
  const friend = await newDevice();
  for (const seed of [1, 2]) {
    const { puzzle } = generate({ level: "easy", seed });
    await friend.goto(`${host.url}/games/#/sudoku/open?puzzle=${puzzle}`);
    await expect.poll(() => boardOf(friend)).toBe(puzzle.replaceAll(".", "0"));
  }

  await page.goto("/games/#/pacman/mazes");
  await link(page, "New maze").click();
  await button(page, "Share").click();
  await page.getByLabel("Its name").fill("<b>100% ēars?/#</b>");
  await page.getByRole("dialog").getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("heading", { name: "<b>100% ēars?/#</b>" }).waitFor();
  await friend.goto(page.url());
  await friend.getByRole("heading", { name: "<b>100% ēars?/#</b>" }).waitFor();
  await friend.locator("main .primary").click();
  await friend.keyboard.down("ArrowLeft");
  await expect(friend).toHaveURL(/#\/pacman\/run\//);
  await friend.goto(page.url().slice(0, -1));
  await expect(friend.getByRole("heading")).toHaveText("There is no such maze.");
});

test("a player's file takes all that is theirs to another device", async ({
  page,
  host,
  newDevice,
}) => {
  host.addSite("games");
  await page.goto("/games/");
  await startLevel(page);
  await solveRanked(page);
  const [blank] = blanksOf(await startLevel(page, "Easy"));
  await enter(page, blank, "Shift+Digit4");
  await playPacman(page);
  await visit(page, "/pacman/mazes");
  await link(page, "New maze").click();
  await button(page, "Test run").click();
  await button(page, "Pause").waitFor();
  const crossedOut = ["ninedots@/games/.crossed-out", '{"version":1,"keys":["a 0 6"]}'];
  await page.evaluate((item) => localStorage.setItem(...item), crossedOut);
  await page.goto("/games/index.html#/settings");
  await button(page, "Dark").click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save to a file").click(),
  ]);
  const file = readFileSync(await saved.path());

  const other = await newDevice();
  await other.goto(`${host.url}/games/#/settings`);
  for (let time = 0; time < 2; time++) {
    await openFile(other, file);
    await expect(other.getByText("Opened: 2 Sudokus and 2 results.")).toBeVisible();
  }
  const [again] = await Promise.all([
    other.waitForEvent("download"),
    button(other, "Save to a file").click(),
  ]);
  expect(JSON.parse(readFileSync(await again.path()))).toEqual(JSON.parse(file));
  expect(JSON.parse(file).crossedOut).toEqual(["a 0 6"]);
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(other, "Light").click();
  await openFile(other, file);
  await expect(other.getByText("Opened:")).toBeVisible();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "light");
  await visit(other, "/");
  await link(other, /^Continue.*Easy/).click();
  await expect(cell(other, blank)).toHaveAccessibleName(/notes 4/);
});

test("an arcade opens a file of version 1 unranked, and a bad one changes nothing", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ baseURL: server.url });
  await register(page, "Ada");
  const text = readFileSync(FIXTURE, "utf8");
  const changed = (change) => JSON.stringify({ ...JSON.parse(text), ...change });
  const { games, runs, results, mazes } = JSON.parse(text);
  for (const [bad, cause] of [
    [changed({ version: 2 }), "from a later version"],
    [text.slice(0, -200), "is damaged"],
    [changed({ draft: "12x" }), "is damaged"],
    ["Dear diary", "not a file from"],
    [changed({ runs: [...runs, { ...runs[0], inputs: [[9, 99]] }] }), "is damaged"],
  ]) {
    await openFile(page, Buffer.from(bad));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  for (const store of ["games", "results", "runs"]) expect(await records(page, store)).toEqual([]);

  // As Notepad saves it.
  await openFile(page, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`));
  await expect(page.getByText("They are not ranked here.")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const kept = await records(page, "results");
  expect(kept.map(({ reason }) => reason)).toEqual(results.map(() => "brought"));
  expect(await records(page, "runs")).toHaveLength(runs.length);
  const exported = async () => (await page.request.get("/api/account/export")).json();
  await expect.poll(async () => (await exported()).sudokuGames).toHaveLength(games.length);

  await visit(page, "/");
  await link(page, /^Continue.*Easy/).click();
  await solveRanked(page);
  const reasons = async () => (await records(page, "results")).map(({ reason }) => reason).sort();
  await expect.poll(reasons).toEqual(["assisted", "brought", "brought"]);
  await visit(page, "/settings");
  const rows = mazes[0].rows.with(1, mazes[0].rows[1].replace(".", " "));
  const cleared = { tiles: rows.join(""), inputs: [], ticks: 900 };
  await openFile(
    page,
    Buffer.from(changed({ mazes: [{ ...mazes[0], name: "Ring", rows, cleared }] })),
  );
  await expect(page.getByText("They are not ranked here.")).toBeVisible();
  await visit(page, "/pacman/mazes");
  await expect(link(page, /^Untitled/)).toBeVisible();
  await link(page, /^Ring/).click();
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Clear your maze yourself");
  await visit(page, "/leaderboards/sudoku-beginner");
  await expect(page.locator(".empty")).toBeVisible();
});
