import {
  button,
  endRun,
  entries,
  link,
  pacmanScore,
  records,
  signUp,
  visit,
} from "./support/player.ts";
import { putRecords } from "./support/records.ts";
import { handInRun, register } from "./support/runs.ts";
import { expect, test } from "./support/test.ts";

const turnsOf = async (page) =>
  (await records(page, "runs"))[0].inputs.map(([, direction]) => direction);

async function startPlaying(page) {
  await visit(page, "/pacman");
  await button(page, "New game").click();
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
}

test("a player plays, follows, finds their name in red, opens the profile and watches a replay", async ({
  page,
  request,
}) => {
  const captain = await handInRun(request, await register(request, "Bob"));
  await signUp(page, "Ada");
  await startPlaying(page);
  await page.keyboard.press("p");
  await endRun(page);
  await expect(page.getByText("Ranked on the leaderboard.")).toBeVisible();
  const score = await pacmanScore(page);

  await visit(page, "/rank");
  await button(page, "Follow Bob").click();
  await expect(entries(page).first()).toContainText((captain.score + score).toLocaleString("en"));
  await expect(entries(page).last()).toContainText("You");
  await expect(page.getByText("Ada", { exact: true })).toHaveCSS("color", "rgb(179, 32, 47)");
  await expect(link(page, "Share on Facebook")).toHaveAttribute(
    "href",
    /^https:\/\/www\.facebook\.com\/sharer.*%2Frank$/,
  );
  await button(page, /^Filters/).click();
  await page.getByRole("switch", { name: "Verified only" }).click();
  await expect(page.getByText("Checked", { exact: true })).toHaveCount(1);

  await link(page, "My team").click();
  await expect(page.getByRole("listitem").first()).toContainText("Bob");
  await link(page, "Watch the replay: Bob").click();
  await button(page, "8×").click();
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await page.getByRole("slider").press("End");
  await expect.poll(() => pacmanScore(page)).toBe(captain.score);
  await expect(button(page, "Play")).toBeVisible();
  await page.getByRole("slider").press("Home");
  await expect.poll(() => pacmanScore(page)).toBe(0);
});

test("a tab closed mid-run resumes paused, with nothing lost", async ({ page, context }) => {
  await signUp(page, "Ada");
  await startPlaying(page);
  await page.keyboard.down("ArrowUp");
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(60);
  const score = await pacmanScore(page);
  await page.close({ runBeforeUnload: true });

  const again = await context.newPage();
  await again.goto("/pacman");
  await link(again, /^Continue/).click();
  await expect(again.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect.poll(() => pacmanScore(again)).toBeGreaterThanOrEqual(score);
  await endRun(again);
  await link(again, "Leaderboard").click();
  await expect(entries(again)).toHaveText([/Ada.*Verified/]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a swipe steers before the finger lifts, and so does the pad", async ({ page, context }) => {
    await startPlaying(page);
    const cdp = await context.newCDPSession(page);
    const touch = (type, x, y) =>
      cdp.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y }] : [] });
    await touch("touchStart", 100, 400);
    await touch("touchMove", 160, 400);
    await expect.poll(() => turnsOf(page)).toContain("right");
    await touch("touchEnd");

    // A second finger rests far to the right, and trembles while the first swipes left.
    const fingers = (type, x, restY) =>
      cdp.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [
          { id: 1, x, y: 400 },
          { id: 2, x: 370, y: restY },
        ],
      });
    await fingers("touchStart", 200, 400);
    for (let step = 1; step <= 6; step++)
      await fingers("touchMove", 200 - step * 20, 400 + (step % 2));
    await touch("touchEnd");
    await touch("touchStart", 100, 400);
    await touch("touchMove", 160, 400);
    await touch("touchEnd");
    // Only turning back is possible wherever Pacman has got to.
    await expect.poll(() => turnsOf(page)).toEqual(["right", "left", "right"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await button(page, "On-screen pad").tap();
    await button(page, "Left").tap();
    await expect.poll(async () => (await turnsOf(page)).at(-1)).toBe("left");
  });
});

test("a gamepad starts, steers, pauses and plays again, and losing the focus pauses", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [{ pressed: false }] };
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, [null, window.pad]);
  });
  const hold = async (pressed) => {
    await page.evaluate((pressed) => {
      window.pad.buttons[0].pressed = pressed;
      window.polls = 0;
      // A timer reads the pad too, every 30 ms, and frames may run ahead of it.
      return new Promise((resolve) => setTimeout(resolve, 40));
    }, pressed);
    await page.waitForFunction(() => window.polls > 2);
  };
  const paused = page.getByRole("heading", { name: "Paused" });
  await page.goto("/pacman");
  await hold(false);
  // Still held as the game opens, which must not pause it.
  await hold(true);
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await hold(false);
  await page.evaluate(() => (window.pad.axes = [0.9, 0.1]));
  await expect.poll(() => turnsOf(page)).toContain("right");
  await hold(true);
  await expect(paused).toBeVisible();
  await button(page, "Carry on").click();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(paused).toBeVisible();

  await endRun(page);
  await expect(button(page, "Play again")).toBeVisible();
  await hold(false);
  await hold(true);
  await expect(page.locator(".banner")).toContainText("Ready");
});

test("keys start a game, pause it after a click on Sound, and steer through a pause", async ({
  page,
}) => {
  await page.goto("/pacman");
  await button(page, "New game").waitFor();
  await page.keyboard.press("Enter");
  await button(page, "Sound").click();
  await page.keyboard.press("Space");
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("Space");
  await expect.poll(() => turnsOf(page)).toEqual(["right"]);
});

test("paused runs say what they are, open their stages, and can be discarded", async ({ page }) => {
  await register(page.request, "Ada");
  const calls = [];
  await page.route("**/api/pacman/runs{,/*/abandon}", async (route) => {
    calls.push(route.request().url().split("/").at(-1));
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, setup: { ...json.setup, reserve: 2 } } });
  });
  const rows = page.getByRole("list", { name: "Paused games" }).getByRole("listitem");
  await page.goto("/pacman");
  for (let game = 0; game < 2; game++) {
    await button(page, "New game").click();
    await link(page, "Back").click();
    await expect(rows).toHaveText([/Ranked.*With 2 reserve lives/]);
  }
  expect(calls).toEqual(["runs", "abandon", "runs"]);

  const [run] = await records(page, "runs");
  const played = { ...run, setup: { seed: 1, rules: 1 }, inputs: [[1, "up"]] };
  await putRecords(page, "runs", [
    {
      ...played,
      id: "a",
      startedAt: 3,
      mode: { type: "practice" },
      level: 2,
      setup: { seed: 1, rules: 99 },
    },
    {
      ...played,
      id: "b",
      startedAt: 2,
      mode: { ...run.mode, type: "daily", day: "2027-01-01" },
      level: 3,
    },
    { ...played, id: "c", startedAt: 1, mode: { ...run.mode, expiresAt: 1 }, level: 4 },
  ]);
  await page.reload();
  await expect(rows).toHaveText([/Ranked/, /Practice/, /Daily Pacman/, /Expired, unranked/]);
  await button(page, "Discard: Ranked").click();
  await button(page, /^Discard: Expired/).click();
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(rows).toHaveText([/Practice/, /Daily Pacman/]);
  await expect.poll(() => calls.length).toBe(5);
  await expect(button(page, /^1-4/)).toBeEnabled();
  await expect(button(page, /^1-5/)).toHaveCount(0);

  await link(page, /Practice/).click();
  await expect(page.getByText("A newer version of Ninedots saved this.")).toBeVisible();
});

test("a replay shows that it loads, can be asked for again, and follows the keys", async ({
  page,
  request,
}) => {
  const run = await handInRun(request, await register(request, "Bob"));
  const asked = page.waitForRequest("**/api/pacman/replays/*");
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  const json = { status: "error", code: "database-unavailable" };
  await page.route(
    "**/api/pacman/replays/*",
    (route) => failing.then(() => route.fulfill({ status: 503, json })),
    { times: 1 },
  );
  await page.goto(`/replays/${run.id}`);
  await asked;
  await expect(page.getByText("Loading the replay")).toBeVisible();
  fail();
  await button(page, "Try now").click();

  const position = page.getByRole("slider");
  await button(page, "2×").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowLeft"]) await position.press(key);
  await expect(position).toHaveAttribute("aria-valuetext", "0:05");
});

test("one's own replay can be shared once others can watch it", async ({ page, context }) => {
  await register(page.request, "Ada");
  await context.route("**/finish", (route) => route.abort());
  await startPlaying(page);
  await page.keyboard.press("p");
  await endRun(page);
  await link(page, "Replay").click();
  await expect(page.getByRole("slider")).toBeVisible();
  await expect(button(page, "Share")).toBeHidden();
  await context.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(button(page, "Share")).toBeVisible();

  const daily = await (
    await page.request.post("/api/pacman/runs", {
      data: { mode: "daily", rules: 2, device: crypto.randomUUID() },
    })
  ).json();
  const ended = {
    id: daily.id,
    setup: daily.setup,
    mode: { type: "daily", day: daily.day },
    inputs: [],
    ticks: 1,
  };
  // Even one tick is refused until it could have been played.
  const finish = () =>
    page.request.post(`/api/pacman/runs/${daily.id}/finish`, { data: { inputs: [], ticks: 1 } });
  await expect.poll(async () => (await finish()).ok()).toBe(true);
  await putRecords(page, "runs", [{ ...(await records(page, "runs"))[0], ...ended }]);
  await putRecords(page, "results", [{ ...(await records(page, "results"))[0], id: daily.id }]);
  const answered = page.waitForResponse("**/api/pacman/replays/*");
  await page.goto(`/replays/${daily.id}`);
  expect(await (await answered).json()).toMatchObject({ code: "replay-hidden" });
  await expect(page.getByRole("slider")).toBeVisible();
  await expect(button(page, "Share")).toBeHidden();
});

test("practice opens the stages reached, and is not ranked", async ({ page }) => {
  await handInRun(page.request, await register(page.request, "Ada"), { levels: 2, thenLose: true });
  await page.goto("/play");
  await expect(button(page, /^1-4/)).toHaveCount(0);
  await button(page, /^1-3/).click();
  await expect(page.locator(".hud")).toContainText("1-3");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  const [{ id, setup }] = await records(page, "runs");
  await button(page, "End the game").click();
  await expect.poll(() => records(page, "runs")).toEqual([]);
  expect(await records(page, "results")).not.toContainEqual(expect.objectContaining({ id }));
  await expect(page.getByText("Practice is not recorded.")).toBeVisible();

  await page.keyboard.press("Space");
  await expect(page.locator(".banner")).toContainText("1-3");
  expect((await records(page, "runs"))[0].setup.seed).not.toBe(setup.seed);
});

test("a leaderboard pages through everyone, and shows the viewer's rank from the start", async ({
  page,
  request,
}) => {
  await register(page.request, "Ada");
  await page.request.put("/user/score", { data: { level: 1, score: 1 } });
  for (let rival = 1; rival <= 52; rival++) {
    await request.post("/api/signout");
    await register(request, `Rival${rival}`);
    await request.put("/user/score", { data: { level: 1, score: 100 + rival } });
  }
  await page.goto("/rank");
  await expect(page.getByText("Your rank: 53")).toBeVisible();
  await expect(entries(page)).toHaveCount(51);
  await button(page, "Show more").click();
  await expect(entries(page)).toHaveCount(53);
  await button(page, /^Filters/).click();
  await page.getByRole("switch", { name: "Include self-reported" }).click();
  await expect(page.getByText("No one is here yet.")).toBeVisible();
});
