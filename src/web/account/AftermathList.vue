<script setup lang="ts">
// Says what deleting an account does to the groups that it leads, and to its challenges.
import { api } from "../offline/api.ts";
import { isolated } from "../shell/format.ts";
import { loadTexts, t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";

/** Without it, the account is the player's own. */
const { playerId } = defineProps<{ playerId?: number }>();

const { data: lines } = useLoaded(async () => {
  const [{ groups, challenges: count }] = await Promise.all([
    playerId
      ? api("GET /api/host/players/:id/aftermath", { params: { id: playerId } })
      : api("GET /api/account/aftermath"),
    loadTexts("planning"),
  ]);
  const lines = groups.map(({ name, fate, heir }) =>
    t(`planning.aftermath.${fate}`, { name: isolated(name), heir: isolated(heir ?? "") }),
  );
  return count > 0 ? [...lines, t("planning.aftermath.challenges", { count })] : lines;
});
</script>

<template>
  <div v-if="lines?.length" class="notice warn small stack">
    <p v-for="(line, index) in lines" :key="index">{{ line }}</p>
  </div>
</template>
