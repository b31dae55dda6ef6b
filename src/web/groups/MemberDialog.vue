<script setup lang="ts">
import {
  ArrowRightLeft,
  Crown,
  Download,
  IdCard,
  KeyRound,
  TrendingUp,
  Trash2,
  UserMinus,
} from "@lucide/vue";
import { ref } from "vue";
import { useRouter } from "vue-router";
import type { Group, Member } from "../../contract/groups.ts";
import { backupNotice } from "../account/backup-notice.ts";
import { api } from "../offline/api.ts";
import AppDialog from "../shell/AppDialog.vue";
import { confirm } from "../shell/confirm.ts";
import { formatDateTime, isolated } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { download } from "../shell/share.ts";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import MoveDialog from "../years/MoveDialog.vue";

const { group, member } = defineProps<{ group: Group; member: Member }>();
const emit = defineEmits<{ changed: []; close: [] }>();
const router = useRouter();

const name = ref(member.name);
const moving = ref(false);
const playerId = member.id;
const [ofPupil, ofGroup] = [{ id: playerId }, { id: group.id }];
const cardPath = `/groups/${group.id}/cards?only=${playerId}`;

const ACTIONS = {
  rename: () => api("PATCH /api/pupils/:id", { params: ofPupil, body: { name: name.value } }),
  async reset() {
    await api("POST /api/pupils/:id/reset", { params: ofPupil });
    await router.push(cardPath);
  },
  async export() {
    const data = await api("GET /api/pupils/:id/export", { params: ofPupil });
    download(`ninedots-${playerId}.json`, JSON.stringify(data, null, 2));
  },
  delete: () => api("DELETE /api/pupils/:id", { params: ofPupil }),
  appoint: () =>
    api("PUT /api/groups/:id/role", { params: ofGroup, body: { playerId, role: "leader" } }),
  dismiss: () =>
    api("PUT /api/groups/:id/role", { params: ofGroup, body: { playerId, role: "member" } }),
  remove: () => api("DELETE /api/groups/:id/members", { params: ofGroup, body: { playerId } }),
};
const ASKED_FIRST = ["reset", "delete", "appoint", "remove"];

const act = useTask(async (action: keyof typeof ACTIONS) => {
  if (ASKED_FIRST.includes(action)) {
    const title = t(`groups.actions.${action}`);
    let text = t(`groups.warnings.${action}`, { name: isolated(member.name) });
    if (action === "delete") text += ` ${await backupNotice()}`;
    if (!(await confirm({ title, text, action: title, danger: action !== "appoint" }))) return;
  }
  await ACTIONS[action]();
  emit("changed");
  emit("close");
});
</script>

<template>
  <MoveDialog
    v-if="moving"
    :from="group.id"
    :pupil="member"
    @moved="(emit('changed'), emit('close'))"
    @close="emit('close')"
  />
  <AppDialog v-else :title="member.name" @close="emit('close')">
    <p v-if="member.guessed" class="notice bad">
      {{
        t("groups.pupil.guessedText", {
          count: member.guessed.count,
          time: formatDateTime(member.guessed.at),
        })
      }}
    </p>
    <RouterLink
      v-if="member.role === 'member'"
      class="button primary"
      :to="`/groups/${group.id}/report/${playerId}`"
    >
      <TrendingUp />{{ t("groups.actions.report") }}
    </RouterLink>
    <form v-if="member.pupil && !group.archived" class="row" @submit.prevent="act.run('rename')">
      <div class="grow">
        <TextField v-model="name" autocomplete="off" :label="t('account.name')" />
      </div>
      <button class="button" :disabled="act.busy">{{ t("shell.save") }}</button>
    </form>
    <ProblemNotice :text="act.problem" />
    <div v-if="member.pupil" class="items">
      <template v-if="!group.archived"
        ><RouterLink class="menu-item" :to="cardPath"
          ><IdCard />{{ t("groups.actions.card") }}</RouterLink
        >
        <button class="menu-item" @click="act.run('reset')">
          <KeyRound />{{ t("groups.actions.reset") }}
        </button></template
      >
      <button class="menu-item" @click="moving = true">
        <ArrowRightLeft />{{ t("planning.move.title") }}
      </button>
      <button class="menu-item" @click="act.run('export')">
        <Download />{{ t("groups.actions.export") }}
      </button>
      <button class="menu-item" @click="act.run('delete')">
        <Trash2 />{{ t("groups.actions.delete") }}
      </button>
    </div>
    <div v-else class="items">
      <button v-if="member.role === 'leader'" class="menu-item" @click="act.run('dismiss')">
        <Crown />{{ t("groups.actions.dismiss") }}
      </button>
      <button v-else class="menu-item" @click="act.run('appoint')">
        <Crown />{{ t("groups.actions.appoint") }}
      </button>
      <button class="menu-item" @click="act.run('remove')">
        <UserMinus />{{ t("groups.actions.remove") }}
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
form.row {
  align-items: end;
}
</style>
