<script setup lang="ts">
defineProps<{ busy: boolean }>();

const DIGITS = [..."5 3 7 9 1"];
</script>

<template>
  <svg viewBox="0 0 120 120" aria-hidden="true">
    <g transform="rotate(-6 60 60)">
      <rect x="24" y="24" width="72" height="72" rx="5" class="paper" />
      <path d="M48 24v72M72 24v72M24 48h72M24 72h72" class="rules" />
      <text
        v-for="(digit, at) in DIGITS"
        :key="at"
        :x="36 + 24 * (at % 3)"
        :y="42 + 24 * Math.floor(at / 3)"
      >
        {{ digit }}
      </text>
    </g>
    <path
      d="M8 28V16a8 8 0 0 1 8-8h12M92 8h12a8 8 0 0 1 8 8v12M112 92v12a8 8 0 0 1-8 8H92M28 112H16a8 8 0 0 1-8-8V92"
      class="finder"
    />
    <path v-if="busy" d="M14 60h92" class="beam" />
  </svg>
</template>

<style scoped>
svg {
  width: 10rem;
  margin-inline: auto;
  fill: none;
  stroke-linecap: round;
}
.paper {
  fill: var(--page);
  stroke: var(--cell-frame);
  stroke-width: 2;
}
.rules {
  stroke: var(--line-strong);
  stroke-width: 0.75;
}
text {
  fill: var(--ink);
  font-size: 17px;
  font-weight: 800;
  text-anchor: middle;
}
.finder,
.beam {
  stroke: var(--accent);
  stroke-width: 4;
}
.beam {
  stroke: var(--gold);
}
@media (prefers-reduced-motion: no-preference) {
  .beam {
    animation: sweep 0.8s ease-in-out infinite alternate;
  }
}
@keyframes sweep {
  from {
    transform: translateY(-38px);
  }
  to {
    transform: translateY(38px);
  }
}
</style>
