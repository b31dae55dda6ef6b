// Which address each card was printed with, so that a leader can be told when it stops working.
import type { FastifyRequest } from "fastify";
import { sql } from "kysely";
import { isLoopback } from "../connect/addresses.ts";
import type { Reader, Tx } from "../db/database.ts";
import { originOf } from "../http/guards.ts";
import type { Services } from "../services.ts";

/** Null for an address whose fate the server cannot follow, such as a school's own name for it. */
export function addressOnCards(
  { network, settings }: Services,
  request: FastifyRequest,
): string | null {
  const own = isLoopback(request.hostname) ? originOf(request, settings) : null;
  return network.addressFor(request) ?? (own && URL.canParse(own) ? own : null);
}

export async function notePrinted(
  tx: Tx,
  classId: number,
  pupilIds: number[],
  address: string | null,
): Promise<void> {
  const ofClass = tx.selectFrom("players").select("id").where("class_id", "=", classId);
  await tx
    .updateTable("pupil_cards")
    .set({ printed_address: address })
    .where("player_id", "in", ofClass.where("id", "in", pupilIds))
    .execute();
}

/** While the arcade is off the network, or has no name yet, new cards would be no better. */
export function isOutdated({ network }: Services, printed: string | null): boolean {
  const { origins, isNaming } = network;
  return printed !== null && origins.length > 0 && !isNaming && !origins.includes(printed);
}

const printedCards = (db: Reader) =>
  db
    .selectFrom("pupil_cards")
    .select(["printed_address", sql<number>`count(*)`.as("cards")])
    .where("printed_address", "is not", null)
    .groupBy("printed_address");

export async function mostPrintedAddress(db: Reader): Promise<string | undefined> {
  const named = printedCards(db).where("printed_address", "like", "%.local%");
  return (await named.orderBy("cards", "desc").executeTakeFirst())?.printed_address ?? undefined;
}

export async function classesToReprint(services: Services, viewerId: number) {
  const rows = await printedCards(services.db.read)
    .innerJoin("players", "players.id", "pupil_cards.player_id")
    .innerJoin("groups", "groups.id", "players.class_id")
    .leftJoin("group_members as seat", (on) =>
      on.onRef("seat.group_id", "=", "groups.id").on("seat.player_id", "=", viewerId),
    )
    .select(["groups.id", "groups.name", "seat.role"])
    .where("archived_at", "is", null)
    .groupBy(["groups.id", "groups.name", "seat.role"])
    .orderBy("groups.id")
    .execute();
  const classes = new Map<number, { id: number; name: string; cards: number; mine: boolean }>();
  for (const { id, name, role, cards, printed_address } of rows) {
    if (!isOutdated(services, printed_address)) continue;
    const before = classes.get(id)?.cards ?? 0;
    classes.set(id, { id, name, cards: before + cards, mine: role === "leader" });
  }
  return [...classes.values()];
}
