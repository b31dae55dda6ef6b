import { button, register } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const GIVEN = `Ada Ben Cleo Dev Elif Finn Gus Hana Ivo Jade Kai Lena Milo Nia Omar Pia Quin Rosa Sam
  Tara Uma Vik Wren Yara <b>Zed</b>`.split(/\s+/);
const LIST = [
  "Class 2B",
  "No.\tSurname\tFirst name",
  ...GIVEN.map((name, index) => `${index + 1}\tNovak\t${name}`),
  "26\tSmith\tMia",
  "27\tSpencer\tMia",
  "",
  "28\tBērziņš\tJānis",
  "29\tNovak\tAda",
].join("\n");

const link = (page, name) => page.getByRole("link", { name, exact: true });
const cardOf = (page, name) => page.locator("article", { hasText: name });

test("a teacher sets up a class, and its pupils take turns at one tablet", async ({
  page,
  newDevice,
}) => {
  let taps = 0;
  const tap = (target) => (taps++, target.click());
  await register(page, "Teacher");
  await page.goto("/");
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));

  await tap(link(page, "Me"));
  await tap(link(page, "Groups"));
  await tap(page.getByRole("button", { name: /^New class/ }));
  await tap(page.getByLabel("Name", { exact: true }));
  await page.keyboard.insertText("2B");
  await tap(button(page, "Create"));
  await tap(page.getByLabel("Class list"));
  await page.keyboard.insertText(LIST);
  await expect(page.getByText(/Row 32: .Ada Novak. is listed twice/)).toBeVisible();
  await expect(page.getByText("1 empty row is skipped.")).toBeVisible();
  await tap(button(page, "Add 28 pupils"));
  await tap(button(page, "Print"));
  await expect(page.locator("body[data-printed] article")).toHaveCount(28);
  await expect(cardOf(page, "<b>Zed</b> N.")).toBeVisible();
  const key = await cardOf(page, "Mia Sm.").locator("code").textContent();
  const pictures = await cardOf(page, "Jānis B.").locator("li").allTextContents();

  // What the card's QR code holds.
  const tablet = await newDevice();
  await tablet.goto(`/join#${key.replace("-", "")}`);
  const whoIs = (name) => button(tablet, `${name} Change pupil`);
  await expect(whoIs("Mia Sm.")).toBeVisible();
  await expect(link(tablet, "2B")).toBeVisible();
  await tap(link(tablet, "Sudoku"));
  await tap(tablet.getByRole("button", { name: /^Beginner/ }));
  await expect(tablet).toHaveURL(/sudoku\/game/);
  expect(taps).toBeLessThanOrEqual(12);

  await tablet.goto("/rank");
  await expect(tablet.getByText("Pupils are not listed here.")).toBeVisible();
  await expect(tablet.locator("a[href^=http], a[href='/profile']")).toHaveCount(0);

  await whoIs("Mia Sm.").click();
  await button(tablet, "Jānis B.").click();
  for (const name of pictures.toReversed()) await button(tablet, name.trim()).click();
  await expect(tablet.getByText("Those are not your pictures.")).toBeVisible();
  for (const name of pictures) await button(tablet, name.trim()).click();
  await expect(whoIs("Jānis B.")).toBeVisible();
  await expect(link(tablet, "2B")).toBeVisible();
  await expect(tablet.getByRole("heading", { name: "Continue" })).toHaveCount(0);

  await link(page, "Back").click();
  await button(page, "Jānis B.").click();
  await page.getByLabel("Name", { exact: true }).fill("Jancis");
  await button(page, "Save").click();
  await expect(button(page, "Jancis")).toBeVisible();
  await tablet.reload();
  await expect(whoIs("Jancis")).toBeVisible();

  await tablet.waitForFunction(() => navigator.serviceWorker.controller);
  await tablet.context().setOffline(true);
  await whoIs("Jancis").click();
  await expect(tablet.getByText("Signing in needs the network.")).toBeVisible();
  await tablet.context().setOffline(false);
  await tablet.reload();
  await expect(button(tablet, "Mia Sp.")).toBeVisible();
  expect((await (await tablet.request.get("/api/me")).json()).player?.pupil ?? null).toBeNull();
});
