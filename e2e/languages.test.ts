import { readdirSync } from "node:fs";
import { button, installed } from "./support/player.ts";
import { rebuild } from "./support/release.ts";
import { expect, test } from "./support/test.ts";

/** The files of texts in any cache, as `lv.main`. */
const cachedTexts = (page) =>
  page.evaluate(async () => {
    const keys = async (name) => (await caches.open(name)).keys();
    const requests = (await Promise.all((await caches.keys()).map(keys))).flat();
    return requests.flatMap(({ url }) => /texts\.(\w+\.\w+)/.exec(url)?.[1] ?? []).sort();
  });

const allTextsOf = (language) =>
  readdirSync(new URL("../dist/web/assets", import.meta.url))
    .flatMap((name) => new RegExp(`^texts\\.(${language}\\.\\w+).*json$`).exec(name)?.[1] ?? [])
    .sort();

test.use({ locale: "lv-LV" });

test(
  "only the chosen language is kept, and works offline after a change and an update",
  { tag: "@slow" },
  async ({ page, context, server }) => {
    const asked = [];
    context.on("request", (sent) => asked.push(/texts\.(\w+)/.exec(sent.url())?.[1]));
    // With the browser's own cache off, only the service worker's can answer.
    await context.route("**/nothing", () => undefined);
    const lessonsOffline = async (lesson) => {
      await server.stop();
      await page.goto("/sudoku/learn");
      await expect(page.getByText(lesson).first()).toBeVisible();
      await page.goto("/settings");
    };

    await page.goto("/");
    await installed(page);
    expect(await cachedTexts(page)).toEqual(allTextsOf("lv"));
    expect(new Set(asked.filter(Boolean))).toEqual(new Set(["lv"]));
    await lessonsOffline("Pēdējais cipars");

    await page.locator("#language").selectOption("ja");
    await expect(page.getByText("Šī valoda ielādēsies")).toBeVisible();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "lv");

    await rebuild(server);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent("load"), button(page, "Atjaunināt").click()]);
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await page.locator("#language").selectOption("mk");
    await expect.poll(() => cachedTexts(page)).toEqual(allTextsOf("mk"));

    // This version arrives while the app is closed, so only the worker can fetch its texts.
    await page.goto("/licences.txt");
    await server.stop();
    await server.start();
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state !== "activated") {
        if (worker.state === "installed") worker.postMessage("take-over");
        await new Promise((changed) => (worker.onstatechange = changed));
      }
    });
    expect(await cachedTexts(page)).toEqual(allTextsOf("mk"));
    await lessonsOffline("Последен број");
  },
);
