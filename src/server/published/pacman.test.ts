import { expect, test } from "vitest";
import { MINUTE } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { report } from "../testing/games.ts";

const FORM = { "content-type": "application/x-www-form-urlencoded" };
const page = (client, path) => client.send("GET", path, undefined, { accept: "text/html" });
const redirectOf = ({ status, headers }) => [status, headers.get("location")];

onBothDatabases("the classic Pacman routes", (open) => {
  test("register, sign out and sign in, in each body form", async () => {
    const client = (await open()).visitor();
    const form = "email=ann%40example.org&password=00123456&confirmPassword=00123456";
    const { status, id } = await client.ok("POST", "/user/register", form, FORM);
    expect([status, id]).toEqual(["ok", 1]);

    const bodies = [
      '{ "email": "ann@example.org ", "password": 00123456, }',
      { email: "PLAYER1", password: " 00123456 " },
    ];
    for (const body of bodies) {
      expect(redirectOf(await page(client, "/user/signout"))).toEqual([302, "/rank"]);
      expect((await client.get("/rank/get")).is_login).toBe(false);
      expect(await client.post("/user/login", body)).toMatchObject({ status: "ok", id });
      expect((await client.get("/rank/get")).is_login).toBe(true);
    }
  });

  test("a guest is sent to sign in, or gets 401", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    for (const guest of [arcade.visitor(), await arcade.guest()]) {
      for (const path of ["/play", "/profile"]) {
        expect(redirectOf(await page(guest, path))).toEqual([302, "/user/login"]);
        expect((await page(ann, path)).status).toBe(200);
      }
      for (const path of ["/rank", "/user/login", "/user/register", "/pacman"]) {
        expect((await page(guest, path)).status).toBe(200);
      }
      for (const path of ["/user/score", "/user/follow", "/user/unfollow"]) {
        const { status, body } = await guest.send("PUT", path, {});
        expect([status, body.message]).toEqual([401, expect.stringContaining("cookie")]);
      }
      expect((await guest.get("/rank/get")).is_login).toBe(false);
    }
  });

  test.each(["PUT", "POST"])("1,500 and a follower's 1,000 make 2,500, by %s", async (method) => {
    const arcade = await open({ settings: { timezone: "Asia/Tokyo" } });
    const [ann, bob] = await arcade.accounts("ann", "bob");
    await bob.ok(method, "/user/score", "level=2&score=1000", FORM);
    await bob.ok(method, "/user/follow", { target_id: `${ann.id}` });
    await bob.ok(method, "/user/follow", `{ "target_id": ${ann.id}, }`);
    const scored = await ann.ok(method, "/user/score", { level: "3", score: "1500" });
    expect(scored).toEqual({ status: "ok", level: 3, score: 1500, teamScore: 2500 });
    arcade.clock.advance(MINUTE);
    expect(await report(ann, 20)).toEqual({ status: "ok", level: 1, score: 20, teamScore: 2500 });

    expect((await arcade.visitor().get("/rank/get")).rank).toEqual([
      {
        id: 1,
        name: "ann",
        level: 3,
        last_datetime: "2027-03-10 19:01:00",
        score: 1500,
        team_score: 2500,
        follower: 1,
      },
      {
        id: 2,
        name: "bob",
        level: 2,
        last_datetime: "2027-03-10 19:00:00",
        score: 1000,
        team_score: 1000,
        follower: 0,
      },
    ]);

    await bob.ok(method, "/user/unfollow", { target_id: 999 });
    expect((await report(ann, 0)).teamScore).toBe(2500);
    for (const target_id of [ann.id, ann.id]) await bob.ok(method, "/user/unfollow", { target_id });
    expect((await report(ann, 0)).teamScore).toBe(1500);
  });

  test("a score is a whole number from 0 to a billion", async () => {
    const ann = await (await open()).account("ann");
    for (const score of [-1, 1.5, "1e3", "", null, 1_000_000_001]) {
      expect(await ann.refusal("PUT", "/user/score", { level: 1, score })).toBe("invalid-request");
    }
    expect(await ann.refusal("PUT", "/user/score", { level: 10_001, score: 1 })).toBe(
      "invalid-request",
    );
    expect((await report(ann, 1_000_000_000, 10_000)).teamScore).toBe(1_000_000_000);
  });
});
