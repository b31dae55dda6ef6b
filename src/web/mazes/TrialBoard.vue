<script setup lang="ts">
import { Ghost, Trash2 } from "@lucide/vue";
import { computed } from "vue";
import { useRoute } from "vue-router";
import type { TrialEntry } from "../../contract/mazes.ts";
import GroupPicker from "../groups/GroupPicker.vue";
import RankMark from "../leaderboards/RankMark.vue";
import WatchLink from "../leaderboards/WatchLink.vue";
import { api, failedWith } from "../offline/api.ts";
import { account, pupil } from "../offline/identity.ts";
import { useList } from "../shell/use-list.ts";
import { changes } from "../storage/storage.ts";
import { formatTrial } from "../pacman/trial-time.ts";
import { confirmDeletion } from "../shell/confirm.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import { useTopic } from "../topics/use-topic.ts";

/** `ofClass`: a pupil made the maze, so only their class is on its board. */
const { track, ofClass } = defineProps<{ track: string; ofClass?: boolean }>();
const emit = defineEmits<{ race: [replayId: string] }>();
const route = useRoute();

function readPage(cursor?: string) {
  const query = { group: Number(route.query.group) || undefined, cursor };
  return api("GET /api/trials/:track", { params: { track }, query }).catch((error: unknown) => {
    const isInClass = pupil.value || ofClass;
    if (isInClass && (failedWith(error, "rankings-off") || failedWith(error, "group-not-found")))
      return null;
    throw error;
  });
}

const sources = [() => changes.outbox, () => account.value?.id];
const { first: board, items, paging } = useList(readPage, (page) => page.entries, sources);
useTopic(() => `trial:${track}`, paging.refresh);

/** The viewer comes last if they are further down. */
const rows = computed(() => {
  const [entries, me] = [items.value ?? [], board.value?.me];
  return me && me.rank > entries.length && entries.every(({ userId }) => userId !== me.userId)
    ? [...entries, me]
    : entries;
});

const remove = useTask(async ({ name, replayId }: TrialEntry) => {
  if (!(await confirmDeletion(t("mazes.removeTime", { name }), t("mazes.removeTimeWarning"))))
    return;
  await api("DELETE /api/host/times/:id", { params: { id: replayId } });
  await paging.refresh();
});
</script>

<template>
  <p v-if="board === null" class="empty">{{ t(pupil ? "mazes.noRankings" : "mazes.classOnly") }}</p>
  <section v-else class="stack">
    <h2>{{ t("boards.leaderboard") }}</h2>
    <GroupPicker v-if="!pupil && !ofClass" />
    <ProblemNotice :text="paging.problem || remove.problem" />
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
    <button v-if="paging.next" class="button" @click="paging.more.run">
      {{ t("shell.showMore") }}
    </button>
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
