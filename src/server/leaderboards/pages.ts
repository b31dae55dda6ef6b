import { sql } from "kysely";
import type { Entry, Leaderboard } from "../../contract/leaderboards.ts";
import type { Reader } from "../db/database.ts";
import { preparedFirst } from "../db/prepared.ts";
import { countAhead, countAll, versionOfTop } from "./blocks.ts";

export interface PageRequest {
  view: string;
  cursor?: string;
  viewerId?: number;
}

export interface Page extends Pick<Leaderboard, "me" | "next" | "total"> {
  /** Left as text: parsing and printing 50 entries again would double the cost of a page. */
  entriesJson: string;
}

export const entriesOf = (page: Page) => JSON.parse(page.entriesJson) as Entry[];

const withRank = (entry: string, rank: number) => `{"rank":${rank},${entry.slice(1)}`;
const ranked = (entry: string, rank: number) => JSON.parse(withRank(entry, rank)) as Entry;
const listed = (entries: string[], ahead: number) =>
  `[${entries.map((entry, index) => withRank(entry, ahead + index + 1)).join()}]`;

interface Place {
  total: number;
  mine: string | null;
  ahead: number;
}

const placeQuery = (view: string, playerId: number) => sql<Place>`
  select ${countAll(view)} as total, mine.entry as mine,
    ${countAhead(view, sql.ref<string>("mine.key"))} as ahead
  from (select 1) as one
  left join standings as mine on mine.player_id = ${playerId} and mine.view = ${view}`;

const toPlace = ({ total, mine, ahead }: Place) => ({
  total,
  me: mine === null ? null : ranked(mine, ahead + 1),
});

const findPlace = preparedFirst((_db, view: string, playerId: number) =>
  placeQuery(view, playerId),
);

/** A player's entry on a view, and how many are on it. */
export async function placeOn(db: Reader, view: string, playerId: number) {
  return toPlace((await findPlace(db, view, playerId))!);
}

interface PageRow extends Place {
  version: number | null;
  entries: string | null;
  last: string;
  skipped: number;
}

/**
 * One statement, so that it sees one moment, and one row, as each row has its price. It leaves
 * the entries out if the top of the view is at the version that the caller knows.
 */
const findPage = preparedFirst(
  (_db, view: string, cursor: string, size: number, viewerId: number, known: number | null) =>
    sql<PageRow>`
      select place.*, page.entries, page.last, ${versionOfTop(view, size)} as version,
        case when ${cursor} = '' then 0 else ${countAhead(view, sql.ref<string>("page.first"))} end
          as skipped
      from (${placeQuery(view, viewerId)}) as place, (
        select string_agg(entry, ${"\n"}) as entries, min(key) as first, max(key) as last
        from (
          select key, entry from standings where view = ${view} and key > ${cursor} order by key
          limit case when ${versionOfTop(view, size)} = ${known} then 0 else ${size} end
        ) as sorted
      ) as page`,
);

function toSlice({ version, entries, skipped, last }: PageRow) {
  const list = entries?.split("\n") ?? [];
  return { version, json: listed(list, skipped), lastRank: skipped + list.length, last };
}

const KEPT_FIRST_PAGES = 100;

/** Reads pages of one size, and keeps each view's first, which most requests are for. */
export class Pages {
  readonly #db: Reader;
  readonly #size: number;
  readonly #first = new Map<string, ReturnType<typeof toSlice>>();

  constructor(db: Reader, size: number) {
    this.#db = db;
    this.#size = size;
  }

  async read({ view, cursor = "", viewerId = 0 }: PageRequest): Promise<Page> {
    const kept = cursor ? undefined : this.#first.get(view);
    const row = (await findPage(
      this.#db,
      view,
      cursor,
      this.#size,
      viewerId,
      kept?.version ?? null,
    ))!;
    const slice = kept?.version === row.version ? kept : toSlice(row);
    if (!cursor && slice.version !== null) {
      if (this.#first.size >= KEPT_FIRST_PAGES) this.#first.clear();
      this.#first.set(view, slice);
    }
    const next = slice.lastRank < row.total ? slice.last : null;
    return { ...toPlace(row), entriesJson: slice.json, next };
  }

  /** A page of a few players, ranked among themselves. */
  async readAmong(ids: number[], { view, cursor = "", viewerId }: PageRequest): Promise<Page> {
    const all = await standingsOf(this.#db, view, ids);
    const rest = all.filter(({ key }) => key > cursor);
    const entries = rest.slice(0, this.#size).map(({ entry }) => entry);
    const mine = all.findIndex(({ player_id }) => player_id === viewerId);
    return {
      ...toPlace({ total: all.length, mine: all[mine]?.entry ?? null, ahead: mine }),
      entriesJson: listed(entries, all.length - rest.length),
      next: rest[this.#size] ? rest[this.#size - 1]!.key : null,
    };
  }
}

/** The standings of a few players, best first. */
export async function standingsOf(db: Reader, view: string, playerIds: number[]) {
  if (playerIds.length === 0) return [];
  const rows = await db
    .selectFrom("standings")
    .select(["player_id", "key", "entry"])
    .where("view", "=", view)
    .where("player_id", "in", playerIds)
    .execute();
  // Sorted here, or the database would walk the whole view to get them in order.
  return rows.sort((a, b) => (a.key < b.key ? -1 : 1));
}
