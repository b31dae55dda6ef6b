import { setTimeout as sleep } from "node:timers/promises";
import { makeVapidKeys } from "../src/server/push/sender.ts";
import { button, installed, link, PASSWORD, register, signUp, visit } from "./support/player.ts";
import { test } from "./support/push.ts";
import { expect } from "./support/test.ts";

const toggle = (page) => page.getByRole("switch", { name: "Notify me on this device" });
const isSubscribed = (page) =>
  page.evaluate(async () =>
    Boolean(await (await navigator.serviceWorker.ready).pushManager.getSubscription()),
  );
const endpointsOn = (server) => server.sql("select endpoint from push_subscriptions");
const only = ({ subscription: { endpoint } }) => [{ endpoint }];

async function switchOn(page) {
  await register(page, "Ada");
  await installed(page);
  await toggle(page).click();
  await button(page, "Send me a test").waitFor();
}

test("the switch and the test tell the truth: offline, on a refusal and after a 410", async ({
  page,
  context,
  subscriptions: [first, second],
}) => {
  await switchOn(page);
  await context.setOffline(true);
  await page.reload();
  await expect(toggle(page)).toBeChecked();
  await context.setOffline(false);

  first.answers.push([403], [410]);
  await button(page, "Send me a test").click();
  await expect(page.getByText("did not take the message")).toBeVisible();
  await expect(page.getByText("on its way")).toBeHidden();
  await expect(toggle(page)).toBeChecked();
  await button(page, "Send me a test").click();
  await expect(toggle(page)).not.toBeChecked();

  await toggle(page).click();
  await button(page, "Send me a test").click();
  await expect(page.getByText("on its way")).toBeVisible();
  expect([first.tags(), second.tags()]).toEqual([["test", "test"], ["test"]]);
});

test(
  "quiet hours typed on a slow network are saved as typed",
  { tag: "@slow" },
  async ({ page, context }) => {
    await switchOn(page);
    await context.route("**/api/push/preferences", async (route) => {
      await sleep(300);
      await route.continue();
    });
    await page.getByRole("switch", { name: "Quiet hours" }).click();
    await page.getByLabel("From").pressSequentially("1145P", { delay: 170 });
    const saved = async () => (await page.request.get("/api/push/preferences")).json();
    await expect.poll(saved).toMatchObject({ quietHours: { from: "23:45", to: "07:00" } });
    await expect(page.getByLabel("From")).toHaveValue("23:45");
  },
);

test("the Reminders button opens at the reminders", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await register(page, "Ada");
  await visit(page, "/daily");
  await link(page, "Reminders").click();
  await expect(toggle(page)).toBeInViewport({ ratio: 1 });
});

for (const [what, method, path, data] of [
  [
    "a password change",
    "POST",
    "/api/account/password",
    { currentPassword: PASSWORD, newPassword: "another one" },
  ],
  ["the account's deletion", "DELETE", "/api/account", { password: PASSWORD }],
]) {
  test(
    `after ${what} elsewhere, no reminders stay, and the next account has none`,
    { tag: "@slow" },
    async ({ page, request, server }) => {
      await switchOn(page);
      await request.post("/user/login", { data: { email: "Ada", password: PASSWORD } });
      await expect(await request.fetch(path, { method, data })).toBeOK();
      expect(endpointsOn(server)).toEqual([]);

      await page.goto("/");
      await expect.poll(() => isSubscribed(page)).toBe(false);
      await signUp(page, "Bob");
      await link(page, "Me").click();
      await expect(toggle(page)).not.toBeChecked();
      expect(endpointsOn(server)).toEqual([]);
    },
  );
}

test(
  "a subscription is made again when the browser ends it, or the server's key changes",
  { tag: "@slow" },
  async ({ page, context, server, subscriptions }) => {
    // The page is still confirming the old subscription when the worker replaces it.
    await page.route("**/api/push/subscription", (route) =>
      sleep(1000).then(() => route.continue()),
    );
    await switchOn(page);
    const confirming = page.waitForResponse("**/api/push/subscription");
    const [worker] = context.serviceWorkers();
    await subscriptions.install(worker);
    await worker.evaluate(async () => {
      const oldSubscription = await self.registration.pushManager.getSubscription();
      await oldSubscription.unsubscribe();
      const event = new Event("pushsubscriptionchange");
      self.dispatchEvent(Object.assign(event, { oldSubscription, waitUntil() {} }));
    });
    await confirming;
    await expect.poll(() => endpointsOn(server)).toEqual(only(subscriptions[1]));

    await page.goto("about:blank");
    await server.stop();
    server.sql(
      "update settings set value = ? where name = 'vapid-keys'",
      JSON.stringify(makeVapidKeys()),
    );
    await server.start();
    await page.goto("/");
    await expect.poll(() => endpointsOn(server)).toEqual(only(subscriptions[2]));
  },
);
