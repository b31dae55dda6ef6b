<script setup lang="ts">
import { readPuzzleLink, rulesFor } from "ninedots-sudoku/game";
import { watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import DeadEnd from "../../shell/DeadEnd.vue";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { useTask } from "../../shell/tasks.ts";
import { openLink } from "../open-link.ts";

const [route, router] = [useRoute(), useRouter()];
const open = useTask(async () => {
  const { hash, searchParams } = new URL(route.fullPath, location.origin);
  const packed = new URLSearchParams(hash.slice(1)).get("packed") ?? searchParams.get("packed");
  const query = packed
    ? (await import("ninedots-sudoku/setting")).readPackedLink(packed)
    : searchParams;
  await rulesFor(query.get("puzzle") ?? "");
  const shared = readPuzzleLink((name) => query.get(name));
  if (!shared) throw new Refusal(t("sudoku.share.damaged"));
  const look = query.get("pictures") === "1" ? { pictures: true } : {};
  await router.replace(await openLink(shared.puzzle, shared.board, look));
});
// On a static site, a second link in the same tab loads no new page.
const { path } = route;
watch(
  () => route.fullPath,
  () => route.path === path && open.run(),
  { immediate: true },
);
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
