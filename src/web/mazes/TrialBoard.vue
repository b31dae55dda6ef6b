<script setup lang="ts">
import { Ghost, Trash2 } from "@lucide/vue";
import { computed, ref } from "vue";
import { useRoute } from "vue-router";
import type { TrialEntry } from "../../contract/mazes.ts";
import GroupPicker from "../groups/GroupPicker.vue";
import RankMark from "../leaderboards/RankMark.vue";
import WatchLink from "../leaderboards/WatchLink.vue";
import { api, failedWith } from "../offline/api.ts";
import { account, pupil } from "../offline/identity.ts";
import { changes } from "../storage/storage.ts";
import { formatTrial } from "../pacman/trial-time.ts";
import { confirm } from "../shell/confirm.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { useTopic } from "../topics/use-topic.ts";

const { track } = defineProps<{ track: string }>();
const emit = defineEmits<{ race: [replayId: string] }>();
const route = useRoute();

const pages = ref(1);
const {
  data: board,
  problem,
  reload,
} = useLoaded(async () => {
  const [group, wanted] = [Number(route.query.group) || undefined, pages.value];
  const read = (cursor?: string) =>
    api("GET /api/trials/:track", { params: { track }, query: { group, cursor } });
  let all = await read().catch((error: unknown) => {
    if (pupil.value && failedWith(error, "rankings-off")) return null;
    throw error;
  });
  for (let page = 1; page < wanted && all?.next; page++) {
    const more = await read(all.next);
    all = { ...more, entries: [...all.entries, ...more.entries] };
  }
  return all;
}, [() => changes.outbox, () => account.value?.id]);
useTopic(() => `trial:${track}`, reload);

/** The viewer comes last if they are further down. */
const rows = computed(() => {
  const { entries = [], me } = board.value ?? {};
  return me && me.rank > entries.length && entries.every(({ userId }) => userId !== me.userId)
    ? [...entries, me]
    : entries;
});

const remove = useTask(async ({ name, replayId }: TrialEntry) => {
  const action = t("mazes.removeTime", { name });
  if (
    !(await confirm({
      title: action,
      text: t("mazes.removeTimeWarning"),
      action: t("shell.delete"),
      danger: true,
    }))
  )
    return;
  await api("DELETE /api/host/times/:id", { params: { id: replayId } });
  reload();
});
</script>

<template>
  <!-- A class without rankings has no board. -->
  <section v-if="board !== null" class="stack">
    <h2>{{ t("boards.leaderboard") }}</h2>
    <GroupPicker v-if="!pupil" />
    <ProblemNotice :text="problem || remove.problem" />
    <ol v-if="rows.length" class="card list" :aria-label="t('boards.leaderboard')">
      <li
        v-for="entry in rows"
        :key="entry.userId"
        :aria-current="entry.userId === account?.id || undefined"
      >
        <RankMark :rank="entry.rank" />
        <div class="grow">
          <p class="name">
            <bdi>{{ entry.name }}</bdi>
            <span v-if="entry.userId === account?.id" class="badge bad">{{ t("boards.you") }}</span>
          </p>
          <p class="number">{{ formatTrial(entry.ms) }}</p>
        </div>
        <WatchLink :id="entry.replayId" :name="entry.name" />
        <button
          class="icon-button race"
          :aria-label="t('mazes.race.other', entry)"
          :title="t('mazes.race.other', entry)"
          @click="emit('race', entry.replayId)"
        >
          <Ghost />
        </button>
        <button
          v-if="account?.host"
          class="icon-button muted"
          :aria-label="t('mazes.removeTime', entry)"
          @click="remove.run(entry)"
        >
          <Trash2 :size="20" />
        </button>
      </li>
    </ol>
    <p v-else-if="board" class="empty">{{ t("boards.empty") }}</p>
    <button v-if="board?.next" class="button" @click="pages++">{{ t("shell.showMore") }}</button>
    <p v-if="!account" class="muted small">{{ t("mazes.guestTimes") }}</p>
  </section>
</template>

<style scoped>
.list > li {
  gap: 0.375rem;
  line-height: 1.25;
}
.name {
  font-weight: 800;
  overflow-wrap: anywhere;
}
.badge {
  margin-inline-start: 0.375rem;
}
[aria-current] bdi {
  color: var(--bad);
}
.race {
  color: var(--accent);
}
</style>
