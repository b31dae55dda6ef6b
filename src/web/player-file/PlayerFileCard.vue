<script setup lang="ts">
// A static site saves the player's file, and opens one. An arcade, which has its own export, only opens one.
import { FolderOpen, Save } from "@lucide/vue";
import { ref, useTemplateRef } from "vue";
import { localDay } from "../daily/day-puzzle.ts";
import { hasServer } from "../offline/hosting.ts";
import { Refusal } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { download } from "../shell/share.ts";
import { useTask } from "../shell/tasks.ts";
import { connect } from "../shell/workers.ts";
import { MOST_MEGABYTES } from "./header.ts";
import type { Reader } from "./read.worker.ts";

const reader = connect<Reader>(
  () => new Worker(new URL("./read.worker.ts", import.meta.url), { type: "module" }),
);

const input = useTemplateRef("input");
const opened = ref<{ games: number; results: number }>();

const task = useTask(async (work: () => Promise<void>) => {
  opened.value = undefined;
  await work();
});

async function save(): Promise<void> {
  const { writePlayerFile } = await import("./save.ts");
  download(`ninedots-${localDay(Date.now())}.json`, await writePlayerFile());
}

async function open(): Promise<void> {
  const chosen = input.value!.files![0];
  // Otherwise the same file could not be chosen again.
  input.value!.value = "";
  if (!chosen) return;
  const file = await reader.calls.readPlayerFile(chosen).finally(reader.end);
  if (typeof file === "string")
    throw new Refusal(t(`player-file.faults.${file}`, { most: MOST_MEGABYTES }));
  await (await import("./open.ts")).addPlayerFile(file);
  opened.value = { games: file.games.length, results: file.results.length };
}
</script>

<template>
  <section v-if="!hasServer" class="card stack">
    <h2>{{ t("player-file.title") }}</h2>
    <p class="muted">{{ t("player-file.text") }}</p>
    <div class="row">
      <button class="button primary" :disabled="task.busy" @click="task.run(save)">
        <Save />{{ t("player-file.save") }}
      </button>
      <button class="button" :disabled="task.busy" @click="input?.click()">
        <FolderOpen />{{ t("player-file.open") }}
      </button>
    </div>
  </section>
  <button v-else class="card menu-item" :disabled="task.busy" @click="input?.click()">
    <FolderOpen />{{ t("player-file.bring") }}
  </button>
  <input ref="input" type="file" hidden @change="task.run(open)" />
  <ProblemNotice :text="task.problem" />
  <p v-if="opened" class="notice" role="status">
    {{ t("player-file.opened", opened) }} {{ hasServer ? t("player-file.unranked") : "" }}
  </p>
</template>
