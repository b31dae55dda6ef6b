import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { PASSWORD } from "../testing/client.ts";
import { countAttempt, RATES } from "./attempts.ts";

const [HERE, ELSEWHERE] = ["192.0.2.1", "192.0.2.2"];

const signUp = (name) => ({
  email: `${name}@example.org`,
  password: PASSWORD,
  confirmPassword: PASSWORD,
});

/** Each takes a name that no other request has, and the account that it is about. */
const REQUESTS = {
  guest: () => ["/api/guest", {}],
  signUp: (name) => ["/user/register", signUp(name)],
  password: (_, email) => ["/user/login", { email, password: "wrong guess" }],
  code: () => ["/api/sudoku/handover", { code: "wrong" }],
  push: () => ["/api/push/test", {}],
};

const NOT_LIMITED = {
  password: "wrong-credentials",
  code: "handover-code-unknown",
  push: "push-not-subscribed",
};

/** The rate, its limit and window, the request, who is counted, and someone who is not. */
const CASES = [
  ["guestsByAddress", 3000, 10 * MINUTE, "guest", HERE, ["ann", ELSEWHERE]],
  ["signUpsByAddress", 2000, 10 * MINUTE, "signUp", HERE, ["ann", ELSEWHERE]],
  ["passwordsByAccountAndAddress", 10, 15 * MINUTE, "password", `${HERE} ann`, ["bob", HERE]],
  ["passwordsByAccount", 100, HOUR, "password", "ann", ["bob", HERE]],
  ["passwordsByAddress", 1000, 15 * MINUTE, "password", HERE, ["ann", ELSEWHERE]],
  ["codesByPlayer", 10, 15 * MINUTE, "code", 1, ["bob", HERE]],
  ["codesByAddress", 100, 15 * MINUTE, "code", HERE, ["ann", ELSEWHERE]],
  ["testPushesByPlayer", 5, MINUTE, "push", 1, ["bob", HERE]],
];

test("every rate has its case", () => {
  const inPasswordLimitsTest = ["passwordsByDevice", "passwordsByOwnDevices"];
  const tested = [...CASES.map(([rate]) => rate), ...inPasswordLimitsTest];
  expect(tested.sort()).toEqual(Object.keys(RATES).sort());
});

onBothDatabases("rate limits", (open) => {
  test.each(CASES)(
    "%s takes %i and refuses the next",
    async (rate, most, per, kind, who, other) => {
      const arcade = await open({ settings: { trustProxy: 1 } });
      const { services } = arcade.app;
      const [ann, bob] = await arcade.accounts("ann", "bob");
      let sent = 0;
      function send(name = "ann", from = HERE) {
        const client = kind === "code" || kind === "push" ? { ann, bob }[name] : arcade.visitor();
        const request = REQUESTS[kind](`new${sent++}`, name);
        return client.send("POST", ...request, { "x-forwarded-for": from });
      }

      // All but the last are written down, as sending hundreds would only test the hashing.
      await services.db.write((tx) => tx.deleteFrom("attempts").execute());
      await countAttempt(services, { [rate]: who });
      await services.db.write((tx) =>
        tx
          .updateTable("attempts")
          .set({ count: most - 1 })
          .execute(),
      );

      expect((await send()).code).toBe(NOT_LIMITED[kind]);
      const { code, body, headers } = await send();
      expect([code, headers.get("retry-after")]).toEqual(["rate-limited", `${per / 1000}`]);
      expect(body.message).toMatch(new RegExp(`the limit is ${most} (a minute|in \\d\\d minutes)`));
      expect((await send(...other)).code).toBe(NOT_LIMITED[kind]);

      arcade.clock.advance(per - 1);
      expect((await send()).code).toBe("rate-limited");
      arcade.clock.advance(1);
      expect((await send()).code).toBe(NOT_LIMITED[kind]);
    },
  );

  test("no text typed at the sign-in uses up a signed-in player's password checks", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    for (const email of [`@${ann.id}`, `ID ${ann.id}`]) {
      for (let guess = 0; guess < 10; guess++) {
        await arcade.visitor().send("POST", "/user/login", { email, password: "wrong guess" });
      }
    }
    const change = { currentPassword: PASSWORD, newPassword: "another password" };
    expect(await ann.refusal("POST", "/api/account/password", change)).toBeUndefined();
  });
});
