// From a double click to a pupil at play on another computer, and what follows when the network changes.
import { button, link, PASSWORD } from "./support/player.ts";
import { expect, test as base } from "./support/test.ts";
import { TwoHosts } from "./support/two-hosts.ts";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  hosts: async ({}, use) => {
    const hosts = new TwoHosts();
    await use(hosts);
    await hosts.dispose();
  },
});

const BY_NAME = "http://ninedots.local:3000";

/** Launches the arcade, and gives the page that it opened. */
async function launch(hosts, env = {}) {
  const before = hosts.opened().length;
  const arcade = hosts.launch(env);
  await expect.poll(hosts.opened).toHaveLength(before + 1);
  return { arcade, address: hosts.opened().at(-1) };
}

async function setUp(page, audience, tap = (target) => target.click()) {
  await tap(button(page, audience));
  for (const [label, text] of [
    ["Name", "Ms Oak"],
    ["Password", PASSWORD],
    ["Password again", PASSWORD],
  ]) {
    await tap(page.getByLabel(label, { exact: true }));
    await page.keyboard.insertText(text);
  }
  await tap(button(page, "Become the host"));
  await tap(button(page, "Let other devices in"));
}

/** What the tablet gets from an address, or why it gets nothing. */
const answerFrom = (hosts, origin) =>
  hosts.run(
    "tablet",
    `${process.execPath} -e 'fetch("${origin}/healthz").then((r) => r.status, (e) => e.cause.code).then(console.log)'`,
  );

test(
  "a teacher sets a school up, and a pupil finds it by name, also after its address changes",
  { tag: "@slow" },
  async ({ hosts }) => {
    await hosts.connect();
    const { arcade, address } = await launch(hosts);
    const page = await (await hosts.browserOn("laptop")).newPage();
    await page.goto(address);
    expect(answerFrom(hosts, "http://192.168.7.2:3000")).toBe("ECONNREFUSED\n");

    let taps = 0;
    const tap = (target) => (taps++, target.click());
    await setUp(page, /^A school/, tap);
    await expect(page.getByText(BY_NAME)).toBeVisible();
    await expect(page.getByText("Waiting for a first device")).toBeVisible();
    await tap(button(page, "Continue"));
    await tap(button(page, /^New class/));
    await tap(page.getByLabel("Name", { exact: true }));
    await page.keyboard.insertText("2B");
    await tap(button(page, "Create"));
    await tap(page.getByLabel("Class list"));
    await page.keyboard.insertText("Mia Smith\nLeo Brown");
    await tap(button(page, "Add 2 pupils"));
    const print = async () => {
      await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
      await Promise.all([page.waitForResponse(/printed-cards/), tap(button(page, "Print"))]);
    };
    await print();
    const card = page.locator("article", { hasText: "Mia" });
    await expect(card).toContainText("ninedots.local:3000/join");
    const key = await card.locator("code").textContent();

    const tablets = await hosts.browserOn("tablet");
    const tablet = await tablets.newPage();
    await tablet.goto(`${BY_NAME}/`);
    await expect(tablet.getByText("This arcade is private.")).toBeVisible();
    // The card's QR code, by way of the tablet's camera.
    taps += 2;
    await tablet.goto(`${BY_NAME}/join#${key}`);
    await tap(link(tablet.getByRole("navigation"), "Sudoku"));
    await tap(button(tablet, /^Beginner/));
    await expect(tablet.getByRole("grid")).toBeVisible();
    console.log(`Taps from the launch to a pupil at play: ${taps}`);
    expect(taps).toBeLessThanOrEqual(20);

    await page.goto("http://127.0.0.1:3000/host/connect");
    await expect(page.getByText("1 device has arrived")).toBeVisible();
    const move = (from, to) =>
      hosts.run("laptop", `ip addr del ${from}/24 dev wifi0; ip addr add ${to}/24 dev wifi0`);
    move("192.168.7.2", "192.168.7.3");
    await page.getByText("A device does not get in?").click();
    await expect(page.getByText("http://192.168.7.3:3000")).toBeVisible();
    await expect.poll(() => answerFrom(hosts, BY_NAME)).toBe("200\n");
    const nextDay = await tablets.newPage({ storageState: await tablet.context().storageState() });
    await nextDay.goto(BY_NAME);
    await expect(button(nextDay, /^Mia/)).toBeVisible();
    await expect(page.getByText("no longer open it")).toBeHidden();

    await test.step("cards with the number are to be printed again when that changes", async () => {
      await page.getByRole("switch", { name: /^Put the number/ }).click();
      await expect(page.locator(".address")).toHaveText("http://192.168.7.3:3000");
      await page.goto("http://127.0.0.1:3000/groups/1/cards?from=3");
      await expect(page.locator("article")).toHaveText([/192\.168\.7\.3:3000\/join/]);
      await print();
      move("192.168.7.3", "192.168.7.4");
      await expect(async () => {
        await page.goto("http://127.0.0.1:3000/");
        await expect(page.getByText("2B · 1 card")).toBeVisible({ timeout: 2000 });
      }).toPass();
      await link(page, "Print them again").click();
      await expect(page.locator("article")).toHaveText([/192\.168\.7\.4:3000\/join/]);
      await print();
    });

    await test.step("a second launch only opens it, and after quitting it is back as it was", async () => {
      const second = await launch(hosts);
      expect([second.address, await second.arcade.ended]).toEqual([
        "http://127.0.0.1:3000/",
        [0, null],
      ]);
      await page.goto("http://127.0.0.1:3000/host/connect");
      await expect(page.getByText("1 device has arrived")).toBeVisible();
      await expect(page.getByText("no longer open it")).toBeHidden();
      await button(page, "Quit Ninedots").click();
      await button(page.getByRole("dialog"), "Quit Ninedots").click();
      await expect(page.getByText("Ninedots has stopped")).toBeVisible();
      expect(await arcade.ended).toEqual([0, null]);
      expect(arcade.output).not.toMatch(/\n\s+at /);

      const third = await launch(hosts);
      await expect.poll(() => answerFrom(hosts, BY_NAME)).toBe("200\n");
      await page.reload();
      await button(page, "Shut other devices out").click();
      await button(page.getByRole("dialog"), "Shut other devices out").click();
      await expect(button(page, "Let other devices in")).toBeVisible();
      expect(answerFrom(hosts, "http://192.168.7.4:3000")).toBe("ECONNREFUSED\n");

      // Another program takes the port on the wifi alone, while the arcade is off.
      await button(page, "Let other devices in").click();
      await expect(page.locator(".address")).toBeVisible();
      third.arcade.child.kill();
      await third.arcade.ended;
      await hosts.takePort(3000, "tcp", "192.168.7.4");
      await page.goto(`${(await launch(hosts)).address}host/connect`);
      await button(page, "Let other devices in").click();
      await expect(page.getByRole("alert")).toHaveText(/^Another program/);
    });
  },
);

test(
  "it gives way to a namesake, and to a program on its port",
  { tag: "@slow" },
  async ({ hosts }) => {
    await hosts.connect("ninedots");
    await hosts.takePort(3000);
    const { address } = await launch(hosts);
    const page = await (await hosts.browserOn("laptop")).newPage();
    await page.goto(address);
    await setUp(page, /^A family/);
    await expect(page.getByText("http://ninedots-2.local:3001")).toBeVisible();
    expect(answerFrom(hosts, "http://ninedots-2.local:3001")).toBe("200\n");
    expect(hosts.run("tablet", "getent hosts ninedots.local")).toMatch(/^192\.168\.7\.9 /);

    await test.step("the spent link leads back to the arcade", async () => {
      const other = await page.context().browser().newPage();
      await other.goto(address);
      await expect(other.getByText("This link no longer works.")).toBeVisible();
      await link(other, "Back").click();
      await expect(other.getByRole("navigation")).toBeVisible();
    });
  },
);

const BY_NUMBER = "http://192.168.7.2:3000";
const EVERYWHERE = { HOST: "0.0.0.0" };

/** The address that a page on this host is to put on cards and in links. */
const addressFor = (hosts, host) =>
  hosts
    .run(
      host,
      `${process.execPath} -e 'fetch("${BY_NUMBER}/api/arcade").then((r) => r.json()).then((r) => console.log(r.address))'`,
    )
    .trim();

test(
  "a name that cannot be announced is put on no card, and does not hold up a stop",
  { tag: "@slow" },
  async ({ hosts }) => {
    await hosts.connect();
    const networkDown = hosts.file(
      "network-down.cjs",
      `require("dgram").Socket.prototype.send = (...args) =>
        process.nextTick(args.at(-1), new Error("send ENETDOWN"));`,
    );
    const down = await launch(hosts, { ...EVERYWHERE, NODE_OPTIONS: `--require "${networkDown}"` });
    down.arcade.child.kill("SIGTERM");
    expect.soft(await down.arcade.ended).toEqual([0, null]);

    await hosts.takePort(5353, "udp");
    const { arcade } = await launch(hosts, EVERYWHERE);
    await expect.poll(() => arcade.output).toContain("Could not announce");
    expect(arcade.output).not.toMatch(/\n\s+at /);
    expect(addressFor(hosts, "tablet")).toBe(BY_NUMBER);
  },
);

test(
  "a device beyond a router, where the name is not heard, keeps the number that it came by",
  { tag: "@slow" },
  async ({ hosts }) => {
    await hosts.connect();
    await launch(hosts, EVERYWHERE);
    await expect.poll(() => addressFor(hosts, "tablet")).toBe(BY_NAME);
    hosts.run("laptop", "ip route add 10.9.0.0/24 via 192.168.7.9");
    hosts.run(
      "tablet",
      "ip addr add 10.9.0.9/24 dev wifi0; ip route add 192.168.7.2 dev wifi0 src 10.9.0.9",
    );
    expect(addressFor(hosts, "tablet")).toBe(BY_NUMBER);
    expect(addressFor(hosts, "laptop")).toBe(BY_NAME);
  },
);
