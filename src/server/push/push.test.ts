import { expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../calendar.ts";
import { onBothDatabases, temporaryFolder } from "../testing/arcade.ts";
import { makeCertificate } from "../testing/certificate.ts";
import { solveDaily } from "../testing/games.ts";
import { startPushService, verifyVapid } from "../testing/push-service.ts";
import { TEXTS } from "../texts.ts";
import { MOST_IN_FLIGHT } from "./courier.ts";
import { makeVapidKeys, MAX_PAYLOAD_BYTES, PushSender } from "./sender.ts";

const SUBSCRIPTION = "/api/push/subscription";
const prefer = (player, preferences) => player.ok("PUT", "/api/push/preferences", preferences);

let certificate;
const newService = () => startPushService((certificate ??= makeCertificate(temporaryFolder())));

onBothDatabases("push", (open) => {
  async function setUp(timezone = "UTC") {
    const [service, other] = [await newService(), await newService()];
    const settings = { timezone, pushServices: [service.host, other.host], logLevel: "silent" };
    const arcade = await open({ settings, pushCa: certificate.cert });

    async function subscriber(name, on = service) {
      const [player, browser] = [await arcade.account(name), on.newBrowser()];
      await player.ok("PUT", SUBSCRIPTION, browser.subscription);
      return Object.assign(browser, { player });
    }
    async function at(time) {
      arcade.clock.set(time);
      await arcade.runJobs();
    }
    async function pass(duration, step = HOUR) {
      for (let left = duration; left > 0; left -= step) await at(arcade.clock.now() + step);
    }
    return { arcade, service, other, subscriber, at, pass };
  }

  test("a test message arrives encrypted, signed and in the player's language", async () => {
    const { arcade, service, subscriber } = await setUp();
    const { player, inbox } = await subscriber("ann");
    const { publicKey } = await player.get("/api/push/key");
    await arcade.restart();
    await prefer(player, { language: "ja" });
    expect(await player.post("/api/push/test")).toEqual({ queued: 1, accepted: 1 });
    await arcade.app.courier.idle();

    expect(inbox).toMatchObject([{ ...TEXTS.ja.push.test, url: "/settings", tag: "test" }]);
    const claims = verifyVapid(inbox[0].headers.authorization);
    expect(claims).toMatchObject({ publicKey, aud: `https://${service.host}` });
    expect(claims.exp * 1000).toBeGreaterThan(Date.now());
  });

  test("a subscription needs a known service and real keys, and has one owner", async () => {
    const { arcade, subscriber } = await setUp();
    const { player: ann, subscription } = await subscriber("ann");
    const bob = await arcade.account("bob");
    const put = (changes) => bob.refusal("PUT", SUBSCRIPTION, { ...subscription, ...changes });
    const offCurve = Buffer.alloc(65, 4).toString("base64url");
    expect(await put({ endpoint: subscription.endpoint.replace("https", "http") })).toBe(
      "push-service-unknown",
    );
    expect(await put({ keys: { ...subscription.keys, p256dh: offCurve } })).toBe(
      "push-keys-invalid",
    );

    await bob.ok("DELETE", SUBSCRIPTION, subscription);
    expect(await ann.refusal("POST", "/api/push/test")).toBeUndefined();
    await put({});
    expect(await ann.refusal("POST", "/api/push/test")).toBe("push-not-subscribed");
    await bob.ok("DELETE", SUBSCRIPTION, subscription);
    expect(await bob.refusal("POST", "/api/push/test")).toBe("push-not-subscribed");
  });

  test("a player keeps 20 subscriptions, and the oldest makes way for the next", async () => {
    const { arcade, service, subscriber } = await setUp();
    const { player, ...first } = await subscriber("ann");
    const browsers = [first];
    async function inboxesWith(count) {
      while (browsers.length < count) {
        arcade.clock.advance(1);
        browsers.push(service.newBrowser());
        await player.ok("PUT", SUBSCRIPTION, browsers.at(-1).subscription);
      }
      await player.post("/api/push/test");
      await arcade.app.courier.idle();
      return browsers.map(({ inbox }) => inbox.splice(0).length);
    }
    expect(await inboxesWith(20)).toEqual(Array(20).fill(1));
    expect(await inboxesWith(21)).toEqual([0, ...Array(20).fill(1)]);
  });

  test("reminders come at 0, 6, 12 and 18 by the wall clock, and expire before the next", async () => {
    const { arcade, subscriber, at } = await setUp("Europe/Riga");
    const { inbox } = await subscriber("ann");
    arcade.clock.set("2027-03-27T21:00Z");
    await arcade
      .visitor()
      .signIn("ann")
      .then((ann) => ann.me());
    const seen = [];
    // Clocks go forward in this night, so its first span is five hours.
    for (let hour = 0; hour < 24; hour++) {
      await at(Date.parse("2027-03-27T21:00Z") + hour * HOUR);
      for (const { headers, url } of inbox.splice(0)) {
        seen.push([new Date(arcade.clock.now()).getUTCHours(), Number(headers.ttl), url]);
      }
    }
    const hours = (count) => count * 3600 - 60;
    expect(seen).toEqual([
      [22, hours(5), "/daily/sudoku"],
      [3, hours(6), "/daily/sudoku"],
      [9, hours(6), "/daily/sudoku"],
      [15, hours(6), "/daily/sudoku"],
    ]);
  });

  test("no reminder goes to who has finished, has turned them off, or has quiet hours", async () => {
    const { arcade, subscriber, at } = await setUp();
    const browsers = [];
    for (const name of ["waiting", "done", "off", "quiet"]) browsers.push(await subscriber(name));
    const [waiting, done, off, quiet] = browsers;
    await waiting.player.post("/api/daily/sudoku/start");
    await solveDaily(done.player, arcade.clock);
    await prefer(off.player, { reminders: false });
    await prefer(quiet.player, {
      quietHours: { from: "21:00", to: "09:00", timeZone: "Asia/Tokyo" },
    });
    const counts = () => browsers.map(({ inbox }) => inbox.length);

    await at("2027-03-10T12:00Z");
    await at("2027-03-10T18:00Z");
    expect(counts()).toEqual([2, 0, 0, 0]);
    await at("2027-03-11T00:00Z");
    expect(counts()).toEqual([3, 1, 0, 1]);
    const onMars = { quietHours: { from: "21:00", to: "09:00", timeZone: "Mars/Olympus" } };
    await expect(prefer(quiet.player, onMars)).rejects.toThrow("time-zone-unknown");
  });

  test("three days away bring one invitation, held back by quiet hours", async () => {
    const { subscriber, pass } = await setUp();
    const [ann, quiet, off] = [
      await subscriber("ann"),
      await subscriber("quiet"),
      await subscriber("off"),
    ];
    const quietHours = { from: "09:00", to: "12:00", timeZone: "UTC" };
    await prefer(ann.player, { reminders: false });
    await prefer(quiet.player, { reminders: false, quietHours });
    await prefer(off.player, { reminders: false, invitations: false });

    await pass(3 * DAY - HOUR, 3 * DAY - HOUR);
    expect(ann.tags()).toEqual([]);
    await pass(HOUR);
    expect([ann.tags(), quiet.tags()]).toEqual([["invitation"], []]);
    await pass(2 * HOUR);
    await pass(8 * DAY, DAY);
    expect([ann.tags(), quiet.tags(), off.tags()]).toEqual([["invitation"], ["invitation"], []]);
    await ann.player.me();
    await pass(4 * DAY, DAY);
    expect(ann.tags()).toEqual(["invitation", "invitation"]);
  });

  test("two instances and a restart send each reminder once", async () => {
    const { arcade, subscriber } = await setUp();
    const browsers = await Promise.all(
      Array.from({ length: 2 * MOST_IN_FLIGHT }, (_, n) => subscriber(`p${n}`)),
    );
    const twin = await arcade.twin();
    arcade.clock.set("2027-03-10T12:00Z");
    await Promise.all([arcade.runJobs(), twin.runJobs()]);
    await arcade.restart();
    await arcade.runJobs();
    expect(browsers.map(({ inbox }) => inbox.length)).toEqual(browsers.map(() => 1));
  });

  test("each answer of a push service is acted on", async () => {
    const { service, subscriber, at } = await setUp();
    const elsewhere = service.newBrowser();
    const answers = {
      missing: [404],
      gone: [410],
      busy: [429, { "retry-after": "600" }],
      busyUntil: [429, { "retry-after": "Wed, 10 Mar 2027 12:10:00 GMT" }],
      busyTooLong: [429, { "retry-after": "86400" }],
      broken: [503],
      forbidden: [403],
      moved: [307, { location: elsewhere.subscription.endpoint }],
      silent: "hang up",
    };
    const browsers = {};
    for (const [name, answer] of Object.entries(answers)) {
      (browsers[name] = await subscriber(name)).answers.push(answer);
    }
    async function sentAt(time) {
      await at(`2027-03-10T${time}Z`);
      return Object.keys(browsers).filter((name) => browsers[name].inbox.splice(0).length > 0);
    }

    expect(await sentAt("12:00")).toEqual(Object.keys(answers));
    expect(await sentAt("12:09:59")).toEqual(["broken"]);
    expect(await sentAt("12:10")).toEqual(["busy", "busyUntil"]);
    expect(await sentAt("17:58")).toEqual([]);
    expect(await sentAt("18:00")).toEqual(Object.keys(answers).slice(2));
    expect(elsewhere.inbox).toEqual([]);
  });

  test("a refused reminder is dropped once its player has finished", async () => {
    const { arcade, subscriber, at, pass } = await setUp();
    const { player, answers, inbox } = await subscriber("ann");
    answers.push([500]);
    await at("2027-03-10T12:00Z");
    await solveDaily(player, arcade.clock);
    await pass(10 * MINUTE, 5 * MINUTE);
    expect(inbox).toHaveLength(1);
  });

  test("a stalled service holds a bounded number of messages, and delays no other", async () => {
    const { arcade, service, other, subscriber } = await setUp();
    let release;
    const stall = new Promise((resolve) => (release = () => resolve([201])));
    const stalled = [];
    for (const player of await arcade.accounts("a", "b", "c")) {
      for (let n = 0; n < 21; n++) {
        const browser = service.newBrowser();
        browser.answers.push(stall);
        stalled.push(browser);
        await player.ok("PUT", SUBSCRIPTION, browser.subscription);
      }
    }
    const prompt = await subscriber("prompt", other);
    const reached = () => stalled.filter(({ inbox }) => inbox.length > 0).length;

    arcade.clock.set("2027-03-10T12:00Z");
    const round = arcade.runJobs();
    await vi.waitFor(
      () => expect([prompt.inbox.length, reached()]).toEqual([1, MOST_IN_FLIGHT]),
      8000,
    );
    release();
    await round;
    // Each player keeps 20 browsers.
    expect(reached()).toBe(60);
  });
});

test("a payload of 3,993 bytes fills a 4,096-byte message, and a longer one is not sent", async () => {
  const { subscription, inbox } = (await newService()).newBrowser();
  const sender = new PushSender(makeVapidKeys(), "mailto:a@example.org", certificate.cert);
  const send = (bytes) => {
    const payload = { body: "x".repeat(bytes - '{"body":""}'.length) };
    return sender.send({ ...subscription, ...subscription.keys, payload, ttlSeconds: 1 });
  };
  await send(MAX_PAYLOAD_BYTES);
  await expect(send(MAX_PAYLOAD_BYTES + 1)).rejects.toThrow("3993");
  expect(inbox.map(({ headers }) => headers["content-length"])).toEqual(["4096"]);
  sender.close();
});
