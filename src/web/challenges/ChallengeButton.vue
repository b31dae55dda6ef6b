<script setup lang="ts">
import { Swords } from "@lucide/vue";
import { ref } from "vue";
import { useRouter } from "vue-router";
import type { Sent } from "../../contract/routes.ts";
import { api } from "../offline/api.ts";
import { syncNow } from "../offline/sync.ts";
import { report } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { hasServer } from "../offline/hosting.ts";

const { from } = defineProps<{ from: Sent<"POST /api/challenges", "body"> }>();
const router = useRouter();
const busy = ref(false);

async function make(): Promise<void> {
  busy.value = true;
  try {
    // The server makes it from its own copy of the game.
    await syncNow();
    await router.push(`/c/${(await api("POST /api/challenges", { body: from })).code}`);
  } catch (error) {
    report(error);
  }
  busy.value = false;
}
</script>

<template>
  <button v-if="hasServer" class="button" :disabled="busy" @click="make">
    <Swords />{{ t("shell.challengeOthers") }}
  </button>
</template>
