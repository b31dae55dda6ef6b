import { button, endRun, entries, link, pacmanScore, records, signUp } from "./support/player.ts";
import { handInRun, register } from "./support/runs.ts";
import { expect, test } from "./support/test.ts";

const turnsOf = async (page) =>
  (await records(page, "runs"))[0].inputs.map(([, direction]) => direction);

async function startPlaying(page) {
  await page.goto("/pacman");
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

  await page.goto("/rank");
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
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await button(page, "On-screen pad").tap();
    await button(page, "Left").tap();
    await expect.poll(async () => (await turnsOf(page)).at(-1)).toBe("left");
  });
});

test("a gamepad steers, and losing the focus pauses", async ({ page }) => {
  await startPlaying(page);
  await page.evaluate(
    () => (navigator.getGamepads = () => [null, { axes: [0.9, 0.1], buttons: [] }]),
  );
  await expect.poll(() => turnsOf(page)).toContain("right");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
});

test("practice opens the stages reached, and is not ranked", async ({ page }) => {
  await handInRun(page.request, await register(page.request, "Ada"), { levels: 2, thenLose: true });
  await page.goto("/play");
  await expect(button(page, /^1-4/)).toBeDisabled();
  await button(page, /^1-3/).click();
  await expect(page.locator(".hud")).toContainText("1-3");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  await button(page, "End the game").click();
  await expect.poll(() => records(page, "runs")).toEqual([]);
  expect(await records(page, "results")).toEqual([]);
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
