<script setup lang="ts">
// What can be done with a game, beyond the tools that its board has in view.
import {
  CircleHelp,
  Flag,
  History,
  Pause,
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
  pause: Pause,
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

const { playing, withAids, withPause, withRedo, assigned, unsolved } = defineProps<{
  playing: boolean;
  withAids: boolean;
  /** These two are for a board that does not have them in view. */
  withPause: boolean;
  withRedo: boolean;
  assigned: boolean;
  /** No solution is known, to go back by or to show. */
  unsolved: boolean;
}>();
const emit = defineEmits<{ choose: [action: MenuAction] }>();

const actions = computed(() => {
  const left = [
    ...(playing ? [] : ["rewind", "restart", "giveUp"]),
    ...(withAids ? [] : ["rewind", "share"]),
    ...(withPause ? [] : ["pause"]),
    ...(withRedo ? [] : ["redo"]),
    ...(unsolved ? ["rewind", "giveUp"] : []),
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
