<script setup lang="ts">
import { readPuzzleLink, rulesFor } from "ninedots-sudoku/game";
import { onMounted } from "vue";
import { useRouter } from "vue-router";
import DeadEnd from "../../shell/DeadEnd.vue";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { useTask } from "../../shell/tasks.ts";
import { openLink } from "../open-link.ts";

const router = useRouter();
const open = useTask(async () => {
  const packed = new URLSearchParams(location.hash.slice(1)).get("packed");
  const query = packed
    ? (await import("ninedots-sudoku/setting")).readPackedLink(packed)
    : new URLSearchParams(location.search);
  await rulesFor(query.get("puzzle") ?? "");
  const shared = readPuzzleLink((name) => query.get(name));
  if (!shared) throw new Refusal(t("sudoku.share.damaged"));
  const look = query.get("pictures") === "1" ? { pictures: true } : {};
  await router.replace(await openLink(shared.puzzle, shared.board, look));
});
onMounted(open.run);
</script>

<template>
  <DeadEnd v-if="open.problem" :title="open.problem" back="/menu" />
  <p v-else class="muted" role="status">{{ t("hints.thinking") }}</p>
</template>

<style scoped>
/* Most puzzles open at once, so it shows only for one that takes a search. */
p {
  margin-top: 40vh;
  text-align: center;
  animation: appear 0s 0.5s backwards;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
</style>
