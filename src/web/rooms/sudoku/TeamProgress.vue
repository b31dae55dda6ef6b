<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../shell/i18n.ts";
import { inkOf } from "../seats.ts";
import { filledOn } from "../standings/standings.ts";
import { useRoom } from "../use-room.ts";

/** How full the shared board is, with each player's part in their colour. Sized in ems. */
const { room, members } = useRoom();
const filled = computed(() => filledOn(room.value));
/** The digits of those who have gone stay on the board. */
const unsigned = computed(() =>
  members.value.reduce((rest, one) => rest - one.filled, filled.value),
);
</script>

<template>
  <div>
    <div class="team-progress">
      <div class="parts grow">
        <i
          v-for="member in members"
          :key="member.id"
          :style="{ width: `${(100 * member.filled) / room.blanks}%`, background: inkOf(member) }"
        />
        <i :style="{ width: `${(100 * unsigned) / room.blanks}%` }" />
      </div>
      <strong class="number">{{ t("rooms.teamFilled", { filled, of: room.blanks }) }}</strong>
    </div>
  </div>
</template>

<style scoped>
.team-progress {
  display: flex;
  align-items: center;
  gap: 0.6em;
  height: 2em;
}
.parts {
  display: flex;
  height: 1em;
  overflow: hidden;
  border-radius: 0.5em;
  background: var(--sunken);
}
i {
  background: var(--line-strong);
  transition: width 0.4s ease-out;
}
</style>
