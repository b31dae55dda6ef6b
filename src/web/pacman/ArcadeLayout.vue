<script setup lang="ts">
/** A button that kept the focus after a click would take Space, which is for pausing. */
function giveBackKeys({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as Element).closest("button")?.blur();
}
</script>

<template>
  <div class="arcade" @click.capture="giveBackKeys">
    <div class="bar"><slot name="bar" /></div>
    <slot />
    <div class="below"><slot name="below" /></div>
  </div>
</template>

<style scoped>
.arcade {
  display: grid;
  grid-template: "bar" auto "screen" minmax(0, 1fr) "below" auto / minmax(0, 1fr);
  max-width: max(36rem, 76dvh);
  height: calc(100dvh - env(safe-area-inset-top));
  margin-inline: auto;
  padding: 0 0.25rem calc(0.5rem + env(safe-area-inset-bottom));
  user-select: none;
  -webkit-user-select: none;
}
.bar {
  grid-area: bar;
}
.arcade > :deep(.screen) {
  grid-area: screen;
}
.below {
  display: grid;
  grid-area: below;
  align-content: center;
  gap: 0.375rem;
  padding: 0.375rem 0.375rem 0;
}
@media (orientation: landscape) and (max-height: 30rem) {
  .arcade {
    grid-template: "screen bar" auto "screen below" minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    max-width: 46rem;
  }
}
</style>
