<script setup lang="ts">
import { onMounted } from "vue";
import { useRouter } from "vue-router";
import DeadEnd from "../../shell/DeadEnd.vue";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { useTask } from "../../shell/tasks.ts";
import { readPuzzleLink } from "../links.ts";
import { openLink } from "../open-link.ts";

const router = useRouter();
const open = useTask(async () => {
  const shared = readPuzzleLink(new URLSearchParams(location.search));
  if (!shared) throw new Refusal(t("sudoku.share.damaged"));
  await router.replace(await openLink(shared.puzzle, shared.board));
});
onMounted(open.run);
</script>

<template>
  <DeadEnd v-if="open.problem" :title="open.problem" back="/menu" />
</template>
