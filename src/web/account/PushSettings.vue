<script setup lang="ts">
import { ref, watch } from "vue";
import { reachable } from "../offline/api.ts";
import { describe } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import { toast } from "../shell/toasts.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import {
  checkSubscription,
  pushObstacle,
  seemsSubscribed,
  sendTest,
  subscribe,
  unsubscribe,
} from "./push.ts";
import PushPreferences from "./PushPreferences.vue";

const obstacle = ref(pushObstacle());
const subscribed = ref(false);
const problem = ref("");

/** Shows what this browser knows at once, and then what the server says. */
async function check(): Promise<void> {
  subscribed.value = await seemsSubscribed();
  try {
    [subscribed.value, problem.value] = [await checkSubscription(), ""];
  } catch (error) {
    [subscribed.value, problem.value] = [await seemsSubscribed(), describe(error)];
  }
}
void check();
watch(reachable, (isBack) => isBack && void check());

const toggle = useTask(async (on: boolean) => {
  test.problem = "";
  await (on ? subscribe() : unsubscribe());
  obstacle.value = pushObstacle();
  await check();
});

const test = useTask(async () => {
  try {
    await sendTest();
    toast(t("account.push.testSent"));
  } catch (error) {
    // The push service may have said that the subscription is over.
    await check();
    throw error;
  }
});
</script>

<template>
  <ToggleSwitch
    :model-value="subscribed"
    :label="t('account.push.switch')"
    :disabled="Boolean(obstacle) || toggle.busy"
    @update:model-value="toggle.run"
  />
  <p v-if="obstacle" class="notice warn small">{{ t(`account.push.${obstacle}`) }}</p>
  <template v-if="subscribed && !problem">
    <PushPreferences />
    <button class="button" :disabled="test.busy" @click="test.run">
      {{ t("account.push.test") }}
    </button>
  </template>
  <ProblemNotice :text="toggle.problem || test.problem || problem" />
</template>
