<script setup lang="ts">
import { FolderOpen } from "@lucide/vue";
import { blanksIn, startOf } from "ninedots-sudoku/game";
import { computed, ref, shallowRef, useTemplateRef } from "vue";
import { useRouter } from "vue-router";
import { handOverPicture } from "../../scan/hand-over.ts";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import { useEvent } from "../../shell/lifecycle.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import MiniGrid from "../board/MiniGrid.vue";
import type { Found } from "../read-puzzles.ts";

/** Takes a puzzle from a chosen, dropped or pasted file or text, and asks which if there are several. */
const props = defineProps<{ use: (puzzle: string) => unknown }>();
defineOptions({ inheritAttrs: false });

const PAGE = 24;
const router = useRouter();
const input = useTemplateRef("input");
const found = shallowRef<Found>();
const from = ref(1);
const shown = ref(PAGE);
const page = computed(() => {
  const first = Math.min(
    Math.max(1, Math.floor(from.value) || 1),
    found.value?.puzzles.length ?? 1,
  );
  return found.value?.puzzles
    .slice(first - 1, first - 1 + shown.value)
    .map((puzzle, index) => ({ puzzle, number: first + index }));
});

const choose = useTask(async (puzzle: string) => {
  await props.use(puzzle);
  found.value = undefined;
});

async function read(source: File | string): Promise<void> {
  if (await handOverPicture(source)) return void (await router.push("/sudoku/scan"));
  const { readPuzzles } = await import("../read-puzzles.ts");
  const all = await readPuzzles(source);
  if (all.puzzles.length === 1 && all.problems.length === 0) await props.use(all.puzzles[0]!);
  else [found.value, from.value, shown.value, choose.problem] = [all, 1, PAGE, ""];
}
const open = useTask(read);

async function chosen(): Promise<void> {
  const file = input.value?.files?.[0];
  if (file) await open.run(file);
  // Otherwise the same file, once mended, could not be chosen again.
  if (input.value) input.value.value = "";
}

function take(event: Event, data: DataTransfer | null): void {
  const source = data?.files[0] ?? data?.getData("text/plain");
  if (!source || (event.target instanceof Element && event.target.matches("input, textarea")))
    return;
  event.preventDefault();
  void open.run(source);
}
useEvent(window, "paste", (event) => take(event, event.clipboardData));
useEvent(window, "drop", (event) => take(event, event.dataTransfer));
useEvent(window, "dragover", (event) => event.preventDefault());

defineExpose({ read });
</script>

<template>
  <button type="button" v-bind="$attrs" :disabled="open.busy" @click="input?.click()">
    <FolderOpen />{{ t("sudoku.open.title") }}
  </button>
  <input ref="input" type="file" hidden @change="chosen" />
  <ProblemNotice :text="open.problem" class="problem" />

  <AppDialog
    v-if="found"
    :title="t('sudoku.open.choose', { count: found.puzzles.length })"
    @close="found = undefined"
  >
    <div v-if="found.problems.length > 0" class="notice warn small">
      <p v-for="problem in found.problems" :key="problem">{{ problem }}</p>
    </div>
    <ProblemNotice :text="choose.problem" />
    <label v-if="found.puzzles.length > PAGE" class="field">
      {{ t("sudoku.open.from") }}
      <input
        v-model.number="from"
        class="input"
        type="number"
        min="1"
        :max="found.puzzles.length"
      />
    </label>
    <div class="choices">
      <button
        v-for="{ puzzle, number } in page"
        :key="number"
        class="menu-item"
        @click="choose.run(puzzle)"
      >
        <MiniGrid :position="startOf(puzzle)" />
        <span>
          {{ t("sudoku.open.number", { number }) }}
          <small class="muted">{{ t("sudoku.blanks", { count: blanksIn(puzzle) }) }}</small>
        </span>
      </button>
    </div>
    <button
      v-if="page?.at(-1)?.number !== found.puzzles.length"
      class="button"
      @click="shown += PAGE"
    >
      {{ t("shell.showMore") }}
    </button>
  </AppDialog>
</template>

<style scoped>
.problem {
  width: 100%;
}
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
}
small {
  display: block;
}
</style>
