<script setup lang="ts">
import { Crown } from "@lucide/vue";
import { computed } from "vue";
import { t } from "../../shell/i18n.ts";
import PlayerAvatar from "../../shell/PlayerAvatar.vue";
import { useRoom } from "../use-room.ts";
import { figureOf } from "../words.ts";
import { type Standing, stepsOf } from "./standings.ts";

const CONFETTI = 28;
/** On one step. The list beside the podium has them all. */
const MOST_NAMED = 10;

/** The first three places, rising from third to first. Sized in ems. */
const { rows } = defineProps<{ rows: Standing[] }>();
const { room } = useRoom();
const best = computed(() => stepsOf(rows));

/** With an easier start, equals can have different figures. */
function figureOfAll(step: Standing[]): string {
  const [first = "", ...others] = step.map((row) => figureOf(row, room.value.round!.mode));
  return others.every((other) => other === first) ? first : "";
}
</script>

<template>
  <div v-if="best.length > 0" class="stage">
    <i
      v-for="piece in CONFETTI"
      :key="piece"
      :style="{ '--piece': piece, left: `${(piece * 61) % 97}%` }"
    />
    <ol :aria-label="t('rooms.podium')">
      <li
        v-for="(step, index) in best"
        :key="step[0]!.member.id"
        :class="[`place-${step[0]!.rank}`, { shared: step.length > 1 }]"
        :style="{ order: [2, 1, 3][index], '--turn': best.length - 1 - index }"
      >
        <Crown v-if="step[0]!.rank === 1" class="crown" />
        <div class="winners">
          <span v-for="{ member } in step.slice(0, MOST_NAMED)" :key="member.id">
            <PlayerAvatar :id="member.id" /><bdi>{{ member.name }}</bdi>
          </span>
          <span v-if="step.length > MOST_NAMED">{{
            t("rooms.andMore", { count: step.length - MOST_NAMED })
          }}</span>
        </div>
        <div class="step number">
          <strong>{{ step[0]!.rank }}</strong>
          {{ figureOfAll(step) }}
        </div>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.stage {
  position: relative;
  padding: 1em 0.75em 0;
  overflow: hidden;
  border-radius: 1.125em;
  background: radial-gradient(circle at 50% 30%, #6a6de6, #2b2e8f 75%);
  color: #fff;
}
ol {
  position: relative;
  display: flex;
  align-items: flex-end;
  justify-content: center;
  gap: 0.35em;
}
li {
  display: grid;
  flex: 0 1 8.5em;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 0.2em;
  min-width: 0;
  font-weight: 800;
  text-align: center;
  animation: rise 0.6s cubic-bezier(0.2, 0.9, 0.4, 1) calc(var(--turn) * 0.55s) backwards;
}
li.shared {
  flex-basis: 20em;
}
.winners,
.winners span {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.2em 0.6em;
  max-width: 100%;
}
.winners span {
  flex-flow: column;
  gap: 0.2em;
}
.shared .winners span {
  flex-flow: row;
  font-size: 0.85em;
}
bdi {
  font-size: 1.1em;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
svg {
  width: 3.25em;
  height: 3.25em;
}
.place-1 .winners svg {
  width: 4.25em;
  height: 4.25em;
}
.shared .winners svg {
  flex: none;
  width: 1.75em;
  height: 1.75em;
}
.crown {
  width: 2em;
  height: 1.75em;
  fill: var(--gold);
  color: var(--gold);
}
.step {
  display: grid;
  align-content: start;
  width: 100%;
  min-height: 4em;
  padding: 0.2em;
  border-radius: 0.7em 0.7em 0 0;
  background: #eab78e;
  color: #1f2240;
  line-height: 1.15;
}
.place-2 .step {
  min-height: 5.25em;
  background: #d3d7e3;
}
.place-1 .step {
  min-height: 6.75em;
  background: var(--gold);
}
strong {
  font-size: 1.9em;
  font-weight: 900;
}
i {
  position: absolute;
  top: 0;
  width: 0.45em;
  height: 0.7em;
  background: hsl(calc(var(--piece) * 47) 90% 68%);
  opacity: 0;
  animation: fall calc(2.2s + var(--piece) * 0.03s) linear calc(1s + var(--piece) * 0.09s) 3;
}
@keyframes rise {
  from {
    translate: 0 101%;
  }
}
@keyframes fall {
  0%,
  80% {
    opacity: 1;
  }
  to {
    translate: 1.5em 18em;
    rotate: 600deg;
  }
}
</style>
