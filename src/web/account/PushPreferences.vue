<script setup lang="ts">
import { reactive, ref } from "vue";
import type { PushPreferences } from "../../contract/push.ts";
import { api } from "../offline/api.ts";
import { describe } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import ToggleSwitch from "../shell/ToggleSwitch.vue";

/** What the player has chosen. A reply never replaces it, as they may have typed on since. */
const preferences = ref<PushPreferences>();
/** What the two fields hold, which is "" while one is half typed. */
const times = reactive({ from: "22:00", to: "07:00" });
const problem = ref("");

let stored: PushPreferences | undefined;
let unsent: Partial<PushPreferences> | undefined;
let saving = false;

function show(chosen = preferences.value): void {
  preferences.value = chosen;
  const hours = chosen?.quietHours;
  if (hours) [times.from, times.to] = [hours.from, hours.to];
}

api("GET /api/push/preferences").then(
  (loaded) => show((stored = loaded)),
  (error: unknown) => (problem.value = describe(error)),
);

/** One request at a time, so that the last change is the last to arrive. */
async function change(part: Partial<PushPreferences>): Promise<void> {
  preferences.value = { ...preferences.value!, ...part };
  unsent = { ...unsent, ...part };
  if (saving) return;
  [saving, problem.value] = [true, ""];
  try {
    while (unsent) {
      const body: Partial<PushPreferences> = unsent;
      unsent = undefined;
      stored = await api("PUT /api/push/preferences", { body });
    }
  } catch (error) {
    [unsent, problem.value] = [undefined, describe(error)];
    show(stored);
  } finally {
    saving = false;
  }
}

function setQuiet(on: boolean): void {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (!on) void change({ quietHours: null });
  else if (times.from && times.to) void change({ quietHours: { ...times, timeZone } });
}
</script>

<template>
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
      @update:model-value="setQuiet"
    />
    <div v-if="preferences.quietHours" class="row">
      <label v-for="end in ['from', 'to'] as const" :key="end" class="field">
        {{ t(`account.push.${end}`) }}
        <input
          v-model="times[end]"
          class="input"
          type="time"
          @change="setQuiet(true)"
          @blur="show()"
        />
      </label>
    </div>
  </template>
  <ProblemNotice :text="problem" />
</template>

<style scoped>
/* Side by side only where both have room for "10:00 PM". */
.field {
  flex: 1 1 9rem;
}
</style>
