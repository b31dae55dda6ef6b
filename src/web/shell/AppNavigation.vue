<script setup lang="ts">
import { CircleUserRound, Ghost, Grid3x3, House, Trophy } from "@lucide/vue";
import { computed } from "vue";
import { useRoute } from "vue-router";
import { GAMES } from "../../contract/arcade.ts";
import { offers } from "../offline/arcade.ts";
import { t } from "./i18n.ts";

const TABS = [
  { name: "home", to: "/", icon: House, covers: /^\/(daily|$)/ },
  { name: "sudoku", to: "/menu", icon: Grid3x3, covers: /^\/(menu|sudoku)/ },
  { name: "pacman", to: "/pacman", icon: Ghost, covers: /^\/(pacman|play)/ },
  {
    name: "scores",
    to: "/leaderboards",
    icon: Trophy,
    covers: /^\/(leaderboards|rank|profile|badges)/,
  },
  {
    name: "me",
    to: "/settings",
    icon: CircleUserRound,
    covers: /^\/(settings|user|host|groups|join)/,
  },
];
const tabs = computed(() =>
  TABS.filter(({ name }) => GAMES.every((game) => game !== name || offers(game))),
);
const route = useRoute();
</script>

<template>
  <nav :aria-label="t('shell.navigation')">
    <RouterLink
      v-for="{ name, to, icon, covers } in tabs"
      :key="name"
      :to
      :class="{ here: covers.test(route.path) }"
    >
      <component :is="icon" :size="22" />
      <span>{{ t(`shell.${name}`) }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  position: fixed;
  inset: auto 0 0;
  z-index: 10;
  display: flex;
  height: var(--tab-bar);
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--line);
  background: var(--surface);
}
a {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  color: var(--muted);
  font-size: 0.75rem;
  text-decoration: none;
  white-space: nowrap;
}
svg {
  box-sizing: content-box;
  padding: 0.1875rem 1rem;
  border-radius: 1rem;
}
.here {
  color: var(--accent);
}
.here svg {
  background: var(--accent-soft);
}

@media (min-width: 48rem) {
  nav {
    position: static;
    gap: 0.25rem;
    height: auto;
    padding: 0;
    border: 0;
    background: none;
  }
  a {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4rem;
    padding: 0.5rem 0.75rem;
    border-radius: 2rem;
    font-size: 0.95rem;
  }
  svg {
    padding: 0;
  }
  a:hover,
  .here {
    background: var(--accent-soft);
  }
}
</style>
