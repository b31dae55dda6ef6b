// A member's assignments as this device knows them, and how each item is begun and handed in.
import type { Game, Origin } from "ninedots-sudoku/game";
import { computed, ref, watch } from "vue";
import type { Assignment, Task } from "../../contract/assignments.ts";
import { api, failedWith } from "../offline/api.ts";
import { owner } from "../offline/identity.ts";
import { enqueue, type Letter } from "../results/outbox.ts";
import { changes, type OwnedKey, readOne, write } from "../storage/storage.ts";
import { syncBriefly, syncs, syncWithin } from "../offline/sync.ts";
import { describe } from "../shell/errors.ts";
import { useLoaded } from "../shell/tasks.ts";
import { uuid } from "../shell/uuid.ts";
import { loadGame, openHandedOut } from "../sudoku/games.ts";
import { renewed } from "./sync.ts";

export interface Item {
  index: number;
  done: boolean;
  game?: Game;
}

export interface OwnWork extends Assignment {
  items: Item[];
  /** The first item that is left, or else undefined. */
  next?: Item;
}

export async function withItems(assignment: Assignment): Promise<OwnWork> {
  const { task, count, done } = assignment;
  const items: Item[] = [];
  for (let index = 0; index < count; index++) {
    const record = task.type === "sudoku" ? await loadGame(task.puzzles[index]!.gameId) : undefined;
    const game = record?.game;
    items.push({ index, game, done: done.includes(index) || game?.status === "solved" });
  }
  return { ...assignment, items, next: items.find((item) => !item.done) };
}

async function refetch(id: number): Promise<void> {
  const key: OwnedKey = [owner.value, String(id)];
  try {
    const fresh = await api("GET /api/assignments/:id", { params: { id } });
    await write(["assignments"], async (transaction) => {
      const store = transaction.objectStore("assignments");
      const known = await store.get(key);
      const current = known?.current ?? false;
      await store.put({ owner: key[0], id: key[1], current, assignment: renewed(fresh, known) });
    });
  } catch (error) {
    if (failedWith(error, "assignment-not-found")) {
      await write(["assignments"], (tx) => tx.objectStore("assignments").delete(key));
    }
    throw error;
  }
}

/** One assignment, at once from the device if it is here, and renewed after each sync. */
export function useAssignment(id: () => number) {
  const { data: work } = useLoaded(async () => {
    const record = await readOne("assignments", [owner.value, String(id())]);
    return record ? withItems(record.assignment) : null;
  }, [() => changes.assignments, () => changes.games]);
  const failure = ref<string>();
  async function refresh(): Promise<void> {
    failure.value = await refetch(id()).then(() => undefined, describe);
  }
  watch([id, syncs], refresh, { immediate: true });
  return {
    work,
    refresh,
    problem: computed(() => (work.value === null ? failure.value : undefined)),
  };
}

type Start<Type> = (
  task: Task & { type: Type },
  origin: Origin & { type: "assignment" },
) => Promise<string>;

/** How an item of each kind of task is begun. Each gives the path to play it at. */
const START: { [Type in Task["type"]]: Start<Type> } = {
  async sudoku({ puzzles, pictures }, origin) {
    const { gameId, puzzle, level } = puzzles[origin.index]!;
    // Another device may have moves already.
    if (!(await loadGame(gameId))) await syncBriefly();
    return openHandedOut({ id: gameId, puzzle, level, origin, pictures });
  },
  lesson: async (_, { id }) => `/assignments/${id}/lesson`,
  maze: async ({ setup }, origin) =>
    (await import("../pacman/start-run.ts")).startHandedOut(setup, origin),
};

export const startItem = ({ id, title, hints, task }: Assignment, index: number) =>
  (START[task.type] as Start<Task["type"]>)(task, { type: "assignment", id, index, title, hints });

/** Ticks an item off here, and queues the request that tells the server, if one is still needed. */
export async function markDone(id: number, index: number, request?: Letter): Promise<void> {
  await write(["assignments", "outbox"], async (transaction) => {
    const store = transaction.objectStore("assignments");
    const known = await store.get([owner.value, String(id)]);
    if (known) {
      const assignment = renewed({ ...known.assignment, done: [index] }, known);
      await store.put({ ...known, assignment });
    }
    if (!request) return;
    await enqueue(transaction, {
      id: uuid(),
      owner: owner.value,
      queuedAt: Date.now(),
      ...request,
    });
  });
  syncWithin(0);
}
