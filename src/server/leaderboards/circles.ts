// A board among a group's members. A pupil has no standing on any view, so that no arcade-wide page
// can show one. Here their best is read from their results instead.
import { sql } from "kysely";
import { BOARD } from "../../contract/boards.ts";
import { type Trust, TRUSTS } from "../../contract/constants.ts";
import type { Reader } from "../db/database.ts";
import { type Page, pageOfFew, type PageRequest, standingsOf } from "./pages.ts";
import { type Result, standingFor } from "./results.ts";
import { boardOf } from "./views.ts";

export interface Circle {
  members: { id: number; name: string; pupil: boolean }[];
  /** The viewer learns their own place, and nothing of anyone else. */
  ownOnly: boolean;
}

async function pupilStandings(db: Reader, view: string, names: Map<number, string>) {
  if (names.size === 0) return [];
  const { trust } = BOARD[boardOf(view)];
  const lowest = view.split("/").at(-1) as Trust;
  const trusts = trust ? [trust] : TRUSTS.slice(0, TRUSTS.indexOf(lowest) + 1);
  const bests = trusts.map(
    (one) => sql`select (
        select id from results where player_id = players.id and trust = ${sql.lit(one)}
          and board = ${trust ? view : boardOf(view)} order by key limit 1
      ) from players where id in (${sql.join([...names.keys()])})`,
  );
  const { rows } = await sql<Result>`
    select * from results where id in (${sql.join(bests, sql` union all `)})
    order by key desc`.execute(db);
  // Of a pupil's bests of each trust, the very best comes last and stays.
  return [...new Map(rows.map((row) => [row.player_id, row])).values()].map((result) => {
    const { key, entry } = standingFor(result, names.get(result.player_id)!);
    const alone = !trust && { teamScore: result.score, followers: 0 };
    const whole = { ...entry, ...alone, pupil: true };
    return { player_id: result.player_id, key, entry: JSON.stringify(whole) };
  });
}

export async function readCircle(db: Reader, circle: Circle, request: PageRequest): Promise<Page> {
  const accounts = circle.members.filter(({ pupil }) => !pupil).map(({ id }) => id);
  const pupils = circle.members.filter(({ pupil }) => pupil);
  const all = [
    ...(await standingsOf(db, request.view, accounts)),
    ...(await pupilStandings(db, request.view, new Map(pupils.map(({ id, name }) => [id, name])))),
  ];
  const page = pageOfFew(all, request);
  return circle.ownOnly ? { ...page, entries: page.me ? [page.me] : [], next: null } : page;
}
