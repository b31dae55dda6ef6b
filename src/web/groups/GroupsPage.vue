<script setup lang="ts">
import { ChevronRight, KeyRound, School, UsersRound } from "@lucide/vue";
import { computed, reactive, ref } from "vue";
import { useRouter } from "vue-router";
import { type GroupKind, type Picture, PICTURES } from "../../contract/group-rules.ts";
import { api } from "../offline/api.ts";
import { arcade } from "../offline/arcade.ts";
import { account, pupil } from "../offline/identity.ts";
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import ArchiveReminders from "../years/ArchiveReminders.vue";
import EmblemPicker from "./EmblemPicker.vue";
import PictureArt from "./PictureArt.vue";

const KINDS = [
  { kind: "class", icon: School },
  { kind: "club", icon: UsersRound },
] as const;

const router = useRouter();
const { data, problem } = useLoaded(() => api("GET /api/groups"));
const groups = computed(() =>
  data.value?.groups.slice().sort((a, b) => Number(!!a.archived) - Number(!!b.archived)),
);
const mayCreate = computed(() => account.value?.host || arcade.value.groupCreators === "accounts");

const creating = ref<GroupKind>();
const form = reactive({
  name: "",
  emblem: PICTURES[Math.floor(Math.random() * PICTURES.length)] as Picture,
});
const create = useTask(async (kind: GroupKind) => {
  const { id } = await api("POST /api/groups", { body: { ...form, kind } });
  await router.push(`/groups/${id}`);
});
</script>

<template>
  <div class="page narrow">
    <div class="row spread">
      <h1>{{ t("account.groups") }}</h1>
      <RouterLink v-if="!pupil" class="button compact" to="/join">
        <KeyRound />{{ t("groups.joinWithCode") }}
      </RouterLink>
    </div>
    <ProblemNotice :text="problem" />
    <ArchiveReminders />
    <ul v-if="groups?.length" class="card list">
      <li v-for="{ id, name, kind, emblem, role, archived } in groups" :key="id">
        <RouterLink class="menu-item" :to="`/groups/${id}`">
          <PictureArt :picture="emblem" />
          <span class="grow">
            <bdi>{{ name }}</bdi>
            <small class="muted">{{ t(`groups.kinds.${kind}.name`) }}</small>
          </span>
          <span v-if="archived" class="badge">{{ t("groups.archived") }}</span>
          <span v-else-if="role === 'leader'" class="badge warn">{{ t("groups.leader") }}</span>
          <ChevronRight />
        </RouterLink>
      </li>
    </ul>
    <p v-else-if="data" class="empty">{{ t("groups.none") }}</p>

    <div v-if="mayCreate && !pupil" class="columns">
      <button
        v-for="{ kind, icon } in KINDS"
        :key="kind"
        class="card menu-item new"
        @click="creating = kind"
      >
        <component :is="icon" :size="32" />
        <span>
          {{ t(`groups.kinds.${kind}.create`) }}
          <small class="muted">{{ t(`groups.kinds.${kind}.text`) }}</small>
        </span>
      </button>
    </div>
    <p v-else-if="!pupil" class="muted small">{{ t("groups.hostsCreate") }}</p>

    <AppDialog
      v-if="creating"
      :title="t(`groups.kinds.${creating}.create`)"
      @close="creating = undefined"
    >
      <form class="stack" @submit.prevent="create.run(creating)">
        <TextField v-model="form.name" autocomplete="off" :label="t('account.name')" />
        <EmblemPicker v-model="form.emblem" />
        <ProblemNotice :text="create.problem" />
        <button class="button primary" :disabled="create.busy">{{ t("groups.create") }}</button>
      </form>
    </AppDialog>
  </div>
</template>

<style scoped>
.card.list {
  padding-inline: 0.375rem;
}
.card.new {
  padding: 1rem;
  border-radius: var(--radius);
}
small {
  display: block;
  font-weight: 500;
}
</style>
