import {
  boardOf,
  button,
  cell,
  link,
  REFERENCE,
  REFERENCE_LINE,
  openTools,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const firstRow = async (page) => (await boardOf(page)).slice(0, 9);

for (const [path, name] of [
  ["enter", "Type in a puzzle"],
  ["solver", "Solver"],
]) {
  test(`what is typed on the ${path} page outlasts a reload, Back and the bin`, async ({
    page,
  }) => {
    await page.goto(`/sudoku/${path}`);
    await page.getByRole("grid").waitFor();
    await page.keyboard.type("53..7 01");
    expect(await firstRow(page)).toBe("530070010");
    await page.reload();
    await link(page, "Back").click();
    await openTools(page);
    await link(page, name).click();
    await button(page, "Clear the board").click();
    expect(await firstRow(page)).toBe("000000000");
    await button(page, "Undo").click();
    expect(await firstRow(page)).toBe("530070010");
  });
}

test("the eraser takes the digit just typed, and a paste with a fault stays to be mended", async ({
  page,
}) => {
  await page.goto("/sudoku/enter");
  await button(page, "Paste text").click();
  const torn = REFERENCE.replace("8 5 0", "8 5");
  await page.getByRole("textbox").fill(torn);
  await button(page, "Read the puzzle").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(/line 1 has 8 cells/);
  await expect(page.getByRole("textbox")).toHaveValue(torn);
  await page.getByRole("textbox").fill(REFERENCE);
  await button(page, "Read the puzzle").click();

  await cell(page, 3).click();
  await button(page, "Blank").click();
  await button(page, /^7,/).click();
  expect(await firstRow(page)).toBe("850072400");
  await button(page, "Erase").click();
  expect(await firstRow(page)).toBe("850002400");
});

test("the file picker shows its refusal, names every bad line and offers every puzzle", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/menu");
  const open = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open("no puzzle");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });

  await open(
    [...Array(30).fill(REFERENCE_LINE), ...Array(6).fill(REFERENCE_LINE.slice(1))].join("\n"),
  );
  await expect(page.getByRole("dialog").getByText(/has 80 cells/)).toHaveCount(6);
  await button(page, "Show more").click();
  await expect(button(page, /^Puzzle \d/)).toHaveCount(30);
});
