<script setup lang="ts">
import { Play } from "@lucide/vue";
import { useRoute, useRouter } from "vue-router";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import { type OwnWork, startItem } from "./own-work.ts";

/** Leads to the first item that is left. */
const { work } = defineProps<{ work: OwnWork; label?: string }>();
const router = useRouter();
const route = useRoute();
const start = useTask(async () => {
  // A try at a maze is not kept, so Back would find it over.
  const replace = route.path.startsWith("/pacman/run/");
  await router[replace ? "replace" : "push"](await startItem(work, work.next!.index));
});
</script>

<template>
  <button class="button primary" :disabled="start.busy" @click="start.run">
    <Play fill="currentColor" />
    {{
      label ??
      t(work.items.some((item) => item.done || item.game) ? "shell.continue" : "daily.start")
    }}
    <span class="visually-hidden">{{ work.title }}</span>
  </button>
  <ProblemNotice :text="start.problem" />
</template>
