import { findChromium } from "../scripts/lib/programs.js";
import { installed, link, signUp } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

// The headless shell shows no notifications.
test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, executablePath: findChromium() }),
});

test("a push reaches the service worker, and shows as a notification", async ({
  page,
  context,
  server,
}) => {
  await context.grantPermissions(["notifications"]);
  const cdp = await context.newCDPSession(page);
  const registered = new Promise((resolve) => {
    cdp.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first),
    );
  });
  await cdp.send("ServiceWorker.enable");
  await page.goto("/");
  await installed(page);

  const message = {
    title: "Today’s Sudoku",
    body: "It is waiting.",
    url: "/daily/sudoku",
    tag: "daily",
  };
  // Chromium forgets a notification if it is asked for the list while still putting that one up.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (...given) =>
      show(...given).then(() => (self.hasShown = true));
  });
  const { registrationId } = await registered;
  await cdp.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId,
    data: JSON.stringify(message),
  });
  await expect.poll(() => worker.evaluate(() => self.hasShown)).toBe(true);
  const shown = () =>
    page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, body, tag, data }) => ({
        title,
        body,
        tag,
        url: data.url,
      }));
    });
  await expect.poll(shown).toEqual([message]);

  // No test can tap the system's notification, so this raises the event that a tap would.
  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    self.dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  });
  await expect(page).toHaveURL(/\/daily\/sudoku$/);
});

test("permission is asked only by the switch, and a refusal is explained", async ({ page }) => {
  await page.addInitScript(() => {
    let permission = "default";
    Object.defineProperty(Notification, "permission", { get: () => permission });
    Notification.requestPermission = async () => (permission = "denied");
  });
  await signUp(page, "Ada");
  await link(page, "Me").click();
  const toggle = page.getByRole("switch", { name: "Notify me on this device" });
  await expect(toggle).toBeEnabled();
  expect(await page.evaluate(() => Notification.permission)).toBe("default");
  await toggle.click();
  await expect(page.getByText("Notifications are blocked for this site.")).toBeVisible();
});
