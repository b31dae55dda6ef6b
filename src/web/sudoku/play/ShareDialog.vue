<script setup lang="ts">
import { Download, Link, Share2 } from "@lucide/vue";
import { isClassic, isSolved, type Position, puzzleOf } from "ninedots-sudoku/game";
import { computed, ref } from "vue";
import { pupil } from "../../offline/identity.ts";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { canShare, copy, download, linkTo, share } from "../../shell/share.ts";
import { useTask } from "../../shell/tasks.ts";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import { engine } from "../engine.ts";
import { puzzleLink } from "../links.ts";

const EXTENSIONS = {
  sudoku: ".sudoku",
  line: ".txt",
  sdm: ".sdm",
  sdk: ".sdk",
  ss: ".ss",
  opensudoku: ".opensudoku",
  csv: ".csv",
  json: ".json",
};
const PICTURES = { svg: ".svg", png: ".png" };

const { position } = defineProps<{ position: Position }>();

const withProgress = ref(false);
const puzzle = puzzleOf(position.shape, position.givens);
// Only JSON can hold the rules of every other kind.
const formats = { ...(isClassic(puzzle) ? EXTENSIONS : { json: EXTENSIONS.json }), ...PICTURES };
const format = ref(Object.keys(formats)[0] as keyof typeof EXTENSIONS | keyof typeof PICTURES);
const url = computed(() => linkTo(puzzleLink(position, withProgress.value)));

const save = useTask(async () => {
  const chosen = format.value;
  const content =
    chosen === "svg" || chosen === "png"
      ? await (
          await import("../../paper/picture-file.ts")
        ).pictureFile(position, withProgress.value, chosen)
      : await engine.write(puzzle, chosen);
  download(`ninedots${{ ...EXTENSIONS, ...PICTURES }[chosen]}`, content);
});
</script>

<template>
  <AppDialog :title="t('sudoku.menu.share')">
    <ToggleSwitch
      v-if="!isSolved(position.digits, position.shape)"
      v-model="withProgress"
      :label="t('sudoku.share.withProgress')"
    />
    <input class="input" readonly :value="url" :aria-label="t('sudoku.share.link')" />
    <div class="row">
      <button class="button primary grow" @click="copy(url)">
        <Link />{{ t("shell.copyLink") }}
      </button>
      <button v-if="canShare && !pupil" class="button grow" @click="share(url)">
        <Share2 />{{ t("shell.share") }}
      </button>
    </div>
    <h3>{{ t("sudoku.share.export") }}</h3>
    <div class="row">
      <select v-model="format" class="input grow" :aria-label="t('sudoku.share.format')">
        <option v-for="(extension, name) in formats" :key="name" :value="name">
          {{ extension }}
        </option>
      </select>
      <button class="button" @click="save.run"><Download />{{ t("sudoku.share.download") }}</button>
    </div>
    <ProblemNotice :text="save.problem" />
  </AppDialog>
</template>
