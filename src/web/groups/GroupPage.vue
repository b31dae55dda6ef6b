<script setup lang="ts">
import { LogOut, Printer, Settings, Trophy, UserPlus, UsersRound } from "@lucide/vue";
import { computed, ref, watch } from "vue";
import { useRouter } from "vue-router";
import GroupAssignments from "../assignments/GroupAssignments.vue";
import CardsToReprint from "../connect/CardsToReprint.vue";
import LeagueCard from "../leagues/LeagueCard.vue";
import { api, failedWith } from "../offline/api.ts";
import { account, pupil } from "../offline/identity.ts";
import { syncs, syncWithin } from "../offline/sync.ts";
import { confirm } from "../shell/confirm.ts";
import DeadEnd from "../shell/DeadEnd.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import { useTopic } from "../topics/use-topic.ts";
import ArchiveNotice from "../years/ArchiveNotice.vue";
import ArchiveReminders from "../years/ArchiveReminders.vue";
import AddPupils from "./class-list/AddPupils.vue";
import CodeCard from "./CodeCard.vue";
import GroupSettings from "./GroupSettings.vue";
import MemberList from "./MemberList.vue";
import PictureArt from "./PictureArt.vue";

const { id } = defineProps<{ id: string }>();
const router = useRouter();

const fetchGroup = () => api("GET /api/groups/:id", { params: { id } });
const { data: group, problem, reload } = useLoaded(fetchGroup);
// Newcomers appear by themselves. A lost network must not take a half-pasted list off the page.
watch(syncs, async () => {
  const before = group.value;
  try {
    const fresh = await fetchGroup();
    if (group.value === before) group.value = fresh;
  } catch (error) {
    if (failedWith(error, "group-not-found")) reload();
  }
});

useTopic(
  () => `group-news:${id}`,
  () => syncWithin(0),
);

/** An archived class is only read, by its leaders too. */
const leads = computed(() => group.value?.role === "leader" && !group.value.archived);
const teaches = computed(() => leads.value && group.value?.kind === "class");
const pupils = computed(() => group.value?.members.filter((member) => member.pupil) ?? []);
const [adding, changing] = [ref(false), ref(false)];

async function leave(): Promise<void> {
  const action = t("groups.leave");
  if (!(await confirm({ title: action, text: t("groups.leaveWarning"), action }))) return;
  const body = { playerId: account.value!.id };
  await api("DELETE /api/groups/:id/members", { params: { id }, body });
  await router.replace("/groups");
}
</script>

<template>
  <div v-if="group" :key="group.id" class="page">
    <div class="row spread">
      <div class="title">
        <PictureArt :picture="group.emblem" :size="56" />
        <div class="grow">
          <h1>
            <bdi>{{ group.name }}</bdi>
          </h1>
          <p class="muted small">
            {{ t(`groups.kinds.${group.kind}.name`) }} ·
            {{ t("groups.size", { count: group.members.length }) }}
            <span v-if="group.archived" class="badge">{{ t("groups.archived") }}</span>
          </p>
        </div>
      </div>
      <div class="row">
        <RouterLink v-if="!group.archived" class="button compact" :to="`/live?group=${id}`">
          <UsersRound />{{ t("shell.together") }}
        </RouterLink>
        <RouterLink
          v-if="leads || (group.rankings && !group.archived)"
          class="button compact"
          :to="`/leaderboards?group=${id}`"
        >
          <Trophy />{{ t("shell.scores") }}
        </RouterLink>
        <button v-if="leads" class="button compact" @click="changing = true">
          <Settings />{{ t("groups.settings") }}
        </button>
        <button v-if="!pupil" class="button compact" @click="leave">
          <LogOut />{{ t("groups.leave") }}
        </button>
      </div>
    </div>

    <ArchiveNotice
      v-if="group.archived && group.role === 'leader'"
      :group
      :archived="group.archived"
    />
    <ArchiveReminders v-else-if="teaches" />

    <div :class="leads ? 'beside' : 'stack'">
      <div class="stack">
        <CardsToReprint v-if="teaches" :group />
        <AddPupils v-if="teaches && pupils.length === 0" :group />
        <GroupAssignments :group />
        <LeagueCard :group />
        <MemberList :group @changed="reload">
          <div v-if="teaches && pupils.length > 0" class="row">
            <RouterLink class="button compact" :to="`/groups/${id}/cards`">
              <Printer />{{ t("groups.cards.title") }}
            </RouterLink>
            <button class="button compact" :aria-expanded="adding" @click="adding = !adding">
              <UserPlus />{{ t("groups.list.title") }}
            </button>
          </div>
          <template #form
            ><AddPupils v-if="teaches && adding && pupils.length > 0" :group
          /></template>
        </MemberList>
      </div>
      <CodeCard v-if="leads" :group @changed="reload" />
    </div>
    <GroupSettings v-if="changing" :group @changed="reload" @close="changing = false" />
  </div>
  <DeadEnd v-else-if="problem" :title="problem" back="/groups" />
</template>

<style scoped>
.title {
  display: flex;
  align-items: center;
  gap: 0.875rem;
  max-width: 100%;
}
.beside {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 1rem;
}
@media (min-width: 48rem) {
  .beside {
    grid-template-columns: minmax(0, 1fr) 19rem;
  }
}
</style>
