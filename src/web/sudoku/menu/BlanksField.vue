<script setup lang="ts">
// Starts a classic puzzle with a chosen number of blanks.
import { ref } from "vue";
import { useRouter } from "vue-router";
import { LEVEL_BY_BLANKS } from "../../../contract/constants.ts";
import { t } from "../../shell/i18n.ts";
import ProblemNotice from "../../shell/ProblemNotice.vue";
import { useTask } from "../../shell/tasks.ts";
import { startGenerated } from "../start.ts";

const router = useRouter();
const blanks = ref(48);
const start = useTask(async () => {
  const level = LEVEL_BY_BLANKS[blanks.value];
  await router.push(await startGenerated(level ? { level } : { blanks: blanks.value }));
});
</script>

<template>
  <form class="stack" @submit.prevent="start.run">
    <div class="row">
      <label class="grow small" for="blanks">{{ t("sudoku.byBlanks") }}</label>
      <input
        id="blanks"
        v-model.number="blanks"
        class="input"
        type="number"
        min="1"
        max="60"
        required
      />
      <button class="button" :disabled="start.busy">{{ t("shell.play") }}</button>
    </div>
    <ProblemNotice :text="start.problem" />
  </form>
</template>

<style scoped>
.input {
  width: 4.75rem;
}
</style>
