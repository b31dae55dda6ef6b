<script setup lang="ts">
import { UserCheck, UserPlus } from "@lucide/vue";
import { stageLabel } from "ninedots-pacman";
import { computed } from "vue";
import type { RankedEntry } from "../../contract/leaderboards.ts";
import { account, pupil } from "../offline/identity.ts";
import { formatDate, formatNumber } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import PlayerAvatar from "../shell/PlayerAvatar.vue";
import RankMark from "./RankMark.vue";

import { figureOf } from "./standing.ts";
import TrustBadge from "./TrustBadge.vue";
import WatchLink from "./WatchLink.vue";

const { entry, byTeam, followed } = defineProps<{
  entry: RankedEntry;
  byTeam: boolean;
  followed: boolean;
}>();
const emit = defineEmits<{ follow: [on: boolean] }>();

const isMe = computed(() => entry.userId === account.value?.id);
const followLabel = computed(() => t(followed ? "teams.unfollow" : "teams.follow"));
const hasTeams = computed(() => entry.teamScore !== undefined && !entry.pupil);
/** Someone who is listed only for being in a team. */
const unplayed = computed(() => hasTeams.value && !entry.level && !entry.score);
const details = computed(() => {
  const { level, score = 0, teamScore = 0, followers, at, lastPlayedAt } = entry;
  const stage = level ? t("boards.stage", { stage: stageLabel(level) }) : "";
  if (!hasTeams.value) return [stage, formatDate(at)].filter(Boolean);
  const following = followers ? t("boards.followers", { count: followers }) : "";
  if (unplayed.value) return [t("boards.unplayed"), following].filter(Boolean);
  return [
    byTeam
      ? t("boards.ownScore", { score: formatNumber(score) })
      : t("boards.teamScore", { score: formatNumber(teamScore) }),
    stage,
    following,
    t("boards.bestOn", { date: formatDate(at) }),
    t("boards.lastPlayed", { date: formatDate(lastPlayedAt ?? at) }),
  ].filter(Boolean);
});
</script>

<template>
  <li class="entry" :class="{ me: isMe }" :aria-current="isMe || undefined">
    <RankMark :rank="unplayed && !entry.teamScore ? undefined : entry.rank" />
    <div class="who">
      <span class="person"
        ><PlayerAvatar :id="entry.userId" :size="28" /><bdi class="name">{{
          entry.name
        }}</bdi></span
      >
      <span v-if="isMe" class="badge bad">{{ t("boards.you") }}</span>
      <TrustBadge v-if="!unplayed" :trust="entry.trust" />
    </div>
    <strong class="figure number">{{
      hasTeams && byTeam ? formatNumber(entry.teamScore!) : figureOf(entry)
    }}</strong>
    <div class="rest">
      <p class="details muted grow">
        <span v-for="detail in details" :key="detail">{{ detail }}</span>
      </p>
      <WatchLink v-if="entry.replayId" :id="entry.replayId" :name="entry.name" />
      <button
        v-if="hasTeams && !isMe && !pupil"
        class="button compact"
        :class="{ primary: followed }"
        :aria-label="`${followLabel} ${entry.name}`"
        :title="followLabel"
        @click="emit('follow', !followed)"
      >
        <component :is="followed ? UserCheck : UserPlus" /><span class="wide">{{
          followLabel
        }}</span>
      </button>
    </div>
  </li>
</template>

<style scoped>
.list > .entry {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 0.625rem;
}
.who {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.375rem;
}
.person {
  display: flex;
  align-items: center;
  gap: 0.375rem;
  min-width: 0;
}
.name {
  min-width: 0;
  overflow: hidden;
  font-weight: 800;
}
.me .name {
  color: var(--bad);
}
.figure {
  font-size: 1.15rem;
}
.rest {
  display: flex;
  grid-column: 2 / -1;
  align-items: center;
  gap: 0.25rem;
}
.details {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.625rem;
  font-size: 0.78rem;
  line-height: 1.35;
}
@media (max-width: 30rem) {
  .wide {
    display: none;
  }
  .button {
    padding-inline: 0.625rem;
  }
}
</style>
