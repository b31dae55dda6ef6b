<script setup lang="ts">
import { Crown, Trash2 } from "@lucide/vue";
import { ref, shallowRef } from "vue";
import type { HostedGroup } from "../../contract/groups.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { isolated } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ListEnd from "../shell/ListEnd.vue";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import { useList } from "../shell/use-list.ts";
import { confirmGroupDeletion } from "./deletion.ts";
import PictureArt from "./PictureArt.vue";

const { items: groups, paging } = useList(
  (cursor?: number) => api("GET /api/host/groups", { query: { cursor } }),
  (page) => page.groups,
);

const chosen = shallowRef<HostedGroup>();
const account = ref("");
const appoint = useTask(async (id: number) => {
  await api("POST /api/host/groups/:id/leaders", {
    params: { id },
    body: { account: account.value },
  });
  [chosen.value, account.value] = [undefined, ""];
  paging.reload();
});

const remove = useTask(async ({ id, name, pupils }: HostedGroup) => {
  if (!(await confirmGroupDeletion(name, pupils))) return;
  await api("DELETE /api/host/groups/:id", { params: { id }, timeoutMs: 120_000 });
  paging.reload();
});
</script>

<template>
  <div class="stack">
    <ProblemNotice :text="remove.problem" />
    <ul v-if="groups?.length" class="card list">
      <li v-for="group in groups" :key="group.id">
        <PictureArt :picture="group.emblem" />
        <div class="about">
          <strong
            ><bdi>{{ group.name }}</bdi></strong
          >
          <p class="muted small">
            {{ t(`groups.kinds.${group.kind}.name`) }} ·
            {{ t("groups.size", { count: group.size }) }} ·
            <span v-if="group.archived" class="badge">{{ t("groups.archived") }}</span>
            <span v-if="group.leaders.length === 0" class="badge bad">{{
              t("groups.host.noLeader")
            }}</span>
            {{ group.leaders.map(({ name }) => isolated(name)).join(", ") }}
          </p>
        </div>
        <div class="row">
          <button class="button compact" @click="chosen = group">
            <Crown />{{ t("groups.host.newLeader") }}
          </button>
          <button class="button compact danger" :disabled="remove.busy" @click="remove.run(group)">
            <Trash2 />{{ t("shell.delete") }}
          </button>
        </div>
      </li>
    </ul>
    <p v-else-if="groups" class="empty">{{ t("groups.host.none") }}</p>
    <ListEnd :paging />

    <AppDialog v-if="chosen" :title="chosen.name" @close="chosen = undefined">
      <form class="stack" @submit.prevent="appoint.run(chosen.id)">
        <TextField
          v-model="account"
          autocomplete="off"
          :label="t('account.emailOrName')"
          :hint="t('groups.host.leaderHint')"
        />
        <ProblemNotice :text="appoint.problem" />
        <button class="button primary" :disabled="appoint.busy">
          {{ t("groups.actions.appoint") }}
        </button>
      </form>
    </AppDialog>
  </div>
</template>

<style scoped>
li {
  flex-wrap: wrap;
}
.about {
  flex: 1 1 11rem;
  min-width: 0;
}
</style>
