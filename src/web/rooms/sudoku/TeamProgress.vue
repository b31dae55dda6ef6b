<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../shell/i18n.ts";
import { inkOf } from "../seats.ts";
import { useRoom } from "../use-room.ts";

/** How full the shared board is, with each player's part in their colour. Sized in ems. */
const { room, members } = useRoom();
const filled = computed(() => members.value.reduce((sum, member) => sum + member.filled, 0));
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
  transition: width 0.4s ease-out;
}
</style>
