<script setup lang="ts">
// A badge's picture, in its game's colour once it is earned.
import {
  BookOpen,
  Brain,
  CalendarCheck,
  Cherry,
  Compass,
  Crown,
  Feather,
  Flame,
  Footprints,
  Globe,
  GraduationCap,
  Grid3x3,
  HeartPulse,
  Landmark,
  Layers,
  Medal,
  PencilRuler,
  ShieldCheck,
  Sparkles,
  Star,
  Trophy,
  Utensils,
  Zap,
} from "@lucide/vue";
import type { Component } from "vue";
import { type Badge, BADGES } from "../../contract/badge-list.ts";

const PICTURES: Record<Badge, Component> = {
  first: Star,
  keen: Sparkles,
  solver: Grid3x3,
  maniac: Flame,
  ladder: Layers,
  swift: Zap,
  explorer: Compass,
  student: BookOpen,
  graduate: GraduationCap,
  memory: Brain,
  regular: CalendarCheck,
  feast: Utensils,
  harvest: Cherry,
  gentle: Feather,
  flawless: ShieldCheck,
  comeback: HeartPulse,
  tour: Globe,
  medallist: Medal,
  collector: Trophy,
  gold: Crown,
  maker: PencilRuler,
  architect: Landmark,
  visitor: Footprints,
};

defineProps<{ id: Badge; earned: boolean }>();
const gameOf = (id: Badge) => (BADGES.sudoku.some((one) => one === id) ? "sudoku" : "pacman");
</script>

<template>
  <span class="emblem" :class="earned && gameOf(id)"
    ><component :is="PICTURES[id]" :size="22"
  /></span>
</template>

<style scoped>
.emblem {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.6rem;
  height: 2.9rem;
  background: var(--sunken);
  color: var(--line-strong);
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
}
.sudoku {
  background: linear-gradient(150deg, #6d71f0, #3638a8);
  color: #fff;
}
.pacman {
  background: linear-gradient(150deg, #ffdb7a, #f5a50a);
  color: #1f2240;
}
</style>
