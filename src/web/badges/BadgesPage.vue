<script setup lang="ts">
// Every badge with its goal, the earned ones first.
import { computed } from "vue";
import { BADGES } from "../../contract/badge-list.ts";
import { api } from "../offline/api.ts";
import { arcade, offers } from "../offline/arcade.ts";
import { knowPlayer, syncs } from "../offline/sync.ts";
import { changes } from "../storage/storage.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded } from "../shell/tasks.ts";
import { hasServer } from "../offline/hosting.ts";
import BadgeEmblem from "./BadgeEmblem.vue";

const { data, problem } = useLoaded(async () => {
  if (!hasServer) return (await import("./local.ts")).localBadges();
  await knowPlayer();
  return (await api("GET /api/badges")).badges;
}, [syncs, () => hasServer || changes.results]);

/** Those of the games on offer, the earned ones first. */
const badges = computed(() =>
  arcade.value.games
    .filter(offers)
    .flatMap((game) =>
      BADGES[game].flatMap((id) =>
        (data.value ?? [])
          .filter((one) => one.id === id)
          .map((one) => ({ ...one, earned: one.have >= one.need })),
      ),
    )
    .sort((a, b) => Number(b.earned) - Number(a.earned)),
);
const count = computed(() => badges.value.filter(({ earned }) => earned).length);
</script>

<template>
  <div class="page narrow">
    <div class="row spread">
      <h1>{{ t("shell.badges") }}</h1>
      <span v-if="data" class="badge warn number">{{ count }} / {{ badges.length }}</span>
    </div>
    <ProblemNotice :text="problem" />
    <ul v-if="data" class="card shelf" :aria-label="t('shell.badges')">
      <li v-for="{ id, earned, have, need } in badges" :key="id">
        <BadgeEmblem :id :earned />
        <p>
          <strong>{{ t(`badges.${id}.name`) }}</strong>
          <span v-if="earned" class="visually-hidden">{{ t("badges.earned") }}</span>
          <span v-else-if="need > 1" class="badge number">{{ have }} / {{ need }}</span>
          <small class="muted">{{
            t(`badges.${id}.${id === "regular" && !hasServer ? "goalOnSite" : "goal"}`)
          }}</small>
        </p>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.shelf {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
  gap: 0.75rem 1rem;
}
li {
  display: flex;
  align-items: center;
  gap: 0.75rem;
  line-height: 1.25;
}
strong {
  margin-inline-end: 0.375rem;
}
small {
  display: block;
}
</style>
