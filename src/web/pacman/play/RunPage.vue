<script setup lang="ts">
import { owner } from "../../offline/identity.ts";
import DeadEnd from "../../shell/DeadEnd.vue";
import { t } from "../../shell/i18n.ts";
import { useLoaded } from "../../shell/tasks.ts";
import { loadRun, playable } from "../runs.ts";
import RunView from "./RunView.vue";

const props = defineProps<{ id: string }>();
const {
  data: run,
  problem,
  reload,
} = useLoaded(async () => {
  const found = await loadRun(props.id);
  return found ? playable(found) : null;
}, [owner]);
</script>

<template>
  <RunView v-if="run" :key="`${run.id} ${run.ticks} ${run.ended}`" :run @stale="reload" />
  <DeadEnd
    v-else-if="run === null || problem"
    :title="problem ?? t('errors.run-not-found')"
    back="/pacman"
  />
</template>
