import { type Game, GAMES } from "../../contract/arcade.ts";
import type { Reader } from "../db/database.ts";

/** A class stores those that it hides, so that a game added later is shown. */
export const gamesBut = (hidden: string): Game[] =>
  GAMES.filter((game) => !hidden.split(" ").includes(game));

export const hiddenBy = (shown: Game[]): string =>
  GAMES.filter((game) => !shown.includes(game)).join(" ");

export async function gamesOfClass(db: Reader, classId: number): Promise<Game[]> {
  const groups = db.selectFrom("groups").select("hidden_games");
  return gamesBut((await groups.where("id", "=", classId).executeTakeFirst())?.hidden_games ?? "");
}
