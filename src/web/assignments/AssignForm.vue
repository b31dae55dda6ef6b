<script setup lang="ts">
import { KIND, type LessonId, LESSONS, shapeOf } from "ninedots-sudoku/game";
import { computed, reactive, ref } from "vue";
import { useRoute, useRouter } from "vue-router";
import { LIMITS, MAZES } from "../../contract/constants.ts";
import type { Group } from "../../contract/groups.ts";
import type { SharedMaze } from "../../contract/mazes.ts";
import type { PuzzleChoice } from "../../contract/sudoku-game.ts";
import { techniqueName } from "../../locales/step-words.ts";
import MazeSelect from "../mazes/MazeSelect.vue";
import { api } from "../offline/api.ts";
import { offers } from "../offline/arcade.ts";
import MazeThumbnail from "../pacman/MazeThumbnail.vue";
import { mazeName } from "../pacman/names.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import SegmentedControl from "../shell/SegmentedControl.vue";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import { allowsPictures } from "../sudoku/board/symbols.ts";
import LevelField from "../sudoku/menu/LevelField.vue";
import DueField from "./DueField.vue";
import MemberPicker from "./MemberPicker.vue";
import OwnPuzzlesField from "./OwnPuzzlesField.vue";

const { group } = defineProps<{ group: Group }>();
const router = useRouter();

const GAME_OF = { made: "sudoku", own: "sudoku", lesson: "sudoku", maze: "pacman" } as const;
type What = keyof typeof GAME_OF;
const choices = (Object.keys(GAME_OF) as What[]).filter(
  (what) => offers(GAME_OF[what]) && group.games.includes(GAME_OF[what]),
);

const { query } = useRoute();
const code = ref(typeof query.maze === "string" ? query.maze : null);
const known = ref<SharedMaze[]>([]);
const shared = computed(() => known.value.find((maze) => maze.code === code.value));
const what = ref<What>(code.value && choices.includes("maze") ? "maze" : (choices[0] ?? "made"));
const made = ref<PuzzleChoice>({ kind: "classic", level: "beginner" });
const own = ref<string[]>([]);
const members = ref<number[]>();
const form = reactive({ title: "", due: "", count: 3, maze: 1, hints: true, disguised: false });
const chapters = [...new Set(LESSONS.map(({ chapter }) => chapter))];
const technique = ref<LessonId>("last-value");

/** It serves until the leader types one. */
const plainTitle = computed(() => {
  if (what.value === "lesson") return techniqueName(technique.value, t);
  if (what.value === "maze") return shared.value?.name ?? mazeName(form.maze);
  if (what.value === "own") return t("shell.sudoku");
  const { kind, level } = made.value;
  return `${t(kind === "classic" ? "shell.sudoku" : `sudoku.kinds.${kind}`)} · ${t(`sudoku.levels.${level}`)}`;
});

const pictures = ref(false);
const canPicture = computed(() =>
  what.value === "own"
    ? own.value.map((puzzle) => shapeOf(puzzle)).some(allowsPictures)
    : what.value === "made" && KIND[made.value.kind].pictures,
);

const ready = computed(
  () => members.value?.length !== 0 && (what.value !== "own" || own.value.length > 0),
);

const handOut = useTask(async () => {
  const { title, due, count, maze, hints, disguised } = form;
  const task = {
    made: { puzzles: { ...made.value, count }, disguised },
    own: { puzzles: own.value, disguised },
    lesson: { lesson: { technique: technique.value, count } },
    maze: { maze: code.value ?? maze },
  }[what.value];
  const heading = { title: title.trim() || plainTitle.value, due: due || null };
  const { id } = await api("POST /api/groups/:id/assignments", {
    params: { id: group.id },
    body: {
      ...heading,
      ...task,
      hints,
      pictures: (canPicture.value && pictures.value) || undefined,
      members: members.value,
    },
    timeoutMs: 120_000,
  });
  await router.replace(`/assignments/${id}`);
});
</script>

<template>
  <form class="card stack" @submit.prevent="handOut.run">
    <SegmentedControl
      v-model="what"
      :label="t('assignments.what.label')"
      :options="choices"
      :name-of="(one) => t(`assignments.what.${one}`)"
    />
    <div v-show="what === 'own'" class="stack"><OwnPuzzlesField v-model="own" /></div>
    <MazeSelect v-if="what === 'maze'" v-model="code" @known="known = $event" />
    <div v-if="what === 'maze' && code" class="mazes">
      <MazeThumbnail v-if="shared" :mazes="[shared.rows]" />
    </div>
    <div
      v-else-if="what === 'maze'"
      class="mazes"
      role="group"
      :aria-label="t('assignments.what.maze')"
    >
      <button
        v-for="level in MAZES"
        :key="level"
        type="button"
        :aria-label="mazeName(level)"
        :aria-pressed="form.maze === level"
        @click="form.maze = level"
      >
        <MazeThumbnail :level />
      </button>
    </div>
    <div v-else-if="what !== 'own'" class="fields">
      <LevelField v-if="what === 'made'" v-model="made" />
      <label v-else class="field">
        {{ t("assignments.what.lesson") }}
        <select v-model="technique" class="input">
          <optgroup
            v-for="name in chapters"
            :key="name"
            :label="t(`course.chapters.${name}.title`)"
          >
            <option
              v-for="{ id } in LESSONS.filter(({ chapter }) => chapter === name)"
              :key="id"
              :value="id"
            >
              {{ techniqueName(id, t) }}
            </option>
          </optgroup>
        </select>
      </label>
      <label class="field">
        {{ t("assignments.count") }}
        <input
          v-model="form.count"
          class="input"
          type="number"
          required
          min="1"
          :max="LIMITS.assignedItems"
        />
      </label>
    </div>

    <div class="fields">
      <TextField
        v-model="form.title"
        autocomplete="off"
        :required="false"
        :placeholder="plainTitle"
        :label="t('assignments.title')"
      />
      <DueField v-model="form.due" />
    </div>
    <ToggleSwitch v-if="canPicture" v-model="pictures" :label="t('sudoku.options.pictures')" />
    <ToggleSwitch
      v-if="what !== 'maze'"
      v-model="form.hints"
      :label="t('assignments.allowHints')"
    />
    <ToggleSwitch
      v-if="what === 'made' || what === 'own'"
      v-model="form.disguised"
      :label="t('assignments.disguise')"
      :hint="t('assignments.disguiseHint')"
    />
    <MemberPicker v-model="members" :members="group.members" />
    <ProblemNotice :text="handOut.problem" />
    <button class="button primary" :disabled="handOut.busy || !ready">
      {{ t("assignments.handOut") }}
    </button>
  </form>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.5rem), 1fr));
  gap: 0.75rem;
}

.mazes {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 0.5rem;
}

.mazes button {
  overflow: hidden;
  border-radius: 0.5rem;
  line-height: 0;
}

.mazes [aria-pressed="true"] {
  box-shadow: 0 0 0 4px var(--gold);
}
</style>
