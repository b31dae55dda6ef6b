import {
  blanksOf,
  boardOf,
  button,
  cell,
  endRun,
  enter,
  entries,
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
  showUserId,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const savedGames = (page) => link(page, /^Beginner/);

async function leaveGame(page, games = 1) {
  await link(page, "Back").click();
  await button(page, /^Beginner/).waitFor();
  await synced(page, games);
}

test("a game carries on, and is deleted, on another device of the account", async ({
  page,
  newDevice,
}) => {
  await signUp(page, "Ada");
  const [first, second] = blanksOf(await startLevel(page));
  await enter(page, first, 5);
  await leaveGame(page);

  const laptop = await newDevice();
  await signIn(laptop, "Ada");
  await visit(laptop, "/menu");
  await savedGames(laptop).click();
  await expect(cell(laptop, first)).toHaveText("5");
  await enter(laptop, second, "Shift+Digit3");
  await leaveGame(laptop);

  await page.reload();
  await savedGames(page).click();
  await expect(cell(page, second)).toHaveAccessibleName(/notes 3/);
  await leaveGame(page);
  await button(page, "Delete Beginner").click();
  await button(page, "Delete").click();
  await synced(page, 0);
  await laptop.reload();
  await synced(laptop, 0);
});

test("a guest's handover code brings their puzzles, once", async ({ page, newDevice }) => {
  const puzzle = await startLevel(page);
  await enter(page, blanksOf(puzzle)[0], 5);
  const board = await boardOf(page);
  await leaveGame(page);
  const code = await (await showUserId(page)).innerText();

  const laptop = await newDevice();
  await laptop.goto(`/menu#code=${code}`);
  await button(laptop, "Bring here").click();
  await expect(savedGames(laptop)).toHaveCount(1);
  await expect(laptop.getByLabel("The other device’s ID")).toHaveValue("");
  await laptop.getByLabel("The other device’s ID").fill(code);
  await button(laptop, "Bring here").click();
  await expect(laptop.getByRole("alert")).toHaveText(/No one has that user ID/);
  await savedGames(laptop).click();
  expect(await boardOf(laptop)).toBe(board);

  await page.reload();
  await expect(await showUserId(page)).not.toHaveText(code);
  await expect(savedGames(page)).toHaveCount(1);

  // The copies are two games now, and each earns its player a result.
  await savedGames(page).click();
  for (const device of [page, laptop]) {
    await button(device, "Undo").click();
    await solveOnPage(device);
    await expect.poll(() => records(device, "results")).toMatchObject([{ delivery: "sent" }]);
  }
});

test("a device that was signed out from elsewhere says so, and gets its game back", async ({
  page,
  request,
}) => {
  await signUp(page, "Ada");
  const puzzle = await startLevel(page);
  await request.post("/user/login", { data: { email: "Ada", password: PASSWORD } });
  await request.post("/api/account/password", {
    data: { currentPassword: PASSWORD, newPassword: "a new password" },
  });

  await page.reload();
  await expect(page.getByRole("alert")).toContainText("You were signed out.");
  await link(page, "Sign in").click();
  await page.getByLabel("Email or name").fill("Ada");
  await page.getByLabel("Password").fill("a new password");
  await button(page, "Sign in").click();
  expect(await boardOf(page)).toBe(puzzle);
});

test(
  "after a restore, devices send again the games that the backup lacks",
  { tag: "@slow" },
  async ({ page, server, newDevice }) => {
    await signUp(page, "Ada");
    server.operate("backup");
    await startLevel(page);
    await leaveGame(page);
    await page.reload();
    await expect.poll(async () => (await records(page, "cursors"))[0]?.cursor).toBeGreaterThan(0);
    await page.goto("about:blank");

    await server.stop();
    server.operate("restore", "--force");
    await server.start();

    const laptop = await newDevice();
    await signIn(laptop, "Ada");
    await startLevel(laptop);
    await leaveGame(laptop);
    for (const device of [page, laptop]) {
      await device.goto("/menu");
      await synced(device, 2);
    }
  },
);

for (const way of ["signs up", "signs in"]) {
  test(`a guest who ${way} keeps every game and result`, async ({ page, newDevice }) => {
    const laptop = await newDevice();
    if (way === "signs in") await signUp(laptop, "Ada");

    await startLevel(page);
    await solveRanked(page);
    await expect(link(page, "Sign up to join the leaderboard")).toBeVisible();
    await startLevel(page);
    // This result is still waiting when the account arrives.
    await page.context().route("**/api/pacman/offline-runs", (route) => route.abort());
    await visit(page, "/pacman");
    await button(page, "New game").click();
    await page.keyboard.down("ArrowLeft");
    await expect.poll(() => pacmanScore(page)).toBeGreaterThan(0);
    await page.keyboard.press("p");
    await endRun(page);
    await link(page, "Sign up to join the leaderboard").waitFor();

    if (way === "signs in") await signIn(page, "Ada", { withGuestGames: true });
    else await signUp(page, "Ada");
    await page.context().unrouteAll();
    for (const board of ["sudoku-beginner", "pacman"]) {
      await visit(page, `/leaderboards/${board}`);
      await expect(entries(page)).toHaveText([/Ada/]);
      await button(page, "Mine").click();
      await expect(page.getByRole("listitem")).toHaveCount(1);
    }
    await synced(page, 2);
    if (way === "signs up") await signIn(laptop, "Ada");
    await laptop.goto("/menu");
    await expect(savedGames(laptop)).toHaveCount(2);
  });
}
