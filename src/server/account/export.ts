import { setImmediate as nextTurn } from "node:timers/promises";
import { EXPORT_VERSION } from "../../contract/account.ts";
import type { Services } from "../services.ts";
import { BELONGINGS } from "./belongings.ts";

const CHUNK_LENGTH = 64 * 1024;

const isLongList = (value: unknown): value is AsyncIterable<unknown> =>
  Symbol.asyncIterator in Object(value);

const isObject = (value: unknown): value is object => value?.constructor === Object;

/** JSON in pieces, as a player's games and replays may not fit in memory together. */
async function* jsonOf(value: unknown): AsyncGenerator<string> {
  let separator = "";
  if (isLongList(value)) {
    yield "[";
    for await (const item of value) {
      yield `${separator}\n${JSON.stringify(item)}`;
      separator = ",";
    }
    yield "]";
  } else if (isObject(value)) {
    yield "{";
    for (const [name, field] of Object.entries(value)) {
      yield `${separator}${JSON.stringify(name)}:`;
      yield* jsonOf(field);
      separator = ",";
    }
    yield "}";
  } else yield JSON.stringify(value ?? null);
}

async function gather({ db, now }: Services, playerId: number, byLeader: boolean) {
  const all: Record<string, unknown> = {
    format: "ninedots-export",
    version: EXPORT_VERSION,
    exportedAt: now(),
  };
  for (const { export: fieldsOf } of Object.values(BELONGINGS)) {
    if (typeof fieldsOf !== "function") continue;
    for (const [name, field] of Object.entries(await fieldsOf(db.read, playerId, byLeader))) {
      const earlier = all[name];
      all[name] = isObject(earlier) && isObject(field) ? { ...earlier, ...field } : field;
    }
  }
  return all;
}

/** One JSON object, in chunks between which other requests are served. */
export async function* exportPlayer(
  services: Services,
  playerId: number,
  byLeader = false,
): AsyncGenerator<string> {
  let chunk = "";
  for await (const piece of jsonOf(await gather(services, playerId, byLeader))) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
    await nextTurn();
  }
  yield `${chunk}\n`;
}
