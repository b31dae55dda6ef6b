// Assignments, leagues and challenges.
import { randomUUID } from "node:crypto";
import { generate, solve } from "ninedots-sudoku";
import { play, undoFor, versionFor, withAid } from "ninedots-sudoku/game";
import { uniqueSolution } from "../workers/tasks.ts";
import type { Arcade } from "./arcade.ts";
import type { Client } from "./client.ts";
import { BRIEFLY, finishRun } from "./games.ts";
import { newClub, ownersClass } from "./groups.ts";

export const puzzleOf = (seed: number) => generate({ level: "beginner", seed }).puzzle;

export const assign = async (leader: Client, groupId: number, order: object) =>
  (await leader.post(`/api/groups/${groupId}/assignments`, { title: "Homework", ...order })).id;

/** A game as a device plays it. Each step is sent when `save` is called. */
export function device(client: Client, start: { puzzle: string; [field: string]: unknown }) {
  const blank = { level: null, log: [], ms: 0, aids: [], createdAt: 1, updatedAt: 1 };
  let game = {
    version: versionFor(start.puzzle),
    id: randomUUID(),
    status: "playing",
    ...blank,
    ...start,
  };
  const author = { name: "tablet", now: () => 1, newId: randomUUID };
  const solution = uniqueSolution(game.puzzle);
  const blanks = [...game.puzzle].flatMap((given, cell) => (given === "." ? cell : []));
  const make = (move) => ((game = play(game, move, author)), self);
  const put = (cell, digit) => make({ type: "digit", cells: [cell], digit });
  let [baseRevision, sent] = [0, 0];
  const self = {
    id: game.id,
    solution,
    blanks,
    make,
    game: () => game,
    wait: (ms) => ((game = { ...game, ms: game.ms + ms }), self),
    right: (nth) => put(blanks[nth], Number(solution[blanks[nth]])),
    wrong: (nth) => put(blanks[nth], (Number(solution[blanks[nth]]) % 4) + 1),
    hint: () => ((game = withAid(game, "hint")), make({ type: "aid", aid: "hint" })),
    undo: () => make(undoFor(game.log)),
    solve: () => (blanks.forEach((_, nth) => self.right(nth)), self),
    save: () => client.ok("PATCH", `/api/sudoku/logs/${game.id}`, { baseRevision: 0, game }),
    /** As the app does it: only the entries that the server lacks. */
    async saveNews() {
      const body = { baseRevision, game: { ...game, log: game.log.slice(sent) } };
      baseRevision = (await client.ok("PATCH", `/api/sudoku/logs/${game.id}`, body)).revision;
      sent = game.log.length;
    },
  };
  return self;
}

export async function openAssigned(member: Client, id: number, index = 0) {
  const { title, hints, task } = await member.get(`/api/assignments/${id}`);
  const { gameId, puzzle } = task.puzzles[index];
  const origin = { type: "assignment", id, index, title, hints };
  return device(member, { id: gameId, puzzle, origin });
}

const STILL = { inputs: [], ticks: 60 };

export async function assignmentExamples(owner: Client) {
  const [group, club] = [await ownersClass(owner), await newClub(owner)];
  const { members } = await owner.get(`/api/groups/${group}`);
  const pippa = members.find(({ pupil }) => pupil).id;
  const puzzle = puzzleOf(1);
  const id = await assign(owner, group, { puzzles: [puzzle] });
  const lesson = await assign(owner, group, { lesson: { technique: "x-wing", count: 1 } });
  const maze = await assign(owner, group, { maze: 1 });
  const spare = await assign(owner, club.id, { maze: 1 });

  const own = { param: id, stranger: 404 };
  const led = { ...own, leaders: "of the class" } as const;
  return {
    "POST /api/groups/{id}/assignments": { ...led, param: group, body: { title: "A", maze: 2 } },
    "GET /api/groups/{id}/assignments": { ...own, param: group },
    "GET /api/assignments": {},
    "GET /api/assignments/{id}": own,
    "PATCH /api/assignments/{id}": { ...led, body: { title: "B" } },
    "POST /api/assignments/{id}/finish": { ...own, body: { index: 0, grid: solve(puzzle) } },
    "POST /api/assignments/{id}/practice": {
      ...own,
      param: lesson,
      body: { index: 0, ms: 1, hints: 0, slips: 0 },
    },
    "POST /api/assignments/{id}/run": { ...own, param: maze, body: STILL },
    "PUT /api/assignments/{id}/presence": {
      ...own,
      param: maze,
      body: { index: 0, ms: 1, idleMs: 1, hints: 0, slips: 0 },
    },
    "POST /api/hand-ins": { body: { ticket: "1.1.0.0" }, status: 404 },
    "GET /api/assignments/{id}/progress": led,
    "GET /api/assignments/{id}/progress.csv": led,
    "GET /api/assignments/{id}/progress.xlsx": led,
    "GET /api/groups/{id}/report": { ...led, param: group },
    "GET /api/groups/{id}/report.csv": { ...led, param: group },
    "GET /api/groups/{id}/report.xlsx": { ...led, param: group },
    "GET /api/groups/{id}/report/member": { ...led, param: group, query: `playerId=${pippa}` },
    "GET /api/assignments/{id}/work": { ...led, query: `playerId=${pippa}&index=0` },
    "DELETE /api/assignments/{id}": { ...own, param: spare, leaders: "of another group" as const },
  };
}

export async function leagueExamples(owner: Client) {
  const own = { param: await ownersClass(owner), stranger: 404 };
  const body = { daily: { level: "beginner" } };
  const club = await newClub(owner);
  await owner.ok("PUT", `/api/groups/${club.id}/daily`, body);
  const inClub = { ...own, param: club.id };
  // The owner has begun the arcade's daily, but not finished it, so this holds from today.
  const { day, puzzle } = await owner.post(`/api/groups/${club.id}/daily/start`);
  return {
    "GET /api/groups/{id}/league": { ...own, leaders: "of the class" as const },
    "GET /api/leagues/today": {},
    "GET /api/groups/{id}/daily": own,
    "PUT /api/groups/{id}/daily": {
      ...own,
      body: { daily: null },
      leaders: "of the class" as const,
    },
    "POST /api/groups/{id}/daily/start": { ...inClub, body: {} },
    "POST /api/groups/{id}/daily/finish": { ...inClub, body: { day, grid: solve(puzzle) } },
    "POST /api/groups/{id}/daily/give-up": { ...inClub, body: { day } },
  };
}

export async function challengeExamples(arcade: Arcade, owner: Client, runId: string) {
  const solved = device(owner, { puzzle: puzzleOf(2) })
    .wait(60_000)
    .solve();
  await solved.save();
  const make = async (body) => (await owner.post("/api/challenges", body)).code;
  const [sudoku, pacman] = [await make({ gameId: solved.id }), await make({ runId })];
  const spare = await make({ runId: (await finishRun(owner, arcade.clock, BRIEFLY)).id });
  return {
    "POST /api/challenges": { body: { runId }, stranger: 404 },
    "GET /api/challenges": {},
    "GET /api/challenges/{code}": { param: sudoku },
    "POST /api/challenges/{code}/sudoku": {
      param: sudoku,
      body: { grid: solved.solution, ms: 70_000, hints: 0 },
    },
    "POST /api/challenges/{code}/start": {
      param: pacman,
      body: { device: randomUUID() },
      status: 409,
      stranger: 200,
    },
    "POST /api/challenges/{code}/run": { param: pacman, body: STILL },
    "PUT /api/challenges/{code}/nickname": { param: sudoku, body: { name: "Nick" } },
    "DELETE /api/challenges/{code}": { param: spare, stranger: 404 },
  };
}
