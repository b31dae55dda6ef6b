import { expect, test } from "vitest";
import { onBothDatabases, temporaryFolder } from "../server/testing/arcade.ts";
import { BRIEFLY, finishRun, follow, report } from "../server/testing/games.ts";
import { storageFlags } from "../server/testing/process.ts";
import { ninedots } from "./testing/run-command.ts";

const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

onBothDatabases("the operator's commands, beside a running server", (open) => {
  async function setUp() {
    const arcade = await open();
    const run = (args, input) =>
      ninedots([...args.split(" "), ...storageFlags(arcade.storage)], input);
    const [ann, bob] = await arcade.accounts("ann", "bob");
    return { arcade, run, ann, bob };
  }

  test("list accounts, reset a password and delete an account", async () => {
    const { arcade, run, ann, bob } = await setUp();
    await arcade.guest();
    expect(run("users list").stdout.split("\n")).toEqual([
      "id  joined                seen                  email            name",
      "1   2027-03-10T10:00:00Z  2027-03-10T10:00:00Z  ann@example.org  ann",
      "2   2027-03-10T10:00:00Z  2027-03-10T10:00:00Z  bob@example.org  bob",
      "",
    ]);

    const password = run("users reset-password ANN@example.org").stdout.trim().split(" ").at(-1);
    expect(await ann.me()).toBeNull();
    await ann.signIn("ann", password);
    run("users reset-password ann --stdin", "chosen by hand\n");
    await ann.signIn("ann", "chosen by hand");

    expect(run("users make-host ann").stdout).toBe("ann (id 1) is a host.\n");
    expect((await ann.me()).host).toBe(true);

    await ann.ok("PATCH", "/api/account", { name: "2" });
    expect(run("users delete 2")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Give "bob" for the first, or 1 for the second.'),
    });
    await bob.post("/api/groups", { name: "2B", kind: "class" });
    expect(run("users delete bob")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("The class 2B had no one else in it, and was deleted."),
    });
    expect(await bob.me()).toBeNull();
    expect(run("users delete bob").stderr).toBe(
      'ninedots: No account has the id, email or name "bob".\n',
    );
  });

  test("remove a result, so that the next best counts, in the team score too", async () => {
    const { arcade, run, ann, bob } = await setUp();
    await follow(bob, ann);
    await report(bob, 10);
    const { id: replayId } = await finishRun(bob, arcade.clock, BRIEFLY);
    const { id } = jsonLines(run("results list bob --json")).find(
      ({ trust }) => trust === "verified",
    );

    expect(run(`results remove ${id}`).status).toBe(0);
    expect((await ann.get("/api/profile?reported=true")).teamScore).toBe(10);
    expect((await ann.board("pacman")).total).toBe(0);
    expect(await ann.refusal("GET", `/api/pacman/replays/${replayId}`)).toBe("replay-not-found");
    expect(run(`results remove ${id}`).status).toBe(2);
  });
});

test("a folder with no database is named, not filled", () => {
  const { status, stderr } = ninedots(["users", "list", "--data", temporaryFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("There is no database at")]);
});
