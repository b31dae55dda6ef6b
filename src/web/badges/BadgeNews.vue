<script lang="ts">
import { shallowRef } from "vue";
import type { Badge } from "../../contract/badge-list.ts";

/** What arrives after a new game has begun waits here for its end. */
const news = shallowRef<{ owner: string; badges: Badge[] }>();
</script>

<script setup lang="ts">
// Announces new badges. It is mounted only where no game is in play: on pages, and on a game's last card.
import { computed, defineAsyncComponent, watch } from "vue";
import { api } from "../offline/api.ts";
import { owner, player } from "../offline/identity.ts";
import { syncs } from "../offline/sync.ts";
import { changes } from "../storage/storage.ts";
import { hasServer } from "../offline/hosting.ts";

const BadgeBanner = defineAsyncComponent(() => import("./BadgeBanner.vue"));

const badges = computed(() => (news.value?.owner === owner.value ? news.value.badges : []));
function announce(whose: string, earned: Badge[] = []): void {
  if (earned.length > 0) news.value = { owner: whose, badges: [...badges.value, ...earned] };
}

let askedAt = "";

// A badge is earned when the server takes a result, so there is no need to ask after every exchange.
async function ask(): Promise<void> {
  const [me, whose] = [player.value, owner.value];
  const state = `${whose} ${changes.outbox}`;
  if (!me || syncs.value === 0 || state === askedAt || document.hidden) return;
  const reply = await api("POST /api/badges/news", { asPlayer: me.id }).catch(() => undefined);
  if (reply) askedAt = state;
  announce(whose, reply?.badges);
}
// The first exchange may be over before a page has loaded.
watch(syncs, ask, { immediate: true });

watch(
  () => !hasServer && changes.results + changes.runs + changes.lessons,
  async (writes) => {
    if (writes && !document.hidden)
      announce(owner.value, await (await import("./local.ts")).localNews());
  },
  { immediate: true },
);
</script>

<template>
  <Teleport to="body">
    <div role="status">
      <BadgeBanner v-if="badges.length > 0" :badges @seen="news = undefined" />
    </div>
  </Teleport>
</template>
