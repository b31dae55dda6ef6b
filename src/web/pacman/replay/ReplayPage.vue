<script setup lang="ts">
import { api } from "../../offline/api.ts";
import { account } from "../../offline/identity.ts";
import { readOne } from "../../offline/storage.ts";
import DeadEnd from "../../shell/DeadEnd.vue";
import { t } from "../../shell/i18n.ts";
import { useLoaded } from "../../shell/tasks.ts";
import { loadRun } from "../runs.ts";
import ReplayView from "./ReplayView.vue";

const props = defineProps<{ id: string }>();

/** The player's own runs play from this browser, with no need of the server. */
const { data: replay, problem } = useLoaded(async () => {
  const { id } = props;
  const own = await loadRun(id);
  if (!own?.ended)
    return { ...(await api("GET /api/pacman/replays/:id", { params: { id } })), shareable: true };
  const sent = (await readOne("results", id))?.delivery === "sent";
  return {
    ...own,
    name: account.value?.name ?? t("boards.you"),
    shareable: sent && Boolean(account.value),
  };
});
</script>

<template>
  <ReplayView
    v-if="replay"
    :key="replay.id"
    :run="replay"
    :title="
      t('pacman.replay.of', {
        name: `\u2068${replay.name}\u2069`,
        score: replay.score,
      })
    "
    :shareable="replay.shareable"
    :back="replay.day ? '/leaderboards/pacman-daily' : '/leaderboards/pacman'"
  />
  <DeadEnd v-else-if="problem" :title="problem" back="/leaderboards/pacman" />
</template>
