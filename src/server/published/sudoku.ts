import { randomBytes, randomUUID } from "node:crypto";
import { type Aid, CLASSIC_VERSION, isClassic } from "ninedots-sudoku/game";
import { LEVEL_BY_BLANKS } from "../../contract/constants.ts";
import { MAX_ID } from "../../contract/route.ts";
import type { Parsed } from "../../contract/routes.ts";
import { requireOffered } from "../arcade/settings.ts";
import { dailyDayOf } from "../daily/dailies.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import { type Shell, wantsJson } from "../pages/shell.ts";
import { describePlayer, type Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { KEEP_THE_COOKIE } from "../sessions/admission.ts";
import { useAid } from "../sudoku/aids.ts";
import { findGame, liveGamesOf, requireRoom, storeGame } from "../sudoku/games.ts";
import { handOver } from "../sudoku/handover.ts";
import { type Places, removeGame } from "../sudoku/places.ts";
import { blanksOf, keyOf } from "../sudoku/puzzles.ts";

type Answers = Parsed<"POST /play/correction/:id", "body">["ans[]"];

const MOST_BLANKS = 60;
const [WRONG, RIGHT, EMPTY] = [0, 1, 2];

/** By blank. Whatever means empty becomes 0. */
function digitsOf(answers: Answers): Map<number, number> {
  const parts = [answers]
    .flat()
    .flatMap((item, index) =>
      typeof item === "object" && item !== null ? Object.entries(item) : [[index, item]],
    );
  return new Map(parts.map(([blank, digit]) => [Number(blank), Number(digit ?? 0)]));
}

async function requireGame(db: Reader, player: Player, number: number) {
  const stored = number <= MAX_ID ? await findGame(db, player.id, { number }) : undefined;
  if (stored?.game && isClassic(keyOf(stored.game.puzzle))) return { ...stored, game: stored.game };
  const why = player.isNew ? ` No cookie came, so you are a new guest. ${KEEP_THE_COOKIE}` : "";
  throw new ApiError("game-not-found", `You have no puzzle ${number}.${why}`);
}

export function addPublishedSudoku(
  route: Router,
  services: Services,
  shell: Shell,
  places: Places,
): void {
  const { db, workers, calendar, now } = services;

  /** Notes the aid, and returns the right digit for each blank. */
  async function reveal(player: Player, number: number, aid: Aid): Promise<number[]> {
    const puzzle = keyOf((await requireGame(db.read, player, number)).game.puzzle);
    const day = await dailyDayOf(db.read, puzzle);
    if (day && calendar.attemptsAreOpen(day)) {
      throw new ApiError("daily-no-aids", "A daily has no aids while it is open.");
    }
    const solution = await workers.run("uniqueSolution", puzzle, player.id);
    if (!solution) throw new ApiError("no-unique-solution", "This puzzle has no single solution.");

    await db.writeFor(player.id, (tx) => useAid(tx, player.id, puzzle, aid));
    return blanksOf(puzzle).map((cell) => Number(solution[cell]));
  }

  route("GET /menu", async (call) => {
    if (!wantsJson(call)) return shell.page(call);
    const { id } = call.player;
    const games = await liveGamesOf(db.read, id).select(["number", "puzzle"]).execute();
    const questions = games
      .filter(({ puzzle }) => isClassic(puzzle!))
      .map(({ number, puzzle }) => ({ id: number, cell_count: blanksOf(puzzle!).length }))
      .sort((a, b) => a.id - b.id);
    return { ...OK, cookie: (await describePlayer(db.read, id)).handoverCode, questions };
  });

  route("POST /menu/question", async (call) => {
    const [{ player }, blanks] = [call, call.body.cell_count];
    await requireOffered(services, "sudoku", player);
    if (blanks < 1 || blanks > MOST_BLANKS) {
      throw new ApiError("invalid-blank-count", `cell_count is 1 to ${MOST_BLANKS} blanks.`);
    }
    await requireRoom(db.read, player.id, 1);
    const level = LEVEL_BY_BLANKS[blanks];
    const seed = randomBytes(16).toString("hex");
    const wanted = level ? { level, seed } : { blanks, seed };
    const { puzzle } = await workers.run("generate", wanted, player.id);
    const { number } = await db.writeFor(player.id, (tx) =>
      onceFor(services, call)(tx, () =>
        storeGame(tx, player.id, undefined, {
          version: CLASSIC_VERSION,
          id: randomUUID(),
          puzzle,
          level: level ?? null,
          log: [],
          ms: 0,
          aids: [],
          status: "playing",
          createdAt: now(),
          updatedAt: now(),
        }),
      ),
    );
    return { ...OK, id: number };
  });

  route("DELETE /menu/question", async ({ player, body }) => {
    await db.writeFor(player.id, async (tx) =>
      removeGame(tx, places, await requireGame(tx, player, body.id), now()),
    );
    return OK;
  });

  route("PUT /menu/question", async (call) => ({
    ...OK,
    copied: await handOver(services, call, call.player.id, call.body.cookie),
  }));

  route("GET /play/:id", async (call) => {
    const json = wantsJson(call);
    const { number, game } = await requireGame(db.read, call.player, call.params.id);
    return json ? { ...OK, id: number, puzzle: keyOf(game.puzzle) } : shell.page(call);
  });

  route("POST /play/correction/:id", async ({ player, params, body }) => {
    const digits = digitsOf(body["ans[]"]);
    const marks = (await reveal(player, params.id, "check")).map((right, blank) => {
      const digit = digits.get(blank);
      if (!digit) return EMPTY;
      return digit === right ? RIGHT : WRONG;
    });
    return { ...OK, correction: [Object.fromEntries(marks.entries())] };
  });

  route("POST /play/surrender/:id", async ({ player, params }) => {
    const digits = await reveal(player, params.id, "give-up");
    return { ...OK, correction: [Object.fromEntries(digits.entries())] };
  });
}
