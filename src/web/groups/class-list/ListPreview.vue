<script setup lang="ts">
// Lets the teacher correct what was guessed about a list, and adds its pupils.
import { computed, reactive, ref, shallowRef, watch } from "vue";
import { useRouter } from "vue-router";
import { LIMITS } from "../../../contract/constants.ts";
import type { Group } from "../../../contract/groups.ts";
import { api } from "../../offline/api.ts";
import { isolated } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import { EAST_ASIAN, guessLayout } from "./columns.ts";
import ListTable from "./ListTable.vue";
import { previewOf } from "./preview.ts";
import type { Sheet } from "./sheet.ts";

const { group, sheet } = defineProps<{ group: Group; sheet: Sheet }>();
const router = useRouter();

const shorten = ref(true);
const ticks = reactive(new Map<number, boolean>());
const answers = reactive(new Map<string, number | null>());
const layout = shallowRef(guessLayout(sheet));

/** Corrections go by line, so they outlast the mending of a name, but not a list of another shape. */
const shapeOf = ({ rows }: Sheet) =>
  rows.map(({ line, cells }) => `${line}:${cells.length}`).join();
const changedRows = (now: Sheet, before: Sheet) =>
  now.rows.filter(({ cells }, index) => `${cells}` !== `${before.rows[index]?.cells}`).length;
watch(
  () => sheet,
  (now, before) => {
    const isCorrected =
      ticks.size + answers.size > 0 ||
      JSON.stringify(layout.value) !== JSON.stringify(guessLayout(before));
    if (isCorrected && shapeOf(now) === shapeOf(before) && changedRows(now, before) <= 1) return;
    layout.value = guessLayout(now);
    ticks.clear();
    answers.clear();
  },
);

const preview = computed(() => {
  const present = group.members.filter(({ pupil }) => pupil).map(({ name }) => name);
  return previewOf(sheet, layout.value, present, { shorten: shorten.value, ticks, answers });
});
const count = computed(() => preview.value.names.length);
const room = computed(() => LIMITS.groupSize - group.members.length);
const hasInitials = computed(() =>
  preview.value.rows.some(({ child }) => child.family && !EAST_ASIAN.test(child.whole)),
);

function answer(pupil: string, { target }: Event): void {
  answers.set(pupil, Number((target as HTMLSelectElement).value) || null);
}

const add = useTask(async () => {
  const body = { names: preview.value.names };
  const { pupils } = await api("POST /api/groups/:id/pupils", { params: { id: group.id }, body });
  await router.push(`/groups/${group.id}/cards?from=${pupils[0]!.id}`);
});
</script>

<template>
  <label
    v-for="{ pupil, choices, needsAnswer } in preview.questions"
    :key="pupil"
    class="field"
    :class="{ 'notice warn': needsAnswer && !answers.has(pupil) }"
  >
    {{ t("groups.list.question", { name: isolated(pupil) }) }}
    <select
      class="input"
      :value="answers.get(pupil) ?? (needsAnswer && !answers.has(pupil) ? '' : 0)"
      @change="answer(pupil, $event)"
    >
      <option v-if="needsAnswer" value="" disabled>{{ t("groups.list.choose") }}</option>
      <option v-for="{ line, whole } in choices" :key="line" :value="line">{{ whole }}</option>
      <option value="0">{{ t("groups.list.notListed") }}</option>
    </select>
  </label>
  <ListTable
    v-model:layout="layout"
    :rows="preview.rows"
    @tick="(line, on) => ticks.set(line, on)"
  />
  <template v-if="hasInitials">
    <ToggleSwitch v-model="shorten" :label="t('groups.list.shorten')" />
    <ToggleSwitch
      v-if="layout.whole !== undefined"
      :model-value="layout.familyFirst ?? false"
      :label="t('groups.list.familyFirst')"
      @update:model-value="layout = { ...layout, familyFirst: $event }"
    />
  </template>
  <ProblemNotice :text="count > room ? t('groups.list.tooMany', { count, room }) : add.problem" />
  <button
    class="button primary"
    :disabled="add.busy || count === 0 || count > room || !preview.isSettled"
    @click="add.run"
  >
    {{ t("groups.list.add", { count }) }}
  </button>
</template>
