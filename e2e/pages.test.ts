import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { blanksOf, button, cell, enter, REFERENCE_LINE, startLevel } from "./support/player.ts";
import { expect, test } from "./support/test.ts";
import { tour } from "./support/tour.ts";

async function axeFindings(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

const AREAS = readdirSync("src/locales/en").map((file) => file.replace(".json", ""));
const BARE_KEY = new RegExp(`\\b(${AREAS.join("|")})\\.[a-z]|\\bM\\d\\d\\b`);

// axe is slow, and needs each theme but not each language.
for (const [locale, colorScheme] of [["en", "light"], ["mk", "dark"], ["ja"], ["lv"]]) {
  test.describe(`in ${locale}`, () => {
    test.use({
      locale,
      colorScheme,
      reducedMotion: "reduce",
      viewport: { width: 320, height: 568 },
    });

    const axe = colorScheme ? `, and axe finds no violation in ${colorScheme}` : "";
    test(`every page has its texts and fits 320 px${axe}`, async ({ page, request, server }) => {
      test.setTimeout(400_000);
      await tour({ page, request, server }, async (name) => {
        const widths = await page
          .locator("html, dialog")
          .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth));
        expect.soft(Math.max(...widths), name).toBeLessThanOrEqual(320);
        expect.soft(await page.locator("body").ariaSnapshot(), name).not.toMatch(BARE_KEY);
        if (colorScheme) expect.soft(await axeFindings(page), name).toEqual([]);
      });
      await expect(page.locator("html")).toHaveAttribute("lang", locale);

      await page.goto(`/sudoku/open?puzzle=${REFERENCE_LINE}`);
      await expect(page.locator(".tool span")).toHaveCount(6);
      const labels = await page
        .locator(".tool span")
        .evaluateAll((spans) => spans.map((span) => span.getBoundingClientRect().toJSON()));
      const gaps = labels.slice(1).map(({ left }, index) => left - labels[index].right);
      expect(Math.min(...gaps), "the gap between two tools' labels").toBeGreaterThan(6);
    });
  });
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1280, 720],
]) {
  test(`the board and the number pad fit ${width}×${height} together`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await startLevel(page);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("group", { name: "Number pad" })).toBeInViewport({ ratio: 1 });
    expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(
      Math.min(width, height) * 0.85,
    );
  });
}

test.describe("on a first visit", () => {
  test.use({ serviceWorkers: "block" });

  test("Sudoku is playable within 150 KB of compressed script", async ({
    page,
    context,
    request,
  }) => {
    // Texts count as script, although they come as JSON.
    const scripts = new Set();
    context.on("request", (sent) => /\.(js|json)$/.test(sent.url()) && scripts.add(sent.url()));
    const [blank] = blanksOf(await startLevel(page));
    await enter(page, blank, 5);
    await expect(cell(page, blank)).toHaveText("5");
    await expect(button(page, "Undo")).toBeEnabled();

    expect([...scripts].join()).toContain("engine.worker");
    let bytes = 0;
    // Gzip, because browsers take the smaller Brotli files only over HTTPS.
    for (const url of scripts)
      bytes += gzipSync(await (await request.get(url)).body(), { level: 9 }).length;
    console.log(`Script before Sudoku is playable: ${bytes} bytes, gzipped`);
    expect(bytes).toBeLessThanOrEqual(150_000);
  });
});
