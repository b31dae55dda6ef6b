<script setup lang="ts">
// Takes a class list, pasted or from a file. It is read here, and only the cards' names are sent.
import { FolderOpen } from "@lucide/vue";
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import type { Group } from "../../../contract/groups.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import ListPreview from "./ListPreview.vue";
import { type OpenedList, openList } from "./open-list.ts";
import { MOST_ROWS, readSheet } from "./sheet.ts";

defineProps<{ group: Group }>();
const picker = useTemplateRef("picker");

const text = ref("");
const sheet = computed(() => readSheet(text.value));

const opened = shallowRef<OpenedList>();
const reading = shallowRef<OpenedList["readings"][number]>();
watch(reading, (chosen) => (text.value = chosen!.text));

const open = useTask(async () => {
  const file = picker.value!.files?.[0];
  if (!file) return;
  try {
    opened.value = await openList(file);
    reading.value = opened.value.readings[0];
  } finally {
    picker.value!.value = "";
  }
});
</script>

<template>
  <section class="card stack">
    <div class="row spread">
      <h2>{{ t("groups.list.title") }}</h2>
      <button class="button compact" :disabled="open.busy" @click="picker?.click()">
        <FolderOpen />{{ t("groups.list.open") }}
      </button>
      <input ref="picker" type="file" hidden @change="open.run" />
    </div>
    <div class="field">
      <label for="class-list">{{ t("groups.list.label") }}</label>
      <textarea
        id="class-list"
        v-model="text"
        class="input"
        :rows="sheet?.rows.length ? 3 : 5"
        spellcheck="false"
        autocomplete="off"
      />
      <small>{{ t("groups.list.hint") }}</small>
    </div>
    <label v-if="text && opened && opened.readings.length > 1" class="field">
      {{ t(`groups.list.${opened.by}`) }}
      <select v-model="reading" class="input">
        <option v-for="one in opened.readings" :key="one.name" :value="one">{{ one.name }}</option>
      </select>
    </label>
    <ProblemNotice :text="sheet ? open.problem : t('groups.list.tooLong', { count: MOST_ROWS })" />
    <ListPreview v-if="sheet?.rows.length" :group :sheet />
  </section>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
