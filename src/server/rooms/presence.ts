// Whose page is open. Each instance notes in the database whom it has seen, and judges by all the notes.
import { memberOf } from "../../contract/room-rules.ts";
import { SECOND } from "../calendar.ts";
import type { Services } from "../services.ts";
import type { Hub } from "./hub.ts";
import { AWAY_AFTER, leave, notePresence } from "./members.ts";
import { type Change, Draft } from "./state.ts";

export const PRESENCE_MS = 5 * SECOND;
const ROOMS_PER_STEP = 25;

type Submit = (hub: Hub, change: Change) => Promise<unknown>;

export class Presence {
  readonly #services: Services;
  readonly #submit: Submit;
  /** Since when each room has been noted without a break. No one is blamed for the server's absence. */
  #notedSince = new WeakMap<Hub, number>();

  constructor(services: Services, submit: Submit) {
    this.#services = services;
    this.#submit = submit;
  }

  async note(hubs: Hub[]): Promise<void> {
    try {
      for (let first = 0; first < hubs.length; first += ROOMS_PER_STEP) {
        const some = hubs.slice(first, first + ROOMS_PER_STEP);
        await this.#noteSeen(some);
        await this.#judge(some);
      }
    } catch (error) {
      this.#notedSince = new WeakMap();
      throw error;
    }
  }

  async #noteSeen(hubs: Hub[]): Promise<void> {
    const { db, now } = this.#services;
    const seen = hubs.flatMap((hub) => {
      const members = [...new Set([...hub.seen, ...hub.streams.values()])];
      hub.seen.clear();
      return members.length > 0 ? [{ room: hub.code, members }] : [];
    });
    if (seen.length === 0) return;
    await db.writeUnder([], (tx) =>
      tx
        .updateTable("room_members")
        .set({ seen_at: now() })
        .where(({ or, eb }) =>
          or(seen.map(({ room, members }) => eb("room", "=", room).and("member", "in", members))),
        )
        .execute(),
    );
  }

  async #judge(hubs: Hub[]): Promise<void> {
    const { db, now } = this.#services;
    const rows = await db.read
      .selectFrom("room_members as m")
      .innerJoin("rooms", "rooms.code", "m.room")
      .innerJoin("players", "players.id", "m.player_id")
      .leftJoin("group_members as g", (join) =>
        join.onRef("g.group_id", "=", "rooms.group_id").onRef("g.player_id", "=", "m.player_id"),
      )
      .select(["m.room", "m.member", "m.seen_at", "suspended_at", "rooms.group_id", "g.role"])
      .where(
        "m.room",
        "in",
        hubs.map(({ code }) => code),
      )
      .execute();

    const at = now();
    // A time that lies ahead was noted before the clock was put back.
    const ageOf = (time: number) => Math.abs(at - time);
    const changes = hubs.map((hub) => {
      const since = this.#notedSince.get(hub) ?? at;
      this.#notedSince.set(hub, since);
      const own = rows.filter(({ room }) => room === hub.code);
      const shutOut = own.filter((row) => row.suspended_at || (row.group_id && !row.role));
      const silence = new Map(own.map(({ member, seen_at }) => [member, ageOf(seen_at)]));
      const change: Change = (draft) => {
        for (const { member } of shutOut) {
          if (memberOf(draft.room, member)) leave(draft, member, false);
        }
        if (ageOf(since) >= AWAY_AFTER) notePresence(draft, silence);
      };
      // Most of the time nothing has changed, which needs no write to find out.
      const trial = new Draft(hub.state, at);
      change(trial);
      return trial.added.length > 0 ? this.#submit(hub, change) : Promise.resolve();
    });
    await Promise.all(changes);
  }
}
