import { readFileSync } from "node:fs";
import sharp from "sharp";
import { fixture } from "../packages/sudoku/src/scan/testing/pictures.ts";
import {
  boardOf,
  button,
  cell,
  installed,
  link,
  REFERENCE_LINE,
  openTools,
} from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const plain = () => sharp(fixture("plain"));

async function choose(page, buffer, name = "Choose a picture") {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (await chooser).setFiles({ name: "picture", mimeType: "image/jpeg", buffer });
}

/** Pastes or drops a file that says nothing of its type. */
const bring = (page, how, bytes) =>
  page.evaluate(
    ([how, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "brought"));
      const event =
        how === "paste"
          ? new ClipboardEvent(how, { clipboardData: data })
          : new DragEvent(how, { dataTransfer: data });
      dispatchEvent(event);
    },
    [how, [...bytes]],
  );

const keptReaders = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().filter(({ url }) => url.includes("scan.worker")).length;
  });

test(
  "from a photo to a hint with the network off, once the reader has been fetched",
  { tag: "@slow" },
  async ({ page, context, server }) => {
    await page.goto("/menu");
    await installed(page);
    expect(await keptReaders(page)).toBe(0);
    await openTools(page);
    await link(page, "Scan a picture").click();
    await expect.poll(() => keptReaders(page)).toBe(1);

    await server.stop();
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    const photo = plain().rotate(100, { background: "#765" }).blur(1.2).resize(3000);
    await choose(page, await photo.jpeg().toBuffer(), "Take a photo");
    await expect(page.getByText("Ready: it has one solution.")).toBeVisible();
    await expect(page.getByRole("img", { name: "The grid in your picture" })).toBeVisible();
    await button(page, "Play this puzzle").click();
    await button(page, "Hint").click();
    await expect(page.locator(".panel .primary")).toBeVisible();
    expect(await boardOf(page)).toBe(REFERENCE_LINE);
  },
);

test("a pasted screenshot's own digits are offered, and so is a link's progress", async ({
  page,
}) => {
  await page.goto("/menu");
  await button(page, "More").waitFor();
  await bring(page, "paste", readFileSync(fixture("played")));
  await expect(page.getByText("6 digits are taken for your own.")).toBeVisible();
  await button(page, "Play this puzzle").click();
  await button(page, "Keep them").press("Escape");
  await expect(page.getByText("6 digits are taken for your own.")).toBeVisible();
  await button(page, "Play this puzzle").click();
  await button(page, "Keep them").click();
  await button(page, "Hint").waitFor();
  await expect(cell(page, 2)).toHaveAttribute("aria-readonly", "false");
  expect((await boardOf(page)).slice(0, 9)).toBe("859602400");

  await page.goto("/menu");
  await button(page, "More").waitFor();
  const shared = `Look: ${page.url()}?puzzle=${REFERENCE_LINE}&digits=851${REFERENCE_LINE.slice(3)}`;
  await bring(page, "drop", Buffer.from(shared));
  await button(page, "Start afresh").click();
  await button(page, "Hint").waitFor();
  expect(await boardOf(page)).toBe(REFERENCE_LINE);
});

test("marked cells are mended beside the picture, through a reload, even where a worker cannot draw", async ({
  page,
}) => {
  await page.addInitScript(() => delete globalThis.OffscreenCanvas);
  await page.goto("/sudoku/scan");
  const input = await plain().extract({ left: 28, top: 28, width: 40, height: 40 }).toBuffer();
  await choose(
    page,
    await plain()
      .composite([{ input, left: 124, top: 28 }])
      .toBuffer(),
  );
  await expect(page.getByText("Check 2 marked cells")).toBeVisible();
  await button(page, "This one is right").click();
  await page.reload();
  await expect(cell(page, 2)).toHaveAccessibleName(/needs checking/);
  await expect(cell(page, 0)).not.toHaveAccessibleName(/needs checking/);
  await button(page, "Erase").click();
  await expect(page.getByText("Ready: it has one solution.")).toBeVisible();
  await button(page, "Solver").click();
  await button(page, "Solve").waitFor();
  expect(await boardOf(page)).toBe(REFERENCE_LINE);
});

test("bad pictures are refused, and a grid that was missed is read between dragged corners", async ({
  page,
}) => {
  await page.goto("/sudoku/scan");
  await choose(page, Buffer.from("\xff\xd8\xff and no more", "latin1"));
  await expect(page.getByRole("alert")).toHaveText(/damaged/);
  const huge = await plain().jpeg().toBuffer();
  huge.writeUInt32BE(0x2711_2711, huge.indexOf("ffc0", 0, "hex") + 5);
  await choose(page, huge);
  await expect(page.getByRole("alert")).toHaveText(/100 megapixels/);

  const rules = Array.from(
    { length: 10 },
    (_, at) => `M${24 + 48 * at} 0v480M0 ${24 + 48 * at}h480`,
  );
  const eraser = `<svg width="480" height="480"><path d="${rules.join("")}" stroke="#fff" stroke-width="6"/></svg>`;
  await choose(
    page,
    await plain()
      .composite([{ input: Buffer.from(eraser) }])
      .toBuffer(),
  );
  await expect(page.getByRole("alert")).toHaveText(/No Sudoku grid/);
  const { x, y, width } = await page.locator(".frame").boundingBox();
  for (const [index, [across, down]] of [
    [0.05, 0.05],
    [0.95, 0.05],
    [0.95, 0.95],
    [0.05, 0.95],
  ].entries()) {
    await page.locator(".corner").nth(index).hover();
    await page.mouse.down();
    await page.mouse.move(x + across * width, y + down * width);
    await page.mouse.up();
  }
  await button(page, "Read this grid").click();
  await page.getByRole("grid").waitFor();
  expect(await boardOf(page)).toBe(REFERENCE_LINE);
});
