// How many bytes a player may add to the server's disk, whatever they write. Guests cost nothing to
// make, so those of one address also share a quota, and the disk's last room is not for them.
import fs from "node:fs/promises";
import type { FastifyRequest } from "fastify";
import { DAY, SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { networkOf } from "./rates.ts";
import { paceCounter } from "./game-writes.ts";

const MB = 1_000_000;

/** An hour of play sends a megabyte or two. */
const MB_A_DAY = { player: 50, guest: 20, guestsOfAddress: 1000 };

/** About what a row and its indexes take, beside what was sent. */
const ROW_BYTES = 300;

/** On a small disk, its last twentieth. */
const RESERVE = { bytes: 500 * MB, share: 0.05 };

/** The sizes are those sent, and more than is stored. A body with no stated length has been read by now. */
export const bytesOf = ({ headers, body }: FastifyRequest): number =>
  ROW_BYTES + Number(headers["content-length"] ?? JSON.stringify(body ?? "").length);

/** Without an id, it is for a guest who is about to be made. */
export type Spend = (
  request: FastifyRequest,
  player: { id?: number; guest: boolean },
  bytes: number,
) => Promise<void>;

export function createAllowance(services: Pick<Services, "settings" | "uptime">): Spend {
  const { settings, uptime } = services;
  function daily(megabytes: number, whose: string) {
    const [atOnce, limit] = [megabytes * MB, `${megabytes} MB a day for ${whose}`];
    return paceCounter(services, {
      atOnce,
      perSecond: atOnce / (DAY / SECOND),
      of: "bytes",
      limit,
    });
  }
  const countPlayer = daily(MB_A_DAY.player, "a player");
  const countGuest = daily(MB_A_DAY.guest, "a guest");
  const countAddress = daily(MB_A_DAY.guestsOfAddress, "the guests of an address");

  let disk = { lookedAt: -Infinity, isLow: Promise.resolve(false) };
  function diskIsLow(): Promise<boolean> {
    // PostgreSQL does not tell how much room its disk has.
    if (settings.databaseUrl || uptime() - disk.lookedAt < SECOND) return disk.isLow;
    const isLow = fs.statfs(settings.data).then(
      ({ bavail, blocks, bsize }) =>
        bavail < Math.min(RESERVE.bytes / bsize, RESERVE.share * blocks),
      () => false,
    );
    disk = { lookedAt: uptime(), isLow };
    return isLow;
  }

  return async (request, { id, guest }, bytes) => {
    if (!guest) return countPlayer(id!, bytes);
    if (await diskIsLow()) {
      throw new ApiError("disk-full", "The server's disk is nearly full. Only accounts can save.");
    }
    if (id === undefined) return;
    countGuest(id, bytes);
    countAddress(networkOf(request.ip), bytes);
  };
}
