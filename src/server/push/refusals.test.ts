import { expect, test } from "vitest";
import { resetPassword } from "../account/operator.ts";
import { HOUR, MINUTE } from "../calendar.ts";
import { readSettings } from "../settings.ts";
import { onBothDatabases, temporaryFolder } from "../testing/arcade.ts";
import { makeCertificate } from "../testing/certificate.ts";
import { PASSWORD } from "../testing/client.ts";
import { startPushService, verifyVapid } from "../testing/push-service.ts";
import { pushContactOf } from "./contact.ts";

let certificate;

test.each([
  [{ publicUrl: "https://arcade.example.org" }, "https://arcade.example.org"],
  [{ pushContact: "mailto:ann@example.org" }, "mailto:ann@example.org"],
  ...["localhost:8443", "pi.local", "nas", "192.168.1.5", "[fd00::1]", "pi.home.arpa"].map(
    (host) => [{ publicUrl: `https://${host}` }, "mailto:push@example.com"],
  ),
])("with %j, the contact is %s", (flags, contact) => {
  expect(pushContactOf(readSettings(flags, {}), expect.fail)).toBe(contact);
});

onBothDatabases("push", (open) => {
  async function setUp(more = {}) {
    const service = await startPushService((certificate ??= makeCertificate(temporaryFolder())));
    const log = [];
    const arcade = await open({
      settings: { pushServices: [service.host], logLevel: "warn", ...more },
      pushCa: certificate.cert,
      logStream: { write: (line) => log.push(JSON.parse(line)) },
    });
    async function subscribe(player) {
      const browser = service.newBrowser();
      const { endpoint } = browser.subscription;
      await player.ok("PUT", "/api/push/subscription", browser.subscription);
      const isKnown = async () => (await player.post("/api/push/status", { endpoint })).subscribed;
      return Object.assign(browser, {
        isKnown,
        test: () => player.post("/api/push/test", { endpoint }),
      });
    }
    async function nextRound() {
      arcade.clock.advance(6 * HOUR - (arcade.clock.now() % (6 * HOUR)));
      await arcade.runJobs();
    }
    return { arcade, log, subscribe, nextRound, ann: await arcade.account("ann") };
  }

  test("a local contact is not sent, and the log says so", async () => {
    const { ann, subscribe, nextRound, log } = await setUp({ pushContact: "mailto:me@localhost" });
    const { inbox } = await subscribe(ann);
    await nextRound();
    expect(verifyVapid(inbox[0].headers.authorization).sub).toBe("mailto:push@example.com");
    expect(log[0].msg).toContain("--push-contact");
  });

  test("a test tells whether the service took it, and the log gives the service's reason", async () => {
    const { ann, subscribe, log } = await setUp();
    const [phone, laptop] = [await subscribe(ann), await subscribe(ann)];
    const token = phone.subscription.endpoint.split("/").at(-1);
    phone.answers.push([403, {}, `{"reason":"BadJwtToken","for":"${token}"}`], "hang up");
    phone.answers.push([400, { "x-wns-error-description": "Channel URL is malformed" }]);
    for (let i = 0; i < 3; i++) expect(await phone.test()).toEqual({ queued: 1, accepted: 0 });
    expect(await phone.test()).toEqual({ queued: 1, accepted: 1 });
    expect(laptop.inbox).toEqual([]);

    expect(log.flatMap(({ reason }) => reason ?? [])).toEqual([
      expect.stringContaining("BadJwtToken"),
      "Channel URL is malformed",
    ]);
    expect(JSON.stringify(log)).not.toContain(token);
  });

  test("Microsoft's 406 is tried again", async () => {
    const { arcade, ann, subscribe, nextRound } = await setUp();
    const { answers, inbox } = await subscribe(ann);
    answers.push([406]);
    await nextRound();
    arcade.clock.advance(MINUTE);
    await arcade.runJobs();
    expect(inbox).toHaveLength(2);
  });

  test("a subscription goes at once under another key, and else after twelve refusals in a row", async () => {
    const { ann, subscribe, nextRound } = await setUp();
    await ann.ok("PUT", "/api/push/preferences", { invitations: false });
    const browsers = [await subscribe(ann), await subscribe(ann), await subscribe(ann)];
    const [otherKey, always, mostly] = browsers;
    otherKey.answers.push([400, {}, '{"reason":"VapidPkHashMismatch"}']);
    always.answers.push(...Array(20).fill([403]));
    mostly.answers.push(...Array(11).fill([403]), [201], [403], [403]);
    for (let round = 0; round < 14; round++) await nextRound();
    expect(browsers.map(({ inbox }) => inbox.length)).toEqual([1, 12, 14]);
    expect(await Promise.all(browsers.map(({ isKnown }) => isKnown()))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("a device that is signed out, here or from elsewhere, gets no more reminders", async () => {
    const { arcade, ann, subscribe, nextRound } = await setUp();
    const [leaving, other, old] = await Promise.all(
      [1, 2, 3].map(() => arcade.visitor().signIn("ann")),
    );
    const browsers = [await subscribe(old)];
    const { db } = arcade.app.services;
    await db.write((tx) =>
      tx.updateTable("push_subscriptions").set({ session_hash: null }).execute(),
    );
    for (const device of [leaving, other, ann]) browsers.push(await subscribe(device));
    async function reminded() {
      await nextRound();
      return browsers.map(({ inbox }) => inbox.splice(0).length);
    }

    await leaving.send("GET", "/user/signout");
    expect(await reminded()).toEqual([1, 0, 1, 1]);
    await ann.post("/api/account/password", {
      currentPassword: PASSWORD,
      newPassword: "a new one",
    });
    expect(await reminded()).toEqual([0, 0, 0, 1]);
    await resetPassword(db, "ann");
    expect(await reminded()).toEqual([0, 0, 0, 0]);
  });
});
