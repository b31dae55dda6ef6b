import { expect, test } from "vitest";
import { DAY, MINUTE } from "../calendar.ts";
import { networkOf } from "../limits/rates.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { PASSWORD } from "../testing/client.ts";
import { sudokuResult } from "../testing/games.ts";

const form = (changes = {}) => ({
  email: "ann@example.org",
  password: PASSWORD,
  confirmPassword: PASSWORD,
  ...changes,
});
const password = (text) => ({ password: text, confirmPassword: text });

onBothDatabases("players", (open) => {
  test("asking who I am sets nothing, and a guest is made once", async () => {
    const device = (await open()).visitor();
    expect(await device.me()).toBeNull();
    expect(device.cookie).toBe("");

    const { headers, body } = await device.send("POST", "/api/guest");
    expect(body.player).toMatchObject({ guest: true, email: null, name: "player1", formerIds: [] });
    expect(headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Lax$/);
    expect(await device.post("/api/guest")).toEqual(body);
  });

  test("signing up upgrades the guest, with a new cookie and an argon2id hash", async () => {
    const arcade = await open();
    const device = await arcade.guest();
    const thief = Object.assign(arcade.visitor(), { cookie: device.cookie });
    const { id, player } = await device.post(
      "/user/register",
      form({ email: " Ann@Example.ORG " }),
    );

    expect(id).toBe(device.id);
    expect(player).toMatchObject({ guest: false, name: `player${id}`, email: "ann@example.org" });
    expect(await thief.me()).toBeNull();
    const stored = await arcade.app.services.db.read.selectFrom("players").selectAll().execute();
    expect(stored[0].password_hash).toMatch(/^\$argon2id\$/);
  });

  test("each fault of a sign-up has its own code, and each limit its edge", async () => {
    const arcade = await open();
    await arcade.visitor().signUp("Straße", "taken@example.org");
    const cases = [
      [{ email: "nobody" }, "email-invalid"],
      [{ email: "a\u0000b@example.org" }, "email-invalid"],
      [{ email: "TAKEN@example.org" }, "email-taken"],
      [{ email: `${"a".repeat(250)}@b.cd` }, "email-invalid"],
      [{ email: `${"a".repeat(249)}@b.cd` }, undefined],
      [{ name: "STRASSE" }, "name-taken"],
      [{ name: "stra\u200bße" }, "name-taken"],
      [{ name: "a@b" }, "name-invalid"],
      [{ name: "\u202e\u3164" }, "name-invalid"],
      [{ name: "😀".repeat(41) }, "name-too-long"],
      [{ name: "😀".repeat(40) }, undefined],
      [password("x".repeat(7)), "password-too-short"],
      [password("x".repeat(8)), undefined],
      [password("x".repeat(256)), undefined],
      [password("x".repeat(257)), "password-too-long"],
      [{ confirmPassword: "something else" }, "password-mismatch"],
    ];
    for (const [index, [changes, code]] of cases.entries()) {
      const body = form({ email: `${index}@example.org`, ...changes });
      expect(await arcade.visitor().refusal("POST", "/user/register", body), `${index}`).toBe(code);
    }
  });

  test("a name that looks like a default one does not block a later player", async () => {
    const arcade = await open();
    await arcade.account("Player2");
    expect((await arcade.visitor().post("/user/register", form())).player.name).toBe("player2-2");
  });

  test("of ten sign-ups with one email at once, one wins", async () => {
    const arcade = await open();
    const tries = Array.from({ length: 10 }, () => arcade.visitor());
    const codes = await Promise.all(tries.map((t) => t.refusal("POST", "/user/register", form())));
    expect(codes.sort()).toEqual([...Array(9).fill("email-taken"), undefined]);
  });

  test("signing in takes the email or the name, and says the same of either mistake", async () => {
    const arcade = await open();
    const ann = await arcade.account("Ann");
    const cookies = [ann.cookie];
    for (const who of [" ANN@example.org", "ann"]) cookies.push((await ann.signIn(who)).cookie);
    expect(new Set(cookies).size).toBe(3);
    expect(await Object.assign(arcade.visitor(), { cookie: cookies[0] }).me()).toBeNull();

    const attempt = (email) =>
      arcade.visitor().send("POST", "/user/login", { email, password: "not the password" });
    const [known, unknown] = [await attempt("ann"), await attempt("no\u0000one@example.org")];
    expect(known.code).toBe("wrong-credentials");
    expect(unknown.text).toBe(known.text);
  });

  test("signing out ends the sign-in on the server, for that device alone", async () => {
    const arcade = await open();
    const phone = await arcade.account("ann");
    const laptop = await arcade.visitor().signIn("ann");
    const { cookie } = phone;
    await phone.post("/api/signout");
    expect(await Object.assign(phone, { cookie }).me()).toBeNull();
    expect((await laptop.me()).name).toBe("ann");
  });

  test("a sign-in outlives restarts, and lasts as long as it is used", async () => {
    const arcade = await open();
    const [active, idle] = await arcade.accounts("active", "idle");
    arcade.clock.advance(399 * DAY);
    await arcade.restart();
    await active.get("/api/profile");
    arcade.clock.advance(DAY);
    expect((await active.me()).name).toBe("active");
    expect(await idle.me()).toBeNull();
  });

  test("queued work goes only to the player who earned it", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    const device = await arcade.guest();
    const guestId = device.id;
    await device.signIn("ann");
    const send = (client, id) =>
      client.refusal("POST", "/api/sudoku/results", sudokuResult(1), { "X-Ninedots-Player": id });

    expect(await send(bob, `${ann.id}`)).toBe("wrong-player");
    expect(await send(bob, `${guestId}`)).toBe("wrong-player");
    expect((await bob.board("sudoku-beginner")).total).toBe(0);
    expect(await send(device, `${guestId}`)).toBeUndefined();
    expect((await ann.board("sudoku-beginner")).me.rank).toBe(1);
  });

  test("guessing stops at ten, across instances and for guesses sent together", async () => {
    const arcade = await open({ settings: { trustProxy: 1 } });
    const instances = [arcade, await arcade.twin()];
    await arcade.account("ann");
    const guess = (index, password = "wrong guess", from = "192.0.2.1") =>
      instances[index % 2]
        .visitor()
        .send("POST", "/user/login", { email: "ann", password }, { "x-forwarded-for": from });

    const replies = await Promise.all(Array.from({ length: 14 }, (_, index) => guess(index)));
    expect(replies.filter(({ code }) => code === "wrong-credentials")).toHaveLength(10);
    const blocked = await guess(0, PASSWORD);
    expect([blocked.code, blocked.headers.get("retry-after")]).toEqual(["rate-limited", "900"]);
    expect((await guess(0, PASSWORD, "192.0.2.2")).status).toBe(200);
    arcade.clock.advance(15 * MINUTE);
    expect((await guess(0, PASSWORD)).status).toBe(200);
  });

  test("X-Forwarded-For does not dodge the limit unless a proxy is trusted", async () => {
    const device = (await open()).visitor();
    const codes = [];
    for (let index = 0; index < 11; index++) {
      const from = { "x-forwarded-for": `192.0.2.${index}` };
      codes.push(await device.refusal("POST", "/user/login", form(), from));
    }
    expect(codes.slice(9)).toEqual(["wrong-credentials", "rate-limited"]);
  });

  test("a class of 40 behind one address signs up, signs in and plays in one minute", async () => {
    const arcade = await open();
    const result = sudokuResult(1);
    await Promise.all(
      Array.from({ length: 40 }, async (_, index) => {
        const pupil = await (await arcade.guest()).signUp(`pupil${index}`);
        await pupil.signIn(`pupil${index}`);
        await pupil.post("/api/sudoku/results", { ...result, id: crypto.randomUUID() });
      }),
    );
    expect((await arcade.visitor().board("sudoku-beginner")).total).toBe(40);
  });
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:db8::1", "2001:0DB8:0:0:ffff::2"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"],
])("%s is counted with %s", (one, other) => {
  expect(networkOf(one)).toBe(networkOf(other));
  expect(networkOf(one)).not.toBe(networkOf("2001:db8:0:9::1"));
});
