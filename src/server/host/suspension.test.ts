import { expect, test } from "vitest";
import { onBothDatabases } from "../testing/arcade.ts";
import { BRIEFLY, finishRun, solveDaily, sudokuResult } from "../testing/games.ts";
import { newClub } from "../testing/groups.ts";
import { newHost, setArcade, signUpWith } from "../testing/hosts.ts";

const suspend = (host, { id }, suspended = true) =>
  host.ok("PATCH", `/api/host/players/${id}`, { suspended });

onBothDatabases("a suspended account", (open) => {
  test("is on no board until it is reinstated, also if an earlier release suspended it", async () => {
    const arcade = await open();
    const [host, rude] = [await newHost(arcade), await arcade.account("rude")];
    const club = await newClub(host);
    await rude.post("/api/groups/join", { code: club.code });
    await rude.ok("PUT", `/api/team/following/${host.id}`);
    const run = await finishRun(rude, arcade.clock, BRIEFLY);
    await solveDaily(rude, arcade.clock);
    await rude.post("/api/sudoku/results", sudokuResult(1));

    const places = [
      ...["pacman", "pacman?team=true", "sudoku-beginner", "sudoku-daily"],
      `sudoku-beginner?group=${club.id}`,
    ].map((board) => `/api/leaderboards/${board}`);
    places.push("/rank/get", "/api/daily", "/api/profile", `/api/pacman/replays/${run.id}`);
    places.push(`/api/groups/${club.id}/league`, "/api/leagues/today");
    async function shownAt() {
      const replies = await Promise.all(places.map((path) => host.send("GET", path)));
      return places.filter((_, index) => replies[index].text.includes("rude"));
    }
    const teamScore = async () => (await host.get("/api/profile")).teamScore;

    expect([await shownAt(), await teamScore()]).toEqual([places, run.score]);
    await suspend(host, rude);
    expect([await shownAt(), await teamScore()]).toEqual([[], 0]);
    await suspend(host, rude, false);
    expect([await shownAt(), await teamScore()]).toEqual([places, run.score]);

    await arcade.app.services.db.write((tx) =>
      tx.updateTable("players").set({ suspended_at: 1 }).where("id", "=", rude.id).execute(),
    );
    await arcade.runJobs();
    expect(await shownAt()).toEqual([]);
  });

  test("lets no one in with the code of a club that it leads", async () => {
    const arcade = await open();
    const [host, rude] = [await newHost(arcade), await arcade.account("rude")];
    const [own, shared] = [await newClub(rude), await newClub(rude)];
    await host.post("/api/groups/join", { code: shared.code });
    await rude.ok("PUT", `/api/groups/${shared.id}/role`, { playerId: host.id, role: "leader" });
    await setArcade(host, { access: "private" });
    const signUp = async (name, code) => (await signUpWith(arcade.visitor(), name, code)).code;

    await suspend(host, rude);
    expect(await signUp("again", own.code)).toBe("invite-unknown");
    expect(await signUp("again", shared.code)).toBe("invite-unknown");
    expect(await signUp("ann", (await host.get(`/api/groups/${shared.id}`)).code)).toBeUndefined();
    await suspend(host, rude, false);
    expect(await signUp("bob", own.code)).toBeUndefined();
  });
});
