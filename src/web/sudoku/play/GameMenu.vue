<script setup lang="ts">
import {
  CircleHelp,
  Flag,
  History,
  Printer,
  Redo2,
  RotateCcw,
  Settings2,
  Share2,
} from "@lucide/vue";
import { computed } from "vue";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";

const ICONS = {
  redo: Redo2,
  rewind: History,
  restart: RotateCcw,
  giveUp: Flag,
  share: Share2,
  print: Printer,
  options: Settings2,
  help: CircleHelp,
};
export type MenuAction = keyof typeof ICONS;

const { playing, withAids, withRedo, assigned } = defineProps<{
  playing: boolean;
  withAids: boolean;
  /** For a board that does not have it in view. */
  withRedo: boolean;
  assigned: boolean;
}>();
const emit = defineEmits<{ choose: [action: MenuAction] }>();

const actions = computed(() => {
  const left = [
    ...(playing ? [] : ["rewind", "restart", "giveUp"]),
    ...(withAids ? [] : ["rewind", "share"]),
    ...(withRedo ? [] : ["redo"]),
    ...(assigned ? ["giveUp"] : []),
  ];
  return (Object.keys(ICONS) as MenuAction[]).filter((action) => !left.includes(action));
});
</script>

<template>
  <AppDialog :title="t('sudoku.menu.title')">
    <div>
      <button
        v-for="action in actions"
        :key="action"
        class="menu-item"
        @click="emit('choose', action)"
      >
        <component :is="ICONS[action]" />{{ t(`sudoku.menu.${action}`) }}
      </button>
    </div>
  </AppDialog>
</template>
