import { expect, test } from "vitest";
import { MINUTE } from "../calendar.ts";
import { countUse, RATES } from "../limits/rates.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { PASSWORD } from "../testing/client.ts";

const HERE = "127.0.0.1";

/** A browser, which keeps every cookie. */
function deviceOf(arcade) {
  const jar = new Map();
  async function post(path, body = {}) {
    const cookie = [...jar].map((pair) => pair.join("=")).join("; ");
    const reply = await arcade.visitor().send("POST", path, body, { cookie });
    for (const line of reply.headers.getSetCookie()) jar.set(...line.split(";")[0].split("="));
    return reply;
  }
  const signIn = async (email, password = PASSWORD) =>
    (await post("/user/login", { email, password })).code;
  async function mistype(email, times) {
    for (let i = 0; i < times; i++)
      expect(await signIn(email, "mistyped")).toBe("wrong-credentials");
  }
  return { jar, post, signIn, mistype };
}

/** Writes down that a rate has been used so often, as sending them all would only test the hashing. */
async function useUp({ app: { services } }, rate, who, count) {
  await services.db.write((tx) => tx.deleteFrom("rate_counts").execute());
  await countUse(services, { [rate]: who });
  await services.db.write((tx) => tx.updateTable("rate_counts").set({ count }).execute());
}

onBothDatabases("a school behind one address", (open) => {
  test("its thousandth pupil signs up, and right passwords sent at once are not counted as wrong", async () => {
    const arcade = await open();
    await useUp(arcade, "guestsByAddress", HERE, 999);
    const pupil = await arcade.guest();
    await useUp(arcade, "signUpsByAddress", HERE, 999);
    await pupil.signUp("ann");

    await useUp(arcade, "passwordsByAddress", HERE, RATES.passwordsByAddress.most - 10);
    const codes = await Promise.all(
      Array.from({ length: 30 }, () => deviceOf(arcade).signIn("ann")),
    );
    expect(codes).toEqual(Array(30).fill(undefined));
  });

  test("its guests do not all wait in the database for their address's counter", async () => {
    const arcade = await open();
    const { db } = arcade.app.services;
    const { writeUnder } = db;
    let [waiting, most] = [0, 0];
    db.writeUnder = (...args) => {
      most = Math.max(most, ++waiting);
      return writeUnder.apply(db, args).finally(() => waiting--);
    };
    const guest = () => arcade.app.http.inject({ method: "POST", url: "/api/guest" });
    const replies = await Promise.all(Array.from({ length: 30 }, guest));
    expect(replies.map(({ statusCode }) => statusCode)).toEqual(Array(30).fill(200));
    // One more may be the server's heartbeat.
    expect(most).toBeLessThanOrEqual(5);
  });

  test("a classmate's wrong tries do not lock a player out of a device that they have used", async () => {
    const arcade = await open();
    await arcade.accounts("ann", "bob");
    const [tablet, classmates] = [deviceOf(arcade), deviceOf(arcade)];
    for (const name of ["ann", "bob"]) {
      await tablet.signIn(name);
      await tablet.post("/api/signout");
    }
    await classmates.signIn("bob");
    await classmates.mistype("ann", 10);

    const { body } = await classmates.post("/user/login", { email: "ann", password: PASSWORD });
    expect(body.message).toMatch(/^Too many wrong passwords.* Try again in 15 minutes\.$/);
    expect(await tablet.signIn("ann")).toBeUndefined();
  });

  test("a device that signed in before devices were remembered is known once it signs out", async () => {
    const arcade = await open();
    const tablet = deviceOf(arcade);
    tablet.jar.set(...(await arcade.account("ann")).cookie.split("="));
    await tablet.post("/api/signout");
    await useUp(arcade, "passwordsByAccount", "ann", 100);
    expect(await tablet.signIn("ann")).toBeUndefined();
  });

  test("a player's own devices have limits too", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const [tablet, phone] = [deviceOf(arcade), deviceOf(arcade)];
    for (const device of [tablet, phone]) await device.signIn("ann");
    await tablet.mistype("ann", 10);
    expect([await tablet.signIn("ann"), await phone.signIn("ann")]).toEqual([
      "rate-limited",
      undefined,
    ]);
    arcade.clock.advance(15 * MINUTE);
    expect(await tablet.signIn("ann")).toBeUndefined();

    await useUp(arcade, "passwordsByOwnDevices", ann.id, 99);
    await phone.mistype("ann", 1);
    expect(await tablet.signIn("ann")).toBe("rate-limited");
  });
});
