<script setup lang="ts">
import { setName } from "../../../locales/phrases.ts";
import AppDialog from "../../shell/AppDialog.vue";
import { t } from "../../shell/i18n.ts";
import NoteBadge from "./NoteBadge.vue";

const DIGIT = 5;
const BOX = "M8 8h134v64h-134z";
const SQUARE = { x: 43, y: 8, width: 64, height: 64, rx: 10 };
const NOTES = ["pattern", "extra", "struck"];
const COLOURS = [1, 2, 3, 4].map((colour) => `colour-${colour}`);
const ENTRIES = [
  ...["base", "cover", "spot", "helper", "witness", "placement"],
  ...NOTES,
  ...["strong", "weak", "chain", "colours", "set"],
];
const at = (x: number) => `translate(${x} 40) scale(1.2)`;
</script>

<template>
  <AppDialog :title="t('teacher.legend.title')">
    <p class="small">{{ t("teacher.legend.words") }} {{ t("hints.notation") }}</p>
    <ul class="list small">
      <li v-for="entry in ENTRIES" :key="entry">
        <svg class="drawing sample" viewBox="0 0 150 80" aria-hidden="true">
          <path v-if="entry === 'base' || entry === 'cover'" class="unit" :class="entry" :d="BOX" />
          <rect
            v-else-if="entry === 'spot' || entry === 'helper'"
            v-bind="SQUARE"
            :class="['spot', entry]"
          />
          <template v-else-if="entry === 'witness'">
            <path class="beam" d="M36 40h84" />
            <circle class="spot witness" cx="36" cy="40" r="30" />
            <path class="cross" d="M104 24l32 32m0-32l-32 32" />
          </template>
          <g v-else-if="entry === 'placement'" class="placement">
            <rect v-bind="SQUARE" />
            <text x="75" y="62">{{ DIGIT }}</text>
          </g>
          <NoteBadge
            v-else-if="NOTES.includes(entry)"
            :digit="DIGIT"
            :role="entry"
            :transform="at(75)"
          />
          <template v-else-if="entry === 'colours'">
            <NoteBadge
              v-for="(role, index) in COLOURS"
              :key="role"
              :digit="DIGIT"
              :role
              :transform="`translate(${19 + index * 37} 40)`"
            />
          </template>
          <g v-else-if="entry === 'set'" class="set colour-1">
            <path :d="BOX" />
            <text x="75" y="49" style="fill: currentcolor">{{ setName(0) }}</text>
          </g>
          <template v-else>
            <path class="link" :class="entry" d="M46 40h58" />
            <NoteBadge
              :digit="DIGIT"
              :role="entry === 'chain' ? 'off' : 'pattern'"
              :transform="at(24)"
            />
            <NoteBadge
              :digit="DIGIT"
              :role="entry === 'chain' ? 'on' : 'pattern'"
              :transform="at(126)"
            />
          </template>
        </svg>
        {{ t(`teacher.legend.${entry}`) }}
      </li>
    </ul>
  </AppDialog>
</template>

<style scoped src="./drawing.css"></style>
<style scoped>
.drawing.sample {
  position: static;
  width: 4.7rem;
  height: 2.5rem;
}
</style>
