import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generate, solve } from "ninedots-sudoku";
import { axeFindings } from "./support/axe.ts";
import { ENGINES, withTab } from "./support/engines/tab.ts";
import { blanksOf, button, cell } from "./support/player.ts";
import { test as base } from "./support/static-host.ts";
import { expect } from "./support/test.ts";

const { puzzle: PUZZLE, solution: SOLUTION } = generate({ level: "medium", seed: 4 });
const BLANK = PUZZLE.indexOf(".");
const ALL_BUT_ONE = `${SOLUTION.slice(0, BLANK)}.${SOLUTION.slice(BLANK + 1)}`;
const KEY = "ninedots-sudoku.games";

const test = base.extend({
  /** Writes a page that takes the element from another origin, and allows nothing else. */
  embed: async ({ host, elsewhere }, use) => {
    cpSync("dist/element", elsewhere.folder, { recursive: true });
    await use((body, { allow = "" } = {}) => {
      const policy = `default-src 'none'; script-src ${elsewhere.url} ${allow}; require-trusted-types-for 'script'; trusted-types 'none'`;
      host.write(
        "index.html",
        `<!doctype html><html lang="en"><title>A blog</title>
        <meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <script type="module" src="${elsewhere.url}/ninedots-sudoku.js"></script>
        <main><h1>Today</h1>${body}</main>`,
      );
    });
  },
});

const WASM = { allow: "'wasm-unsafe-eval'" };
const tag = (attributes) => `<ninedots-sudoku ${attributes}></ninedots-sudoku>`;
const gridOf = (element) => element.evaluate(({ grid }) => grid);
const withDigit = (line, at, digit) => line.slice(0, at) + digit + line.slice(at + 1);

async function takeHint(element) {
  for (const name of ["Hint", "Show why", /^(Fill it in|Apply)$/])
    await button(element, name).click();
}

const CLASSICS = { given: `puzzle="${PUZZLE}"`, daily: 'seed="daily"' };
for (const [name, attributes] of Object.entries(CLASSICS)) {
  test(`a ${name} classic grid is playable within 70 KB`, async ({ page, embed, elsewhere }) => {
    embed(tag(attributes), WASM);
    await page.goto("/");
    await page.locator("[role=gridcell]:not(:has(.digit))").first().click();
    await button(page, /^5/).click();
    await expect(page.locator("[role=gridcell][aria-selected=true]")).toHaveText("5");
    const bytes = elsewhere.served.reduce((sum, { gzipped }) => sum + gzipped(), 0);
    test.info().annotations.push({ type: "bytes", description: String(bytes) });
    expect(bytes).toBeLessThanOrEqual(70_000);
  });
}

test("several on a page are played apart, and keep their games", async ({
  page,
  context,
  embed,
}) => {
  embed(
    `<input aria-label="Comment">${tag(`puzzle="${PUZZLE}"`)}${tag('kind="killer" seed="1" lang="lv"')}${tag(`puzzle="${ALL_BUT_ONE}"`)}`,
    WASM,
  );
  await page.goto("/");
  const [classic, killer, last] = await page.locator("ninedots-sudoku").all();
  await expect(page.getByRole("gridcell")).toHaveCount(3 * 81);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["change", "solved"])
      document.addEventListener(
        type,
        ({ detail }) => detail && window.heard.push([type, detail.grid]),
      );
  });
  const untouched = await gridOf(killer);
  await cell(classic, 0).focus();
  for (let step = 0; step < BLANK; step++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press(SOLUTION[BLANK]);
  const played = withDigit(PUZZLE, BLANK, SOLUTION[BLANK]);
  await page.getByLabel("Comment").pressSequentially("7h");
  await cell(last, BLANK).click();
  await button(last, new RegExp(`^${SOLUTION[BLANK]}`)).click();
  await expect(last.getByRole("status")).toHaveText("Solved");
  expect(await page.evaluate(() => window.heard)).toEqual([
    ["change", played],
    ["change", SOLUTION],
    ["solved", SOLUTION],
  ]);
  expect(await gridOf(killer)).toBe(untouched);
  await expect(button(killer, "Atsaukt")).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);

  const tab = await context.newPage();
  await tab.goto("/");
  const inTab = tab.locator("ninedots-sudoku").first();
  await expect.poll(() => gridOf(inTab)).toBe(played);
  await button(inTab, "Undo").click();
  await expect.poll(() => gridOf(classic)).toBe(PUZZLE);
});

test("it follows its page, and keeps the keyboard's place in it", async ({ page, embed }) => {
  embed(`<div>${tag(`puzzle="${ALL_BUT_ONE}"`)}</div>`, WASM);
  await page.goto("/");
  const element = page.locator("ninedots-sudoku");
  await cell(page, BLANK).click();
  await page.evaluate(() => {
    document.onkeydown = (event) => (window.scrolls = !event.defaultPrevented);
  });
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => window.scrolls)).toBe(false);
  await button(page, new RegExp(`^${SOLUTION[BLANK]}`)).press("Space");
  await expect(element.getByRole("status")).toHaveText("Solved");
  await expect(element).toBeFocused();
  await button(page, "Clear the board").press("Enter");
  await expect.poll(() => gridOf(element)).toBe(ALL_BUT_ONE);
  await expect(element).toBeFocused();

  // As in a closed tab of the page.
  await element.evaluate(async ({ parentElement: around }) => {
    around.hidden = true;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    Object.assign(around.style, { color: "#eee", textShadow: "2px 2px red" });
    document.documentElement.lang = "lv";
    around.hidden = false;
  });
  await expect(element.locator("[data-theme]")).toHaveAttribute("data-theme", "dark");
  await expect(button(page, "Atsaukt")).toBeVisible();
  await expect(cell(page, 0)).toHaveCSS("text-shadow", "none");
});

test("hints and other kinds work where WebAssembly is barred", async ({ page, embed, faults }) => {
  embed(tag(`puzzle="${PUZZLE}"`) + tag('kind="kropki" seed="1"'));
  await page.goto("/");
  for (const element of await page.locator("ninedots-sudoku").all()) {
    await element.getByRole("grid").waitFor();
    await takeHint(element);
    await expect(button(element, "Undo")).toHaveAttribute("aria-disabled", "false");
  }
  await expect(page.getByText(/Not every dot is shown|Every possible dot/)).toBeVisible();
  // The browser reports the engine's one try.
  expect(faults.splice(0).filter((text) => !/WebAssembly/.test(text))).toEqual([]);
});

test("a bad attribute shows its cause, until it is mended", async ({ page, embed }) => {
  const causes = {
    'kind="&lt;b>chess"': "kind is “<b>chess”, but must be one of: classic,",
    'kind="killer" level="maniac"': "level is “maniac”, but must be one of: easy, medium, hard.",
    [`seed="${"s".repeat(201)}"`]: "seed is too long",
    [`puzzle="${PUZZLE.slice(1)}"`]: "80",
    [`puzzle="11${".".repeat(79)}"`]: "twice",
    [`puzzle="${".".repeat(81)}"`]: "more than one solution",
    'puzzle="https://sudokupad.app/abcdef1234"': "is a short one",
  };
  embed(Object.keys(causes).map(tag).join(""), WASM);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText(Object.values(causes));
  const first = page.locator("ninedots-sudoku").first();
  expect(await gridOf(first)).toBe("");
  await first.evaluate((element) => element.setAttribute("kind", "4x4"));
  await expect(first.getByRole("gridcell")).toHaveCount(16);
});

test("midnight changes a daily, but not under a player's hands", async ({ page, embed }) => {
  await page.clock.install({ time: new Date(2027, 2, 1, 23, 58) });
  embed(tag('seed="daily"') + tag('kind="4x4" seed="daily"'), WASM);
  await page.goto("/");
  const [begun, idle] = await page.locator("ninedots-sudoku").all();
  await expect(page.getByRole("gridcell")).toHaveCount(81 + 16);
  await begun.locator("[role=gridcell]:not(:has(.digit))").first().click();
  await page.keyboard.press("5");
  const before = [await gridOf(begun), await gridOf(idle)];
  await page.clock.fastForward("05:00");
  await expect.poll(() => gridOf(idle)).not.toBe(before[1]);
  expect(await gridOf(begun)).toBe(before[0]);
  await button(begun, "New puzzle").click();
  const { puzzle } = generate({ level: "easy", seed: "day 2027-03-02" });
  await expect.poll(() => gridOf(begun)).toBe(puzzle);
});

test("games kept as version 1 open, and a later version's are left alone", async ({
  page,
  embed,
}) => {
  embed(tag(`puzzle="${PUZZLE}"`), WASM);
  const element = page.locator("ninedots-sudoku");
  const store = async (text) => {
    await page.evaluate((item) => localStorage.setItem(...item), [KEY, text]);
    await page.reload();
  };
  await page.goto("/");
  await store(readFileSync("e2e/fixtures/element-games-1.json", "utf8"));
  await expect.poll(() => gridOf(element)).toBe(withDigit(PUZZLE, BLANK, SOLUTION[BLANK]));
  await button(page, "Undo").click();
  await expect(cell(page, BLANK)).toHaveAccessibleName(/notes 3/);

  await store('{"version":2}');
  await cell(page, BLANK).click();
  await page.keyboard.press("5");
  expect(await gridOf(element)).toBe(withDigit(PUZZLE, BLANK, 5));
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"version":2}');
});

test("the docs' example runs beside a site, in its page's theme", async ({ page, host }) => {
  host.addSite(".");
  const [, example] = /```html\n(.*?)```/s.exec(readFileSync(join("docs", "element.md"), "utf8"));
  host.write("blog.html", `<!doctype html><html lang="en">${example}`);
  await page.goto("/blog.html");
  await expect(page.getByRole("grid")).toHaveCount(2);
  const element = page.locator("ninedots-sudoku").first();
  const style = (name) =>
    cell(element, 0).evaluate((one, name) => getComputedStyle(one)[name], name);
  expect(await style("fontFamily")).toContain("Georgia");
  const tokens = element.locator("[data-theme]");
  await expect(tokens).toHaveAttribute("data-theme", "light");
  await page.evaluate(() => (document.body.style.color = "#eee"));
  await expect(tokens).toHaveAttribute("data-theme", "dark");

  const puzzle = await gridOf(element);
  const solution = solve(puzzle);
  for (const index of blanksOf(puzzle.replaceAll(".", "0"))) {
    await cell(element, index).click();
    await page.keyboard.press(solution[index]);
  }
  await expect(page.locator("#cheer")).toHaveText("Well done!");
});

for (const engine of Object.keys(ENGINES)) {
  test(
    `in ${engine}, it is played under a strict policy`,
    { tag: "@slow" },
    async ({ embed, host }, info) => {
      embed(tag(`puzzle="${ALL_BUT_ONE}"`) + tag('kind="killer" seed="1"'));
      await withTab(engine, host.url, async (tab) => {
        const grids = () =>
          tab.run(() => [...document.querySelectorAll("ninedots-sudoku")].map(({ grid }) => grid));
        await tab.open("/");
        await expect.poll(grids).toEqual([ALL_BUT_ONE, expect.stringMatching(/^.{81}$/)]);
        await tab.click("[data-cell]:not(:has(.digit))");
        await tab.type(SOLUTION[BLANK]);
        await expect.poll(async () => (await grids())[0]).toBe(SOLUTION);
        const before = await grids();
        for (const name of ["Hint", "Show why"]) await tab.click("button", name);
        await info.attach("hint", { body: await tab.screenshot(), contentType: "image/png" });
        await tab.click("button.next");
        await expect.poll(grids).not.toEqual(before);
        const played = await grids();
        await tab.reload();
        await expect.poll(grids).toEqual(played);
      });
    },
  );
}
