<script setup lang="ts">
// Chooses where a class's pupils go on to, and archives the class.
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import type { Group } from "../../contract/groups.ts";
import MemberChips from "../assignments/MemberChips.vue";
import { useLedGroups } from "../groups/my-groups.ts";
import { api } from "../offline/api.ts";
import { arcade } from "../offline/arcade.ts";
import { account } from "../offline/identity.ts";
import { confirm } from "../shell/confirm.ts";
import { isolated } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import { toast } from "../shell/toasts.ts";

const { group } = defineProps<{ group: Group }>();
const router = useRouter();

const mayCreate = account.value?.host || arcade.value.groupCreators === "accounts";
const led = useLedGroups();
const others = computed(() =>
  led.value?.filter(({ id, kind }) => kind === "class" && id !== group.id),
);

const pupils = group.members.filter(({ pupil }) => pupil);
const next = ref<"new" | "none" | number>(mayCreate ? "new" : "none");
const name = ref("");
const chosen = ref(pupils.map(({ id }) => id));
const moving = computed(() => (next.value === "none" ? [] : chosen.value));
const staying = computed(() => pupils.length - moving.value.length);

const end = useTask(async () => {
  const title = t("planning.year.question", { name: isolated(group.name) });
  const action = t("planning.year.action");
  if (!(await confirm({ title, text: t("planning.year.warning"), action }))) return;
  const to = next.value;
  const where = to === "new" ? { name: name.value } : to === "none" ? {} : { group: to };
  const { id, renamed } = await api("POST /api/groups/:id/new-year", {
    params: { id: group.id },
    body: { ...where, pupils: moving.value },
    timeoutMs: 120_000,
  });
  const names = renamed.map(isolated).join(", ");
  if (names) toast(t("planning.year.renamed", { names }));
  await router.replace(`/groups/${id ?? group.id}`);
});
</script>

<template>
  <form class="card stack" @submit.prevent="end.run">
    <label class="field">
      {{ t("planning.year.next") }}
      <select v-model="next" class="input">
        <option v-if="mayCreate" value="new">{{ t("groups.kinds.class.create") }}</option>
        <option v-for="one in others" :key="one.id" :value="one.id">{{ one.name }}</option>
        <option value="none">{{ t("planning.year.none") }}</option>
      </select>
    </label>
    <TextField v-if="next === 'new'" v-model="name" autocomplete="off" :label="t('account.name')" />
    <template v-if="next !== 'none' && pupils.length > 0">
      <div class="row spread">
        <strong>{{ t("planning.year.who") }}</strong>
        <button
          class="button compact"
          type="button"
          @click="chosen = chosen.length > 0 ? [] : pupils.map(({ id }) => id)"
        >
          {{ t(chosen.length > 0 ? "planning.year.noOne" : "boards.everyone") }}
        </button>
      </div>
      <MemberChips v-model="chosen" :members="pupils" :label="t('planning.year.who')" />
    </template>
    <p v-if="staying > 0" class="notice warn small">
      {{ t("planning.year.staying", { count: staying }) }}
    </p>
    <ProblemNotice :text="end.problem" />
    <button class="button primary" :disabled="end.busy">{{ t("planning.year.action") }}</button>
  </form>
</template>
