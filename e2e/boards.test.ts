import {
  blanksOf,
  boardOf,
  button,
  cell,
  enter,
  entries,
  link,
  PASSWORD,
  register,
  solveOnPage,
  visit,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const [YESTERDAY, TODAY] = ["2027-03-10", "2027-03-11"];

async function startDaily(page) {
  await visit(page, "/daily");
  await button(page, "Play Daily Sudoku").click();
  await button(page, "Start").click();
  return boardOf(page);
}

/** Restarts the server in UTC, at noon on a day. */
async function moveServerClock(server, day) {
  const ms = Date.parse(`${day}T12:00Z`) - Date.now();
  const shift = `const now = Date.now; Date.now = () => now() + ${ms};`;
  await server.stop();
  server.env = {
    NINEDOTS_TIMEZONE: "UTC",
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shift)}`,
  };
  await server.start();
}

test(
  "a daily that is finished offline and after midnight is on its own day's board, at one time",
  { tag: "@slow" },
  async ({ page, context, server }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await moveServerClock(server, YESTERDAY);
    await register(page, "Ada");
    await startDaily(page);
    await context.route("**/api/**", (route) => route.abort());
    await solveOnPage(page);
    await expect(
      page.getByText("The clock runs until the server has your solution."),
    ).toBeVisible();

    await moveServerClock(server, TODAY);
    await context.unrouteAll();
    await expect(page.getByText("Ranked on the leaderboard.")).toBeVisible();
    const time = await page.locator(".final-figure").innerText();
    expect(time).toMatch(/^2[34]:/);
    await link(page, "Leaderboard").click();
    await expect(entries(page)).toHaveText([new RegExp(`Ada.*${time}`)]);
    await button(page, "Copy link").click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain(`day=${YESTERDAY}`);
    await link(page, "Sudoku").click();
    await expect(link(page, /^Daily Sudoku/)).toContainText(time);
  },
);

test(
  "the calendar outlasts a failed request, follows the day, and remembers a past day's Sudoku",
  { tag: "@slow" },
  async ({ page, context, server }) => {
    await moveServerClock(server, YESTERDAY);
    await register(page, "Ada");
    await visit(page, "/daily");
    const today = page.locator("[aria-current=date]");
    await expect(today).toHaveText("10");
    await context.route("**/api/daily/calendar*", (route) => route.abort());
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(button(page, "Try now")).toBeVisible();
    await expect(today).toBeVisible();
    await context.unrouteAll();
    await moveServerClock(server, TODAY);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(today).toHaveText("11");

    async function openYesterday() {
      await visit(page, "/daily");
      await page.locator(".days button").nth(9).click();
      return page.getByRole("dialog").getByRole("listitem").first();
    }
    await (await openYesterday()).getByRole("button", { name: "Play" }).click();
    const [first] = blanksOf(await boardOf(page));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Daily Sudoku, \d/);
    await enter(page, first, 5);
    await (await openYesterday()).getByRole("button", { name: "Continue" }).click();
    await expect(cell(page, first)).toHaveText("5");
    await button(page, "Undo").click();
    await solveOnPage(page);
    await expect(await openYesterday()).toContainText(/Solved later, in \d/);
  },
);

test("a team forms by name, takes few rows at home, and its unplayed members have no medal", async ({
  page,
  request,
}) => {
  await register(page, "Ada");
  const { player } = await (await page.request.get("/api/me")).json();
  for (const name of ["Bob", "Cy", "Di", "Ed", "Flo"]) {
    const data = {
      name,
      email: `${name}@example.com`,
      password: PASSWORD,
      confirmPassword: PASSWORD,
    };
    await request.post("/user/register", { data });
    await request.put(`/api/team/following/${player.id}`);
  }
  await visit(page, "/profile");
  await page.getByLabel("A player’s name").fill("bob");
  await button(page, "Follow").click();
  await expect(button(page, "Unfollow")).toBeVisible();
  await expect(page.getByText("Self-reported scores are counted here.")).toBeVisible();

  await link(page, "Ranking").click();
  await expect(entries(page)).toHaveText(Array(6).fill(/Has not played yet/));
  await expect(entries(page).filter({ hasText: /Self-reported|Best|Last game/ })).toHaveCount(0);
  await expect(page.locator(".place-1")).toHaveCount(0);

  await link(page, "Home").click();
  await expect(page.getByRole("rowheader")).toHaveCount(3);
  await button(page, "Show all 5").click();
  await expect(page.getByRole("rowheader")).toHaveCount(5);
});

test("a board's filters outlast another level, and Back", async ({ page }) => {
  await register(page, "Ada");
  await visit(page, "/leaderboards/sudoku-easy");
  await button(page, "Filters").click();
  await page.getByRole("switch", { name: "My team" }).click();
  await expect(page).toHaveURL(/team=true/);
  await link(page, "Hard").click();
  await expect(page).toHaveURL(/sudoku-hard/);
  await link(page, "Home").click();
  await page.getByText("Today’s challenges").waitFor();
  const asked = page.waitForRequest(/leaderboards\/sudoku-hard\?.*team=true/);
  await page.goBack();
  await asked;
  await expect(button(page, "Filters 1")).toBeVisible();
});

test("a board that is left open shows a new finisher", async ({ page, request }) => {
  const watching = page.waitForResponse(/api\/topics/);
  await page.goto("/leaderboards/pacman?reported=true");
  await watching;
  const data = { name: "Bob", email: "b@example.com", password: PASSWORD };
  await request.post("/user/register", { data: { ...data, confirmPassword: PASSWORD } });
  await request.post("/user/score", { data: { level: 1, score: 4320 } });
  await expect(entries(page)).toHaveText([/Bob.*4,320/]);
});
