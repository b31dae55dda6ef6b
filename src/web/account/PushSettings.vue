<script setup lang="ts">
import { ref } from "vue";
import type { PushPreferences } from "../../contract/push.ts";
import { api } from "../offline/api.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useLoaded, useTask } from "../shell/tasks.ts";
import { toast } from "../shell/toasts.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import { currentSubscription, pushObstacle, subscribe, tellServer, unsubscribe } from "./push.ts";

const obstacle = ref(pushObstacle());

/** Null while this browser is not subscribed. */
const {
  data: preferences,
  problem,
  reload,
} = useLoaded(async () => {
  const subscription = await currentSubscription();
  if (!subscription) return null;
  // The switch must not show "on" for a subscription that the server has lost.
  await tellServer(subscription);
  return api("GET /api/push/preferences");
});

const toggle = useTask(async (on: boolean) => {
  await (on ? subscribe() : unsubscribe());
  obstacle.value = pushObstacle();
  reload();
});

async function change(body: Partial<PushPreferences>): Promise<void> {
  preferences.value = await api("PUT /api/push/preferences", { body });
}

function setQuiet(times: { from?: string; to?: string } | null): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const before = preferences.value?.quietHours ?? { from: "22:00", to: "07:00" };
  return change({
    quietHours: times && { from: times.from || before.from, to: times.to || before.to, timeZone },
  });
}

async function test(): Promise<void> {
  await api("POST /api/push/test");
  toast(t("account.push.testSent"));
}
</script>

<template>
  <ToggleSwitch
    :model-value="Boolean(preferences)"
    :label="t('account.push.switch')"
    :disabled="Boolean(obstacle) || toggle.busy"
    @update:model-value="toggle.run"
  />
  <p v-if="obstacle" class="notice warn small">{{ t(`account.push.${obstacle}`) }}</p>
  <ProblemNotice :text="toggle.problem || problem" />
  <template v-if="preferences">
    <ToggleSwitch
      v-for="kind in ['reminders', 'invitations'] as const"
      :key="kind"
      :model-value="preferences[kind]"
      :label="t(`account.push.${kind}`)"
      :hint="t(`account.push.${kind}Hint`)"
      @update:model-value="change({ [kind]: $event })"
    />
    <ToggleSwitch
      :model-value="Boolean(preferences.quietHours)"
      :label="t('account.push.quiet')"
      @update:model-value="setQuiet($event ? {} : null)"
    />
    <div v-if="preferences.quietHours" class="row">
      <label v-for="end in ['from', 'to'] as const" :key="end" class="field grow">
        {{ t(`account.push.${end}`) }}
        <input
          class="input"
          type="time"
          :value="preferences.quietHours[end]"
          @change="setQuiet({ [end]: ($event.target as HTMLInputElement).value })"
        />
      </label>
    </div>
    <button class="button" @click="test">{{ t("account.push.test") }}</button>
  </template>
</template>
