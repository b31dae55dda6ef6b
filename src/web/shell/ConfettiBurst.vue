<script setup lang="ts">
/** Dots that fly up over the page once and fall. Whoever asks for less motion sees nothing. */
const COLOURS = ["#ffc233", "#ff8a80", "#4fc3d9", "#a98bf5", "#7ccb6b", "#ff9ccb"];
const between = (least: number, most: number) => least + Math.random() * (most - least);

const dots = Array.from({ length: 54 }, (_, index) => ({
  "--across": `${between(-48, 48)}vw`,
  "--up": `${between(-62, -22)}vh`,
  "--size": `${between(0.45, 0.95)}rem`,
  "--delay": `${between(0, 0.3)}s`,
  color: COLOURS[index % COLOURS.length],
}));
</script>

<template>
  <Teleport to="body">
    <div class="confetti screen-only" aria-hidden="true">
      <i v-for="(dot, index) in dots" :key="index" :style="dot" />
    </div>
  </Teleport>
</template>

<style scoped>
.confetti {
  position: fixed;
  z-index: 20;
  overflow: hidden;
  inset: 0;
  pointer-events: none;
}

i {
  position: absolute;
  top: 68%;
  left: 50%;
  opacity: 0;
  animation: spread 2s var(--delay) ease-out;
}

i::before {
  content: "";
  display: block;
  width: var(--size);
  height: var(--size);
  border-radius: 50%;
  background: currentColor;
  animation: arc 2s var(--delay);
}

@keyframes spread {
  0%,
  70% {
    opacity: 1;
  }

  100% {
    transform: translateX(var(--across));
  }
}

@keyframes arc {
  0% {
    animation-timing-function: cubic-bezier(0.1, 0.7, 0.4, 1);
  }

  40% {
    transform: translateY(var(--up));
    animation-timing-function: ease-in;
  }

  100% {
    transform: translateY(18vh);
  }
}
</style>
