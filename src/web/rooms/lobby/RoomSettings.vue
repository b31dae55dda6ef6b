<script setup lang="ts">
import { KIND } from "ninedots-sudoku/game";
import { computed, shallowRef, watch } from "vue";
import type { RoomSettings } from "../../../contract/room-rules.ts";
import MazeSelect from "../../mazes/MazeSelect.vue";
import { api } from "../../offline/api.ts";
import { report } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import ToggleSwitch from "../../shell/ToggleSwitch.vue";
import LevelField from "../../sudoku/menu/LevelField.vue";
import ModePicker from "../ModePicker.vue";
import { useRoom } from "../use-room.ts";

const MINUTES = [0, 2, 5, 10, 15, 30, 60];

const { params, room } = useRoom();
const stored = computed(() => room.value.settings);
/** A choice shows at once, and is put back if the server does not take it. */
const shown = shallowRef(stored.value);
watch(stored, (settings) => (shown.value = settings));

function change(body: Partial<RoomSettings>): void {
  shown.value = { ...shown.value, ...body };
  api("PATCH /api/rooms/:code", { params, body }).catch((error: unknown) => {
    shown.value = stored.value;
    report(error);
  });
}

const setting = <Name extends keyof RoomSettings>(name: Name) =>
  computed({ get: () => shown.value[name], set: (value) => change({ [name]: value }) });
const [mode, minutes, hints] = [setting("mode"), setting("minutes"), setting("hints")];
const limits = computed(() => [...new Set([...MINUTES, minutes.value])].sort((a, b) => a - b));
</script>

<template>
  <div class="stack">
    <ModePicker v-model="mode" />
    <MazeSelect
      v-if="mode === 'pacman'"
      :model-value="shown.maze ?? null"
      @update:model-value="change({ maze: $event })"
    />
    <template v-else>
      <div class="fields">
        <LevelField :model-value="shown" @update:model-value="change" />
        <label class="field">
          {{ t("rooms.timeLimit") }}
          <select v-model="minutes" class="input">
            <option v-for="count in limits" :key="count" :value="count">
              {{ count ? t("rooms.minutes", { count }) : t("rooms.noLimit") }}
            </option>
          </select>
        </label>
      </div>
      <ToggleSwitch
        v-if="KIND[shown.kind].pictures"
        :model-value="!!shown.pictures"
        :label="t('sudoku.options.pictures')"
        @update:model-value="change({ pictures: $event })"
      />
      <ToggleSwitch v-model="hints" :label="t('rooms.allowHints')" />
    </template>
    <ToggleSwitch
      :model-value="!shown.unranked"
      :label="t('rooms.showStandings')"
      @update:model-value="change({ unranked: !$event })"
    />
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  align-items: end;
  gap: 0.75rem;
}
</style>
