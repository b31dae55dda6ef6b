<script setup lang="ts">
import { mine } from "../offline/identity.ts";
import { reachable } from "../offline/api.ts";
import BackLink from "../shell/BackLink.vue";
import { report } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import { markDone, useAssignment } from "./own-work.ts";
import OwnProgress from "./OwnProgress.vue";
import StartButton from "./StartButton.vue";

/** Below the end of an assigned game. */
const { id, index, won } = defineProps<{ id: number; index: number; won: boolean }>();

if (won) markDone(id, index).catch(report);
const { work, problem } = useAssignment(() => id);
const { data: unsent } = useLoaded(async () => (await mine("outbox")).length > 0);
</script>

<template>
  <template v-if="work">
    <OwnProgress v-if="work.count > 1" :work />
    <p v-if="!work.next" role="status">
      <strong>{{ t("assignments.allDone") }}</strong>
    </p>
    <p v-if="unsent && !reachable" class="muted small">{{ t("assignments.sentLater") }}</p>
  </template>
  <p v-else-if="problem" class="muted small">{{ problem }}</p>
  <StartButton v-if="work?.next" :work :label="t(won ? 'assignments.next' : 'assignments.again')" />
  <BackLink v-else-if="work || problem" class="button primary" to="/">{{
    t("assignments.home")
  }}</BackLink>
</template>
