<script setup lang="ts">
import { SlidersHorizontal } from "@lucide/vue";
import { computed, ref, watch, watchEffect } from "vue";
import { useRoute, useRouter } from "vue-router";
import { BOARD, type BoardName } from "../../contract/boards.ts";
import type { RankedEntry } from "../../contract/leaderboards.ts";
import AccountLink from "../account/AccountLink.vue";
import { api, reachable } from "../offline/api.ts";
import { account, mine, pupil } from "../offline/identity.ts";
import { confirm } from "../shell/confirm.ts";
import { formatDay } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded } from "../shell/tasks.ts";
import { toast } from "../shell/toasts.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import { useList } from "../shell/use-list.ts";
import { useTopic } from "../topics/use-topic.ts";
import EntryRow from "./EntryRow.vue";
import { FILTERS, useFilters } from "./use-filters.ts";

const props = defineProps<{ board: BoardName; reported: boolean }>();
const emit = defineEmits<{ filled: [boolean] }>();
const route = useRoute();
const router = useRouter();

const hasTeams = computed(() => BOARD[props.board].trust === null);
const { filters, setFilter } = useFilters(() => ({ reported: props.reported }));
const group = computed(() => (account.value && Number(route.query.group)) || undefined);
const query = computed(() => {
  const { team, verified, reported, ownScore } = filters.value;
  const day = typeof route.query.day === "string" ? route.query.day : undefined;
  const ofTeams = { verified, reported, sort: ownScore ? ("score" as const) : undefined };
  return {
    team: team && Boolean(account.value),
    group: group.value,
    day,
    ...(hasTeams.value && ofTeams),
  };
});
const fetchPage = (cursor?: string) =>
  api("GET /api/leaderboards/:board", {
    params: { board: props.board },
    query: { ...query.value, cursor },
  });

const { data: waiting } = useLoaded(async () => (await mine("outbox")).length || undefined);
// A result that has just left the outbox belongs on the board.
const sources = [waiting, () => account.value?.id];
const { first, items, paging } = useList(fetchPage, (page) => page.entries, sources);
watch(reachable, (back) => back && paging.problem && paging.reload());

// A reader of later pages is left in peace.
const refresh = () => paging.pages <= 1 && paging.refresh();
useTopic(() => `board:${props.board}`, refresh, 2000);

/** The pages so far and, if they do not reach it, the viewer's own entry below them. */
const entries = computed(() => {
  // A player whose score changed between two pages can be on both.
  const unique = new Map(
    [...(items.value ?? []), first.value?.me].flatMap((entry) =>
      entry ? [[entry.userId, entry]] : [],
    ),
  );
  return [...unique.values()];
});

watchEffect(() => emit("filled", entries.value.length > 0));

const offered = computed(() =>
  FILTERS.filter((name) => {
    if (name === "team") return account.value && !pupil.value && !group.value;
    return hasTeams.value && (name !== "reported" || first.value?.reportedScores !== false);
  }),
);

const filtering = ref(false);
const switchedOn = computed(() => offered.value.filter((name) => filters.value[name]).length);

async function follow({ userId: id, name }: RankedEntry, on: boolean): Promise<void> {
  if (!account.value)
    return void (await router.push({ path: "/user/login", query: { next: route.fullPath } }));
  const action = t(on ? "teams.follow" : "teams.unfollow");
  const leaving = first.value?.following;
  if (leaving && !(await confirm({ title: action, text: t("teams.leaveWarning"), action }))) return;
  await api(on ? "PUT /api/team/following/:id" : "DELETE /api/team/following/:id", {
    params: { id },
  });
  toast(t(on ? "teams.joined" : "teams.left", { name }));
  paging.reload();
}
</script>

<template>
  <div class="row small">
    <p class="muted grow">
      <strong v-if="first?.me" class="own">{{
        t("boards.yourRank", { rank: first.me.rank })
      }}</strong>
      <template v-if="first">
        {{
          [first.day && formatDay(first.day), t("boards.players", { count: first.total })]
            .filter(Boolean)
            .join(" · ")
        }}
      </template>
    </p>
    <button
      v-if="offered.length > 0"
      class="button compact"
      :aria-expanded="filtering"
      @click="filtering = !filtering"
    >
      <SlidersHorizontal />{{ t("boards.filters") }}
      <span v-if="switchedOn > 0" class="badge warn">{{ switchedOn }}</span>
    </button>
  </div>
  <div v-if="filtering" class="card filters">
    <ToggleSwitch
      v-for="name in offered"
      :key="name"
      :model-value="filters[name]"
      :label="t(`boards.switches.${name}`)"
      @update:model-value="setFilter(name, $event)"
    />
  </div>
  <p v-if="hasTeams && first?.reportedScores && !filters.verified" class="muted small">
    {{ t(filters.reported ? "boards.withReported" : "boards.withoutReported") }}
  </p>
  <p v-if="pupil && !group" class="muted small">{{ t("boards.pupilsUnlisted") }}</p>
  <ProblemNotice :text="paging.problem || paging.more.problem" />
  <template v-if="first">
    <p v-if="entries.length === 0" class="empty">{{ t("boards.empty") }}</p>
    <ol v-else class="card list" :aria-label="t('boards.leaderboard')">
      <EntryRow
        v-for="entry in entries"
        :key="entry.userId"
        :entry
        :by-team="!filters.ownScore"
        :followed="first.following === entry.userId"
        @follow="follow(entry, $event)"
      />
    </ol>
    <button v-if="paging.next" class="button" @click="paging.more.run">
      {{ t("shell.showMore") }}
    </button>
    <AccountLink v-if="!account" class="button" page="register">{{
      t("boards.signUpToRank")
    }}</AccountLink>
  </template>
</template>

<style scoped>
.own {
  display: block;
  color: var(--ink);
}
.filters {
  padding-block: 0.5rem;
}
</style>
