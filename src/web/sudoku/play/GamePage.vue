<script setup lang="ts">
import { syncNow, syncWithin } from "../../offline/sync.ts";
import DeadEnd from "../../shell/DeadEnd.vue";
import { t } from "../../shell/i18n.ts";
import { useLoaded } from "../../shell/tasks.ts";
import { listGames, loadGame } from "../games.ts";
import GameView from "./GameView.vue";

/** Opens a game by its own id, or by the number that the published routes gave it. */
const props = defineProps<{ id?: string; number?: string }>();

async function find() {
  if (props.id) return loadGame(props.id);
  return (await listGames()).find(({ synced }) => String(synced?.number) === props.number);
}

const {
  data: record,
  problem,
  reload,
} = useLoaded(async () => {
  syncWithin(0);
  // The first read is made later, so that saving the game does not load the page again.
  await Promise.resolve();
  return (await find()) ?? (await syncNow().then(find)) ?? null;
}, [() => props.id, () => props.number]);
</script>

<template>
  <GameView v-if="record" :key="record.id" :first="record" @gone="reload" />
  <DeadEnd
    v-else-if="record === null || problem"
    :title="problem ?? t('errors.game-not-found')"
    back="/menu"
  />
</template>
