import { writeFileSync } from "node:fs";
import { ENGINES, withTab } from "./support/engines/tab.ts";
import { PASSWORD } from "./support/player.ts";
import { expect, test as base } from "./support/test.ts";

const test = base.extend({
  engineName: "",
  tab: ({ engineName, server }, use, info) =>
    withTab(engineName, server.url, async (tab) => {
      await use(tab);
      if (info.error) writeFileSync(info.outputPath("failure.png"), await tab.screenshot());
    }),
});

for (const engineName of Object.keys(ENGINES)) {
  test.describe(`in ${engineName}`, { tag: "@slow" }, () => {
    test.use({ engineName });

    test("a player takes a hint, reloads, signs up and plays Pacman", async ({ tab }, info) => {
      const picture = async (name) =>
        writeFileSync(info.outputPath(`${name}.png`), await tab.screenshot());
      const digits = () =>
        tab.run(() =>
          [...document.querySelectorAll("[data-cell] .digit")].map((digit) => digit.textContent),
        );

      await tab.open("/menu");
      await tab.click("button", "Beginner");
      await tab.click("button", "Hint");
      const givens = (await digits()).length;
      await tab.click("button", "Show why");
      await tab.expectText(".panel").toMatch(/So r\dc\d is \d/);
      await picture("hint");
      await tab.click("button", "Fill it in");
      await expect.poll(digits).toHaveLength(givens + 1);

      await tab.click("[data-cell]:not(:has(.digit))");
      await tab.type("5");
      await expect.poll(digits).toHaveLength(givens + 2);
      const played = await digits();
      await tab.reload();
      await expect.poll(digits).toEqual(played);
      await picture("sudoku");

      // Leaving a running game for another address puts it in the back-forward cache.
      const game = await tab.run(() => location.pathname);
      await tab.open("/menu");
      await tab.expectText("main").toContain("In progress");
      await picture("menu");

      await tab.open("/user/register");
      const answers = ["ada", "ada@example.com", PASSWORD, PASSWORD];
      for (const [index, label] of ["Name", "Email", "Password", "Password again"].entries()) {
        await tab.click("label", label);
        await tab.type(answers[index]);
      }
      await picture("sign-up");
      await tab.click("form .primary");

      await tab.click("button", "New game");
      await tab.expectText(".hud dd").toMatch(/[1-9]/);
      await tab.type("d");
      const hasPacman = () => {
        const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some(
          (red, at) => at % 4 === 0 && red > 240 && data[at + 1] > 180 && data[at + 2] < 90,
        );
      };
      await expect.poll(() => tab.run(hasPacman)).toBe(true);
      await picture("pacman");
      await tab.open(await tab.run(() => `${location.pathname}?again`));
      await tab.click(".panel button", "End the game");
      await tab.click("dialog .danger");
      await tab.expectText(".outcome").toContain("Ranked on the leaderboard.");
      await tab.click("a", "Leaderboard");
      await tab.expectText(".entry").toMatch(/ada[^]*Verified/);
      await picture("leaderboard");

      await tab.open(game);
      await expect.poll(digits).toEqual(played);
    });

    test("a page in the back-forward cache keeps no lock, and syncs once back", async ({ tab }) => {
      const syncs = () =>
        tab.run(
          () =>
            performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/api/me"))
              .length,
        );
      const noLockIsHeld = () => tab.run(async () => !(await navigator.locks.query()).held.length);
      // Leaving begins a sync, whose lock races with the freezing.
      for (let visit = 0; visit < 6; visit++) {
        await tab.open(`/menu?visit=${visit}`);
        await expect.poll(syncs).toBeGreaterThan(0);
        await expect.poll(noLockIsHeld).toBe(true);
      }
      await tab.open("/user/login");
      await tab.back();
      await tab.expectText("main").toContain("Beginner");
      await expect.poll(noLockIsHeld).toBe(true);
      const before = await syncs();
      await tab.run(() => dispatchEvent(new Event("online")));
      await expect.poll(syncs).toBeGreaterThan(before);
    });
  });
}
