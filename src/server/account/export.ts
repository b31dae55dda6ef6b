import { attemptsOf } from "../daily/attempts.ts";
import { resultsOf } from "../leaderboards/results.ts";
import { finishedRunsOf } from "../pacman/runs.ts";
import { describePlayer } from "../players/players.ts";
import { preferencesOf } from "../push/preferences.ts";
import { subscriptionsOf } from "../push/subscriptions.ts";
import type { Services } from "../services.ts";
import { savedGamesOf } from "../sudoku/games.ts";
import { sudokuResultsOf } from "../sudoku/results.ts";
import { newsFor } from "../teams/news.ts";
import { readProfile } from "../teams/profile.ts";

async function* listed(name: string, items: AsyncIterable<unknown>): AsyncGenerator<string> {
  yield `,"${name}":[`;
  let separator = "\n";
  for await (const item of items) {
    yield separator + JSON.stringify(item);
    separator = ",\n";
  }
  yield "]";
}

/** One JSON object, in pieces, as a player's games and replays may not fit in memory together. */
export async function* exportPlayer(services: Services, playerId: number): AsyncGenerator<string> {
  const db = services.db.read;
  const smallParts = {
    format: "ninedots-export",
    version: 1,
    exportedAt: services.now(),
    player: await describePlayer(db, playerId),
    rankedResults: await resultsOf(db, playerId),
    sudokuResults: await sudokuResultsOf(db, playerId),
    dailySudoku: await attemptsOf(db, playerId),
    team: { ...(await readProfile(db, playerId, "reported")), news: await newsFor(db, playerId) },
    push: { ...(await preferencesOf(db, playerId)), browsers: await subscriptionsOf(db, playerId) },
  };
  yield JSON.stringify(smallParts).slice(0, -"}".length);
  yield* listed("sudokuGames", savedGamesOf(db, playerId));
  yield* listed("pacmanRuns", finishedRunsOf(db, playerId));
  yield "}\n";
}
