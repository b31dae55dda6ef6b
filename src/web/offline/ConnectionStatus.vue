<script setup lang="ts">
import { CloudOff, CloudUpload } from "@lucide/vue";
import { ref } from "vue";
import ResultList from "../leaderboards/ResultList.vue";
import AppDialog from "../shell/AppDialog.vue";
import { t } from "../shell/i18n.ts";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { reachable } from "./api.ts";
import { mine } from "./identity.ts";
import { syncNow } from "./sync.ts";

const { data: waiting } = useLoaded(async () =>
  (await mine("results")).filter(({ delivery }) => delivery === "waiting"),
);
const open = ref(false);
const retry = useTask(syncNow);
</script>

<template>
  <button v-if="!reachable || waiting?.length" class="badge warn" @click="open = true">
    <component :is="reachable ? CloudUpload : CloudOff" />
    {{ waiting?.length ? t("shell.waiting", { count: waiting.length }) : t("shell.offline") }}
  </button>
  <AppDialog
    v-if="open"
    :title="t(reachable ? 'shell.online' : 'shell.offline')"
    @close="open = false"
  >
    <p>{{ t(waiting?.length ? "shell.waitingText" : "shell.nothingWaiting") }}</p>
    <ResultList v-if="waiting?.length" :results="waiting" titled />
    <button class="button" :disabled="retry.busy" @click="retry.run">
      {{ t("shell.tryAgain") }}
    </button>
  </AppDialog>
</template>

<style scoped>
.badge {
  min-height: 2rem;
  padding-inline: 0.75rem;
  white-space: nowrap;
}
</style>
