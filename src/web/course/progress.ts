// A player's progress in the course. It is written here first, and reaches the server by the outbox.
import { afterFind, type Learning, type LessonId, mergeLearning } from "ninedots-sudoku/game";
import { UNLEARNED } from "ninedots-sudoku/game";
import { computed, watch } from "vue";
import { api } from "../offline/api.ts";
import { mine, owner, ownerOf, player } from "../offline/identity.ts";
import { enqueue, letter } from "../results/outbox.ts";
import { type Transaction, write } from "../storage/storage.ts";
import { syncs, syncWithin } from "../offline/sync.ts";
import { report } from "../shell/errors.ts";
import { useLoaded } from "../shell/tasks.ts";
import { uuid } from "../shell/uuid.ts";

type Change = (known: Learning) => Partial<Learning>;

const GATHER_MS = 1000;

/** Gives what the record has become, if it changed. */
async function merge(transaction: Transaction, owner: string, id: string, change: Change) {
  const store = transaction.objectStore("lessons");
  const known = mergeLearning(UNLEARNED, (await store.get([owner, id]))?.learning ?? {});
  const learning = mergeLearning(known, change(known));
  if (JSON.stringify(learning) === JSON.stringify(known)) return undefined;
  await store.put({ id, owner, learning });
  return learning;
}

/** In a write to `lessons` and `outbox`. */
export async function noteLearning(
  transaction: Transaction,
  owner: string,
  lesson: LessonId,
  change: Change,
): Promise<void> {
  const body = await merge(transaction, owner, lesson, change);
  if (!body) return;
  const request = letter("PATCH /api/course/:lesson", { params: { lesson }, body });
  await enqueue(transaction, { id: uuid(), owner, queuedAt: Date.now(), ...request });
  syncWithin(GATHER_MS);
}

function note(lesson: LessonId, change: Change): void {
  const whose = owner.value;
  write(["lessons", "outbox"], (transaction) =>
    noteLearning(transaction, whose, lesson, change),
  ).catch(report);
}

export const noteExample = (lesson: LessonId) => note(lesson, () => ({ example: 1 }));
export const noteFind = (lesson: LessonId) => note(lesson, (known) => afterFind(known, Date.now()));
export const noteMiss = (lesson: LessonId) => note(lesson, () => ({ missedAt: Date.now() }));

async function fetchProgress(): Promise<void> {
  const me = player.value;
  if (!me) return;
  const { lessons } = await api("GET /api/course", { asPlayer: me.id });
  await write(["lessons"], async (transaction) => {
    for (const [id, learning] of Object.entries(lessons))
      await merge(transaction, ownerOf(me), id, () => learning);
  });
}

/** Follows what this device knows, and what the player's other devices have told the server. */
export function useProgress() {
  const { data: records, problem } = useLoaded(() => mine("lessons"));
  // A lesson's puzzle tells the server when it ends, like any game. Here it is read from the game itself.
  const { data: solved } = useLoaded(async () =>
    (await mine("games")).flatMap(({ game: { origin, status } }) =>
      origin?.type === "lesson" && status === "solved" ? origin.id : [],
    ),
  );
  // Without the server, what is here has to do.
  watch(syncs, () => fetchProgress().catch(() => undefined), { immediate: true });
  return {
    problem,
    loaded: computed(() => records.value !== undefined && solved.value !== undefined),
    learningOf: (lesson: LessonId): Learning =>
      mergeLearning(records.value?.find(({ id }) => id === lesson)?.learning ?? UNLEARNED, {
        puzzle: Number(solved.value?.includes(lesson) ?? false),
      }),
  };
}
