<script setup lang="ts">
import {
  Dices,
  Ellipsis,
  Eraser,
  FlipHorizontal2,
  Play,
  Redo2,
  Share2,
  Trash2,
  Undo2,
} from "@lucide/vue";
import { checkMaze, FEWEST_DOTS, generateMaze, trialSetup } from "ninedots-pacman";
import { computed, ref } from "vue";
import { useRouter } from "vue-router";
import { clearingOf, deleteDraft, draftOf, saveDraft } from "../../pacman/drafts.ts";
import { startTrial } from "../../pacman/start-run.ts";
import { wakeSound } from "../../feel/tunes.ts";
import AppDialog from "../../shell/AppDialog.vue";
import { confirmDeletion } from "../../shell/confirm.ts";
import { report } from "../../shell/errors.ts";
import GameBar from "../../shell/GameBar.vue";
import { t } from "../../shell/i18n.ts";
import { useEvent } from "../../shell/lifecycle.ts";
import { useTask } from "../../shell/tasks.ts";
import { uuid } from "../../shell/uuid.ts";
import { MARKS, STARTER, TOOLS } from "./drawing.ts";
import MazeBoard from "./MazeBoard.vue";
import ShareDialog from "./ShareDialog.vue";
import TileMark from "./TileMark.vue";
import { useEditing } from "./use-editing.ts";

const { id } = defineProps<{ id: string }>();
const router = useRouter();
const { rows, tool, mirror, past, future, begin, extend, replace, undo, redo } = useEditing(id);
const dialog = ref<"menu" | "share">();

const problems = computed(() => checkMaze(rows.value));
/** One at a time, so that the words and the marks are about the same thing. */
const problem = computed(() => problems.value[0]);

const test = useTask(async () => {
  wakeSound();
  saveDraft({ id, rows: rows.value });
  await startTrial(trialSetup(rows.value), { type: "test", draft: id }).then(
    (path) => router.push(path),
    report,
  );
});

function startOver(next: readonly string[]): void {
  replace(next);
  dialog.value = undefined;
}
const surprise = () => startOver(generateMaze(uuid()).rows);

async function discard(): Promise<void> {
  dialog.value = undefined;
  if (!(await confirmDeletion(t("mazes.editor.discard"), t("mazes.editor.discardWarning")))) return;
  deleteDraft(id);
  await router.replace("/pacman/mazes");
}

useEvent(window, "keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) {
    if (key === "m") mirror.value = !mirror.value;
    tool.value = TOOLS[Number(key) - 1] ?? tool.value;
  } else if (key === "z" || key === "y") {
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  }
});
</script>

<template>
  <div class="editor">
    <GameBar class="bar" :title="draftOf(id)?.name || t('mazes.editor.title')" back="/pacman/mazes">
      <button
        class="icon-button"
        :aria-label="t('sudoku.undo')"
        :disabled="!past.length"
        @click="undo"
      >
        <Undo2 :size="22" />
      </button>
      <button
        class="icon-button"
        :aria-label="t('sudoku.redo')"
        :disabled="!future.length"
        @click="redo"
      >
        <Redo2 :size="22" />
      </button>
      <button class="icon-button" :aria-label="t('mazes.editor.more')" @click="dialog = 'menu'">
        <Ellipsis :size="22" />
      </button>
    </GameBar>
    <MazeBoard
      class="maze"
      :rows
      :faulty="problem?.tiles ?? []"
      :mirror
      @begin="begin"
      @extend="extend"
    />
    <div class="side">
      <div class="tools" role="group" :aria-label="t('mazes.editor.tools')">
        <button v-for="one in TOOLS" :key="one" :aria-pressed="tool === one" @click="tool = one">
          <svg class="sample" viewBox="-0.65 -0.65 1.3 1.3" aria-hidden="true">
            <TileMark :mark="MARKS[one]" />
          </svg>
          {{ t(`mazes.tools.${one}`) }}
        </button>
        <button class="mirror" :aria-pressed="mirror" @click="mirror = !mirror">
          <FlipHorizontal2 :size="26" />{{ t("mazes.editor.mirror") }}
        </button>
      </div>
      <div class="verdict notice small" :class="problems.length ? 'bad' : 'good'" role="status">
        <p v-if="problem">
          {{ t(`mazes.problems.${problem.code}`, { least: FEWEST_DOTS }) }}
          <span v-if="problems.length > 1" class="more">{{
            t("mazes.editor.moreProblems", { count: problems.length - 1 })
          }}</span>
        </p>
        <p v-else>
          {{
            t(
              clearingOf(draftOf(id))
                ? "mazes.editor.cleared"
                : rows === STARTER
                  ? "mazes.editor.begin"
                  : "mazes.editor.sound",
            )
          }}
        </p>
      </div>
      <div class="actions">
        <button
          class="button primary"
          :disabled="problems.length > 0 || test.busy"
          @click="test.run"
        >
          <Play />{{ t("mazes.editor.test") }}
        </button>
        <button class="button" :disabled="problems.length > 0" @click="dialog = 'share'">
          <Share2 />{{ t("shell.share") }}
        </button>
      </div>
    </div>
    <ShareDialog v-if="dialog === 'share'" :id :rows @close="dialog = undefined" />
    <AppDialog
      v-if="dialog === 'menu'"
      :title="t('mazes.editor.title')"
      @close="dialog = undefined"
    >
      <div>
        <button class="menu-item" @click="surprise">
          <Dices />{{ t("mazes.editor.surprise") }}
        </button>
        <button class="menu-item" @click="startOver(STARTER)">
          <Eraser />{{ t("mazes.editor.clear") }}
        </button>
        <button class="menu-item" @click="discard">
          <Trash2 />{{ t("mazes.editor.discard") }}
        </button>
      </div>
      <p class="muted small">{{ t("mazes.editor.help") }}</p>
    </AppDialog>
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: "bar" auto "maze" minmax(0, 1fr) "side" auto / minmax(0, 1fr);
  gap: 0 1rem;
  max-width: max(36rem, 76dvh);
  height: calc(100dvh - env(safe-area-inset-top));
  margin-inline: auto;
  padding: 0 0.25rem calc(0.5rem + env(safe-area-inset-bottom));
}
.bar {
  grid-area: bar;
}
.maze {
  grid-area: maze;
}
.maze,
.side {
  user-select: none;
  -webkit-user-select: none;
}
.side {
  display: grid;
  grid-area: side;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.375rem;
  padding: 0.375rem 0.25rem 0;
}
.tools {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.125rem;
}
.tools button {
  display: grid;
  justify-items: center;
  gap: 0.125rem;
  padding: 0.375rem 0 0.25rem;
  border: 2px solid transparent;
  border-radius: var(--radius-small);
  font-size: 0.6875rem;
  font-weight: 800;
  line-height: 1.1;
}
.tools [aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.tools .mirror[aria-pressed="true"] {
  border-color: transparent;
  background: var(--gold-soft);
  color: var(--gold-ink);
}
.sample {
  width: 26px;
  border-radius: 0.4rem;
  background: #0d1020;
}
/* Of one height, so that the maze does not move under a finger as problems come and go. */
.verdict {
  display: grid;
  align-items: center;
  height: 3.25rem;
  padding: 0.25rem 0.75rem;
  overflow: hidden;
  font-weight: 700;
  line-height: 1.25;
}
.more {
  font-weight: 500;
}
.actions {
  display: flex;
  gap: 0.375rem;
}
.actions .button {
  flex: auto;
  padding-inline: 0.5rem;
}
@media (min-aspect-ratio: 5 / 4) {
  .editor {
    grid-template: "maze bar" auto "maze side" minmax(0, 1fr) / minmax(0, 83dvh) 20rem;
    justify-content: center;
    max-width: none;
    padding-top: 0.5rem;
  }
}
@media (min-aspect-ratio: 5 / 4) and (min-height: 34rem) {
  .side {
    gap: 0.75rem;
  }
  .tools {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.375rem;
  }
  .tools button {
    padding-block: 0.75rem 0.5rem;
    font-size: 0.875rem;
  }
  .verdict {
    order: 1;
    height: auto;
    padding-block: 0.75rem;
  }
}
</style>
