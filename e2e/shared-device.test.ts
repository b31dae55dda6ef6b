import {
  blanksOf,
  button,
  endRun,
  enter,
  link,
  pacmanScore,
  PASSWORD,
  records,
  register,
  solveOnPage,
  startLevel,
  synced,
  visit,
  showUserId,
} from "./support/player.ts";
import { handInRun } from "./support/runs.ts";
import { expect, test } from "./support/test.ts";

const savedGames = (page) => link(page, /^Beginner/);
const whoIs = async (page) => (await (await page.request.get("/api/me")).json()).player;

async function submitSignIn(page, name) {
  await visit(page, "/user/login?next=/menu");
  await page.getByLabel("Email or name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
}

for (const outage of ["the network is gone", "the server hangs"]) {
  test(`signing out is instant when ${outage}, and the next results are a guest's`, async ({
    page,
    context,
  }) => {
    await page.clock.install();
    const ada = await register(page, "Ada");
    await startLevel(page);
    await link(page, "Back").click();
    await link(page, "Me").click();
    await button(page, "Sign out").waitFor();
    const held = [];
    await context.route("**/api/**", (route) =>
      outage === "the server hangs" ? held.push(route) : route.abort(),
    );
    await button(page, "Sign out").click();
    await expect(page.getByText("You are playing as a guest")).toBeVisible({ timeout: 6000 });

    await link(page, "Sudoku").click();
    await button(page, /^Beginner/).click();
    await page.getByRole("grid").waitFor();
    await page.clock.fastForward("01:00");
    await solveOnPage(page);
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await page.reload();
    await expect
      .poll(() => records(page, "results"))
      .toMatchObject([{ owner: "guest", delivery: "sent" }]);
    expect(await whoIs(page)).toMatchObject({ guest: true });
    expect(
      (await (await page.request.get("/api/leaderboards/sudoku-beginner")).json()).entries,
    ).toEqual([]);
    const stolen = await page.request.get("/api/me", { headers: { cookie: ada.cookie } });
    expect((await stolen.json()).player).toBeNull();
  });
}

test("someone who signs in is asked whose the guest's games are, and the guest gets them back", async ({
  page,
  newDevice,
}) => {
  const laptop = await newDevice();
  await register(laptop, "Ada");
  await startLevel(page);
  await synced(page);
  const guest = await whoIs(page);

  await submitSignIn(page, "Ada");
  await expect(page.getByRole("dialog")).toContainText(
    "1 game was played on this device as a guest.",
  );
  await button(page, "No, leave them here").click();
  await button(page, /^Beginner/).waitFor();
  await expect(savedGames(page)).toHaveCount(0);
  expect((await (await laptop.request.get("/api/sudoku/logs")).json()).changes).toEqual([]);

  await link(page, "Me").click();
  await button(page, "Sign out").click();
  await link(page, "Sudoku").click();
  await expect(savedGames(page)).toHaveCount(1);
  await expect(await showUserId(page)).toHaveText(guest.handoverCode);
});

test("a form that was open before the guest played knows of their games", async ({
  page,
  context,
}) => {
  await page.goto("/user/register");
  await page.getByLabel("Password", { exact: true }).waitFor();
  await startLevel(await context.newPage());
  await expect(page.getByText("1 game was played on this device as a guest.")).toBeVisible();
});

test("a signed-in player gets no sign-up form, and other tabs follow a sign-out", async ({
  page,
  context,
}) => {
  await register(page, "Ada");
  const other = await context.newPage();
  await other.goto("/profile");
  await expect(other.getByText("Ada").first()).toBeVisible();
  await visit(page, "/user/register");
  await expect(page.getByText(/You are signed in as .Ada/)).toBeVisible();
  await expect(page.getByLabel("Email")).toBeHidden();
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Email")).toBeVisible();
  await expect(other).toHaveURL(/\/user\/login/);
  await expect(other.getByText("Ada")).toHaveCount(0);
});

test("a guest's paused run carries on after a sign-in in another tab", async ({
  page,
  context,
  newDevice,
}) => {
  await register(await newDevice(), "Ada");
  await visit(page, "/pacman");
  await button(page, "New game").click();
  await page.keyboard.down("ArrowLeft");
  await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
  await page.keyboard.press("p");
  const other = await context.newPage();
  await submitSignIn(other, "Ada");
  await button(other, "Yes, they are mine").click();
  await expect(other).toHaveURL(/\/menu$/);

  await page.bringToFront();
  await endRun(page);
  await expect.poll(() => records(page, "results")).toMatchObject([{ delivery: "sent" }]);
});

test("an account's results are on each of its devices, and a worse one is no best", async ({
  page,
  request,
}) => {
  await register(page, "Ada");
  await request.post("/user/login", { data: { email: "Ada", password: PASSWORD } });
  const best = await handInRun(request, (await whoIs(page)).id);
  const scores = [];
  for (const keys of [[], ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowUp"]]) {
    await visit(page, "/pacman");
    await button(page, "New game").click();
    await expect.poll(() => pacmanScore(page), { intervals: [50] }).toBeGreaterThan(0);
    for (const key of keys) await page.keyboard.press(key, { delay: 700 });
    await page.keyboard.press("p");
    await endRun(page);
    await expect(page.getByText("on the leaderboard")).toBeVisible();
    await expect(page.getByText("Your best yet!")).toBeHidden();
    scores.push(await pacmanScore(page));
  }
  await visit(page, "/leaderboards/pacman?view=local");
  const ranked = [best.score, ...scores.sort((a, b) => b - a)];
  await expect(page.locator("li .number")).toContainText(ranked.map((n) => n.toLocaleString("en")));
});

test("the handover card warns of unsent puzzles, and shows the new ID once the old is used", async ({
  page,
  context,
  request,
}) => {
  await enter(page, blanksOf(await startLevel(page))[0], 5);
  await synced(page);
  await context.route("**/api/**", (route) => route.abort());
  await page.keyboard.press("6");
  await link(page, "Back").click();
  await showUserId(page);
  await expect(page.getByText("1 puzzle has not reached the server yet.")).toBeVisible();
  await context.unrouteAll();
  await expect(page.getByText("has not reached the server")).toBeHidden();

  await expect(page.getByText("Your times and results stay here.")).toBeVisible();
  const code = await page.locator("code").innerText();
  await request.put("/menu/question", { data: { cookie: code } });
  await expect(page.locator("code")).not.toHaveText(code);
});
