<script setup lang="ts">
// The ways out of the editor: a link or a file, SudokuPad, paper, and a class.
import { ClipboardList, Printer } from "@lucide/vue";
import { startOf } from "ninedots-sudoku/game";
import { computed } from "vue";
import { useLedGroups } from "../../groups/my-groups.ts";
import { isolated } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import ShareDialog from "../play/ShareDialog.vue";
import type { Verdict } from "./use-verdict.ts";

const { puzzle, solutions } = defineProps<{ puzzle: string; solutions: Verdict["solutions"] }>();
const emit = defineEmits<{ print: [] }>();

const led = useLedGroups();
const isPlayable = computed(() => solutions === "one" || solutions === "drawn");
</script>

<template>
  <ShareDialog :position="startOf(puzzle)" unplayed>
    <p v-if="solutions && !isPlayable" class="notice warn small">{{ t("editor.unfinished") }}</p>
    <button class="button" @click="emit('print')"><Printer />{{ t("sudoku.menu.print") }}</button>
    <RouterLink
      v-for="{ id, name } in isPlayable ? led : []"
      :key="id"
      class="button"
      :to="{ path: `/groups/${id}/assign`, state: { puzzle } }"
    >
      <ClipboardList />{{ t("editor.handOut", { name: isolated(name) }) }}
    </RouterLink>
  </ShareDialog>
</template>
