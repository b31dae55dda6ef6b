<script setup lang="ts">
import { watch } from "vue";
import { useRouter } from "vue-router";
import { owner } from "../../offline/identity.ts";
import { changes, readOne } from "../../offline/storage.ts";
import { syncNow, syncWithin } from "../../offline/sync.ts";
import DeadEnd from "../../shell/DeadEnd.vue";
import { t } from "../../shell/i18n.ts";
import { useLoaded } from "../../shell/tasks.ts";
import { listGames, loadGame, pathOf } from "../games.ts";
import GameView from "./GameView.vue";

/** Opens a game by its own id, or by the number that the classic routes gave it. */
const props = defineProps<{ id?: string; number?: string }>();
const router = useRouter();

async function find() {
  if (props.id) return loadGame(props.id);
  return (await listGames()).find(({ synced }) => String(synced?.number) === props.number)?.game;
}

const { data: game, problem } = useLoaded(async () => {
  void [owner.value, props.id, props.number];
  syncWithin(0);
  // The first read is made later, so that saving the game does not load the page again.
  await Promise.resolve();
  return (await find()) ?? (await syncNow().then(find)) ?? null;
});

// When a sync parts two versions of the game, the player stays with the one that they were playing.
const knownAtOpening = new Set<string>();
void listGames().then((records) => records.forEach(({ id }) => knownAtOpening.add(id)));
let revisionSeen: number | null | undefined;
watch(
  () => changes.games,
  async () => {
    // Only a new copy from the server can part the game, so a move need not read every saved one.
    const revision = game.value && (await readOne("games", game.value.id))?.synced?.revision;
    if (revision === revisionSeen) return;
    revisionSeen = revision;
    const fork = (await listGames()).find(
      ({ id, forkOf }) => forkOf === game.value?.id && !knownAtOpening.has(id),
    );
    if (fork?.forkOf) await router.replace(pathOf(fork.id));
  },
);
</script>

<template>
  <GameView v-if="game" :key="game.id" :first="game" />
  <DeadEnd
    v-else-if="game === null || problem"
    :title="problem ?? t('errors.game-not-found')"
    back="/menu"
  />
</template>
