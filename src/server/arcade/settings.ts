// What the hosts have chosen. It is read anew for each request, so a change holds on every instance at once.
import { type Arcade, DEFAULT_ARCADE, type Game, gamesInBoth } from "../../contract/arcade.ts";
import type { Topic } from "../../contract/topics.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import { preparedFirst } from "../db/prepared.ts";
import { storeSetting } from "../db/values.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { announce } from "../topics/announce.ts";
import { choicesOfClass } from "./class-games.ts";

/** Another query may take this in, to save a round trip. */
export const storedArcade = (db: Reader) =>
  db.selectFrom("settings").select("value").where("name", "=", "arcade");

const storedRow = preparedFirst(storedArcade);

const choicesIn = (stored?: string | null) => JSON.parse(stored ?? "{}") as Partial<Arcade>;

export async function chosenArcade(db: Reader): Promise<Partial<Arcade>> {
  return choicesIn((await storedRow(db))?.value);
}

const PROVIDERS: Record<string, string> = {
  "accounts.google.com": "Google",
  "login.microsoftonline.com": "Microsoft",
};

function providerName(issuer: string): string {
  const { hostname } = new URL(issuer);
  return PROVIDERS[hostname] ?? hostname;
}

/** The settings in force: a flag wins over the hosts' choice. Inside a write, pass its `tx`. */
export async function readArcade(services: Services, db = services.db.read): Promise<Arcade> {
  const { access, oidcIssuer } = services.settings;
  return {
    ...DEFAULT_ARCADE,
    ...(await chosenArcade(db)),
    ...(access && { access }),
    ...(oidcIssuer && { provider: providerName(oidcIssuer) }),
  };
}

/** For a caller who has just read `storedArcade`. */
export const isPrivateBy = ({ settings }: Services, stored?: string | null): boolean =>
  (settings.access ?? choicesIn(stored).access) === "private";

export async function isPrivate(services: Services, db = services.db.read): Promise<boolean> {
  // A flag wins, and then nothing need be read.
  const row = services.settings.access ? undefined : await storedRow(db);
  return isPrivateBy(services, row?.value);
}

/** For starting a game. One that was begun before is still taken in, so that no result is lost. */
export async function requireOffered(
  services: Services,
  game: Game,
  { classId }: { classId?: number },
): Promise<void> {
  const { games } = await readArcade(services);
  if (!games.includes(game)) {
    throw new ApiError("game-not-offered", `This arcade's host has switched ${game} off.`);
  }
  if (
    classId &&
    !gamesInBoth(games, (await choicesOfClass(services.db.read, classId)).games).includes(game)
  ) {
    throw new ApiError("game-not-offered", `This class's leader has switched ${game} off.`);
  }
}

/** Announced when a host makes the arcade private. */
export const ACCESS_TOPIC: Topic = "arcade:private";

export async function changeArcade(tx: Tx, changes: Partial<Arcade>): Promise<void> {
  await lock(tx, lockOn("arcade"));
  if (changes.access === "private") announce(tx, ACCESS_TOPIC);
  await storeSetting(tx, "arcade", JSON.stringify({ ...(await chosenArcade(tx)), ...changes }));
}
