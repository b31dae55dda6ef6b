import { watch } from "vue";
import type { Assignment } from "../../contract/assignments.ts";
import { api } from "../offline/api.ts";
import { owner as present, ownerOf, type Player } from "../offline/identity.ts";
import { syncs } from "../offline/sync.ts";
import type { AssignmentRecord } from "../storage/records.ts";
import { readAll, write } from "../storage/storage.ts";

/** Nothing that is done comes undone, and this device may know of a finish before the server. */
export function renewed(assignment: Assignment, known?: AssignmentRecord): Assignment {
  const done = new Set([...assignment.done, ...(known?.assignment.done ?? [])]);
  return { ...assignment, done: [...done].sort((a, b) => a - b) };
}

/** Keeps the current assignments on the device, so that they play offline. */
export async function fetchAssignments(player: Player): Promise<void> {
  if (player.guest) return;
  const owner = ownerOf(player);
  const { assignments } = await api("GET /api/assignments", { asPlayer: player.id });
  const before = (await readAll("assignments", owner)).filter(({ current }) => current);
  const known = new Set(before.map(({ assignment }) => JSON.stringify(assignment)));
  const isKnown = (assignment: Assignment) => known.has(JSON.stringify(assignment));
  if (known.size === assignments.length && assignments.every(isKnown)) return;

  await write(["assignments"], async (transaction) => {
    const store = transaction.objectStore("assignments");
    for (const { id } of before) {
      if (!assignments.some((one) => String(one.id) === id)) await store.delete([owner, id]);
    }
    for (const fresh of assignments) {
      const id = String(fresh.id);
      const assignment = renewed(fresh, await store.get([owner, id]));
      await store.put({ id, owner, current: true, assignment });
    }
  });
}

export async function tendOthersWork(): Promise<void> {
  const left = (await readAll("assignments")).filter(
    ({ owner, assignment }) => owner !== present.value && assignment.tickets?.some(Boolean),
  );
  if (left.length > 0) await (await import("./left-behind.ts")).handInLeftBehind(left);
}

/** At the start, at each change of player, and whenever the server has been reached. */
export function followOthersWork(): void {
  watch([present, syncs], () => tendOthersWork().catch(console.warn), { immediate: true });
}
