import { fitsLevel, solve } from "ninedots-sudoku";
import { expect, test } from "vitest";
import { onBothDatabases } from "../testing/arcade.ts";
import { gamesOf, putGame, savedGame, sudokuResult } from "../testing/games.ts";
import { MAX_LOOSE_BYTES } from "./bodies.ts";

const FORM = { "content-type": "application/x-www-form-urlencoded" };
const HTML = { accept: "text/html" };
const loose = (name, value) => `{ "${name}": "${value}", }`;

const BODY_FORMS = [
  ["JSON", (name, value) => [{ [name]: value }]],
  ["JSON with strings", (name, value) => [{ [name]: ` ${value} ` }]],
  ["a form", (name, value) => [`${name}=${value}+`, FORM]],
  ["the loose form", (name, value) => [loose(name, value)]],
  ["the loose form as curl -d labels it", (name, value) => [loose(name, value), FORM]],
];

async function newPuzzle(client, cell_count) {
  const { id } = await client.post("/menu/question", { cell_count });
  const { puzzle } = await client.get(`/play/${id}`);
  const solution = solve(puzzle);
  const right = [...solution].filter((_, cell) => puzzle[cell] === ".").map(Number);
  return { id, puzzle, solution, right };
}

onBothDatabases("the classic Sudoku routes", (open) => {
  test.each(BODY_FORMS)("make, hand over and delete a puzzle with %s", async (_, body) => {
    const arcade = await open();
    const [phone, laptop] = [arcade.visitor(), arcade.visitor()];
    const made = await phone.ok("POST", "/menu/question", ...body("cell_count", 48));
    expect(made).toEqual({ status: "ok", id: expect.any(Number) });
    const { cookie, questions } = await phone.get("/menu");
    expect(questions).toEqual([{ id: made.id, cell_count: 48 }]);

    await laptop.ok("PUT", "/menu/question", ...body("cookie", cookie));
    expect((await laptop.get("/menu")).questions).toMatchObject([{ cell_count: 48 }]);
    expect((await phone.get("/menu")).cookie).not.toBe(cookie);
    await phone.ok("DELETE", "/menu/question", ...body("id", made.id));
    expect((await phone.get("/menu")).questions).toEqual([]);
    expect((await laptop.get("/menu")).questions).toHaveLength(1);
  });

  test("answers are marked, and surrendered, in every body form", async () => {
    const player = (await open()).visitor();
    const { id, right } = await newPuzzle(player, 5);
    const [good, bad] = [right[0], (right[1] % 9) + 1];
    const bodies = [
      [{ "ans[]": [{ 0: good, 1: `${bad}`, 2: "", 3: null, 4: 0 }] }],
      [{ "ans[]": [good, ` ${bad}`, "", null] }],
      [{ "ans[]": { 1: bad, 0: good } }],
      [`ans[]=${good}&ans[]=${bad}&ans[]=&ans[]=0`, FORM],
      [`ans%5B0%5D%5B1%5D=${bad}&ans[][0]=${good}`, FORM],
      [`{ "ans[]": [ { 0: ${good}, 1: ${bad}, 2: null, 4: } ] }`],
      [`{\n"ans[]": [\n\t{\n\t\t0: ${good},\n\t\t1: ${bad},\n\t\t4:\n\t}\n]\n}`, FORM],
    ];
    for (const body of bodies) {
      expect(await player.ok("POST", `/play/correction/${id}`, ...body)).toEqual({
        status: "ok",
        correction: [{ 0: 1, 1: 0, 2: 2, 3: 2, 4: 2 }],
      });
      expect((await player.ok("POST", `/play/surrender/${id}`, ...body)).correction).toEqual([
        { ...right },
      ]);
    }
    const single = await player.ok("POST", `/play/correction/${id}`, `ans[]=${good}`, FORM);
    expect(single.correction).toEqual([{ 0: 1, 1: 2, 2: 2, 3: 2, 4: 2 }]);
    const tooHigh = { "ans[]": [10] };
    expect(await player.refusal("POST", `/play/correction/${id}`, tooHigh)).toBe("invalid-request");
  });

  test("a level's count gives that level, and a bad count is refused", async () => {
    const player = (await open()).visitor();
    for (const [count, level] of [
      [33, "beginner"],
      [43, "easy"],
      [51, "hard"],
      [54, "maniac"],
    ]) {
      expect(fitsLevel((await newPuzzle(player, count)).puzzle, level)).toBe(true);
    }
    for (const count of [1, 60]) expect((await newPuzzle(player, count)).right).toHaveLength(count);
    for (const cell_count of [0, 61, -1, "many", "", 4.5, null, undefined]) {
      expect((await player.send("POST", "/menu/question", { cell_count })).status).toBe(400);
    }
  });

  test("a stranger's id is 404, which says so when the cookie was missing", async () => {
    const arcade = await open();
    const [owner, stranger] = [arcade.visitor(), await arcade.guest()];
    const { id } = await newPuzzle(owner, 5);
    const requests = [
      ["GET", `/play/${id}`],
      ["GET", `/play/${2 ** 40}`],
      ["POST", `/play/correction/${id}`, {}],
      ["POST", `/play/surrender/${id}`, {}],
      ["DELETE", "/menu/question", { id }],
    ];
    for (const request of requests) {
      expect((await stranger.send(...request)).body.message).toMatch(/^You have no puzzle \d+\.$/);
      const { status, body } = await arcade.visitor().send(...request);
      expect([status, body.message]).toEqual([404, expect.stringContaining("No cookie came")]);
    }
    expect((await stranger.send("GET", `/play/${id}`, undefined, HTML)).status).toBe(404);
    expect((await owner.send("GET", `/play/${id}`, undefined, HTML)).text).toContain('id="app"');
    expect(await stranger.refusal("PUT", "/menu/question", { cookie: "x" })).toBe(
      "handover-code-unknown",
    );
  });

  test("the menu page sets a guest cookie on first contact", async () => {
    const browser = (await open()).visitor();
    expect((await browser.send("GET", "/menu", undefined, HTML)).text).toContain('id="app"');
    expect((await browser.me()).guest).toBe(true);
  });

  test.each([
    ["correction", "check"],
    ["surrender", "give-up"],
  ])("a %s unranks the puzzle, even once it is deleted", async (action, aid) => {
    const player = await (await open()).account("ann");
    const { id, puzzle, solution } = await newPuzzle(player, 33);
    await player.post(`/play/${action}/${id}`);
    expect(await gamesOf(player)).toMatchObject([{ puzzle, level: "beginner", aids: [aid] }]);
    await player.ok("DELETE", "/menu/question", { id });
    const result = sudokuResult(1, { puzzle, grid: solution });
    expect((await player.post("/api/sudoku/results", result)).reason).toBe("assisted");
  });

  test("today's solution, or one of several, is not given away", async () => {
    const player = await (await open()).account("ann");
    const daily = (await player.post("/api/daily/sudoku/start")).puzzle.replaceAll(".", "0");
    for (const [puzzle, code] of [
      [daily, "daily-no-aids"],
      [".".repeat(81), "no-unique-solution"],
    ]) {
      const { number } = await putGame(player, savedGame(1, { puzzle }));
      expect(await player.refusal("POST", `/play/surrender/${number}`, {})).toBe(code);
      expect(await player.refusal("POST", `/play/correction/${number}`, {})).toBe(code);
    }
  });

  test("the loose form has a limit, and is for these routes alone", async () => {
    const player = await (await open()).guest();
    const padded = (length) => `${'{ "cell_count": 5,'.padEnd(length - 1)}}`;
    await player.post("/menu/question", padded(MAX_LOOSE_BYTES));
    for (const body of [padded(MAX_LOOSE_BYTES + 1), "[".repeat(8000), "{ a: &x [1], b: *x }"]) {
      expect(await player.refusal("POST", "/menu/question", body)).toBe("invalid-request");
    }
    expect(await player.refusal("POST", "/api/sudoku/handover", loose("code", 1))).toBe(
      "invalid-request",
    );
  });
});
