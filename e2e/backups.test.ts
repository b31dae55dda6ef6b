import { button, PASSWORD, register, visit } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

test(
  "a host restores a download, undoes that from the list, and moves to a new computer",
  { tag: "@slow" },
  async ({ page, server }) => {
    const confirmWith = async (action) => {
      await page.getByLabel("Current password").fill(PASSWORD);
      await button(page.getByRole("dialog"), action).click();
    };
    const choose = (file) => page.locator("input[type=file]").setInputFiles(file);
    const nameArcade = (name) => page.request.patch("/api/host/settings", { data: { name } });
    const hostLink = () => /\/host\S+#invite=(\w+)/.exec(server.output.stdout);

    await server.stop();
    server.settings = { backups: undefined };
    await server.start();
    await register(page, "Hana");
    await page.request.post("/api/host/claim", { data: { invite: hostLink()[1] } });
    await nameArcade("Monday");
    await visit(page, "/host/backups");
    await button(page, "Download a backup").click();
    const [download] = await Promise.all([page.waitForEvent("download"), confirmWith("Download")]);
    await nameArcade("Tuesday");

    await choose({ name: "cat.jpg", mimeType: "image/jpeg", buffer: Buffer.from("a cat") });
    await confirmWith("Restore");
    await expect(page.getByRole("alert")).toContainText("Nothing was changed");
    await page.keyboard.press("Escape");

    await choose(await download.path());
    await confirmWith("Restore");
    await expect(page).toHaveTitle(/Monday/);
    const saved = page.getByRole("listitem").filter({ hasText: "Before a restore" });
    await button(saved, /^Restore/).click();
    await confirmWith("Restore");
    await expect(page).toHaveTitle(/Tuesday/);

    await visit(page, "/settings");
    await button(page, "Delete my account").click();
    await expect(page.getByRole("dialog")).toContainText("within 5 weeks");

    await server.dispose();
    await server.start();
    await page.goto(hostLink()[0]);
    await expect(button(page, "Start from a backup")).toBeVisible();
    await choose(await download.path());
    await button(page, "Restore").click();
    await page.getByLabel("Email or name").fill("Hana");
    await page.getByLabel("Password").fill(PASSWORD);
    await button(page, "Sign in").click();
    await expect(button(page, "Download a backup")).toBeVisible();
    await expect(page).toHaveTitle(/Monday/);
  },
);
