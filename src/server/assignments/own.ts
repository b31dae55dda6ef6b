// A member's assignments with all that playing them takes: one of them, or the home page's list.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Assignment } from "../../contract/assignments.ts";
import { ApiError } from "../errors.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import {
  HEADING,
  headingOf,
  holderOf,
  inGroupsOf,
  isHandedTo,
  type OwnAssignment,
  recipeOf,
} from "./assignments.ts";
import { audienceOf } from "./audience.ts";
import { requireDealt } from "./dealing.ts";
import { ownFinishes, typesShownTo } from "./lists.ts";
import { kindOf, storedTaskOf } from "./tasks.ts";
import { ticketsFor } from "./tickets.ts";

const CURRENT = 50;
/** Enough for a school's pupils with a month's work each. */
const MOST_KEPT_CHARACTERS = 16_000_000;

type Face = Parameters<typeof headingOf>[0] &
  Pick<OwnAssignment, "group_id" | "group_name" | "emblem" | "role" | "hints">;

const faceOf = (row: Face, done: number[]) => ({
  ...headingOf(row),
  group: { id: row.group_id, name: row.group_name, emblem: row.emblem },
  leads: row.role === "leader",
  hints: row.hints === 1,
  done,
});

function formOf(row: OwnAssignment, playerId: number) {
  return {
    task: kindOf(row).shown(storedTaskOf(row), holderOf(row, playerId)),
    tickets: row.role === "leader" ? undefined : ticketsFor(row, playerId),
  };
}

export async function readAssignment(
  services: Services,
  id: number,
  player: Player,
): Promise<Assignment> {
  const { db, calendar } = services;
  const row = await requireDealt(services, id, player.id);
  const doneOf = await ownFinishes(db.read, [row], player.id);
  const own = { ...faceOf(row, doneOf(id)), ...formOf(row, player.id) };
  if (row.role !== "leader") {
    if ((await typesShownTo(services, player)).includes(row.type)) return own;
    throw new ApiError("game-not-offered", "This assignment's game is hidden.");
  }
  const state = row.archived_at ? "archived" : row.starts > calendar.today() ? "scheduled" : "open";
  return { ...own, order: { state, recipe: recipeOf(row), ...(await audienceOf(db.read, row)) } };
}

/**
 * Every open tablet asks for its list once a minute, and disguising is most of the work. A member's
 * form never changes under one salt, so the latest used are kept as the JSON that is sent.
 */
export class HomeLists {
  readonly #services: Services;
  /** Longest unused first. */
  readonly #forms = new Map<string, string>();
  #characters = 0;

  constructor(services: Services) {
    this.#services = services;
  }

  #keep(key: string, form: string): void {
    this.#characters += form.length - (this.#forms.get(key)?.length ?? 0);
    this.#forms.delete(key);
    this.#forms.set(key, form);
    for (const [oldest, { length }] of this.#forms) {
      if (this.#characters <= MOST_KEPT_CHARACTERS) break;
      this.#forms.delete(oldest);
      this.#characters -= length;
    }
  }

  /** The fields without their braces. Undefined if the assignment has gone meanwhile. */
  async #make(id: number, playerId: number): Promise<string | undefined> {
    await nextTurn();
    try {
      const row = await requireDealt(this.#services, id, playerId);
      return JSON.stringify(formOf(row, playerId)).slice(1, -1);
    } catch (error) {
      if (error instanceof ApiError && error.code === "assignment-not-found") return undefined;
      throw error;
    }
  }

  async jsonFor(player: Player): Promise<string> {
    const { db, calendar } = this.#services;
    const today = calendar.today();
    const rows = await inGroupsOf(db.read, player.id)
      .select([...HEADING, "assignments.group_id", "hints", "salt"])
      .where("current_until", ">=", today)
      .where("starts", "<=", today)
      .where("archived_at", "is", null)
      .where("type", "in", await typesShownTo(this.#services, player))
      .where(isHandedTo)
      .orderBy("starts", "desc")
      .orderBy("assignments.id", "desc")
      .limit(CURRENT)
      .execute();
    const doneOf = await ownFinishes(db.read, rows, player.id);
    const described = [];
    for (const row of rows) {
      const key = [row.id, row.salt, player.id, row.role].join();
      const form = this.#forms.get(key) ?? (await this.#make(row.id, player.id));
      if (!form) continue;
      this.#keep(key, form);
      described.push(`${JSON.stringify(faceOf(row, doneOf(row.id))).slice(0, -1)},${form}}`);
    }
    return `{"assignments":[${described.join()}]}`;
  }
}
