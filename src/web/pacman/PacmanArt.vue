<template>
  <svg viewBox="0 0 16 7" aria-hidden="true">
    <g stroke="#8f94ff" stroke-width="0.12" fill="#2b2e7c">
      <rect
        v-for="x in [-18.5, 2.5, 8.6, 14.7]"
        :key="x"
        :x
        y="-9"
        :width="x < 0 ? 19.4 : x > 14 ? 20 : 4.5"
        height="10.9"
        rx="0.6"
      />
      <rect x="-20" y="5.1" width="25" height="11" rx="0.6" />
      <rect x="6.6" y="5.1" width="30" height="11" rx="0.6" />
    </g>
    <g fill="#fff3c4">
      <circle v-for="cx in [9.4, 10.8, 12.2]" :key="cx" :cx cy="3.5" r="0.2" />
      <circle cx="14" cy="3.5" r="0.55" />
      <circle cx="5.8" cy="5.8" r="0.2" />
      <circle cx="7.8" cy="1" r="0.2" />
    </g>
    <path d="M7.2 3.5l1.15-.68a1.15 1.15 0 1 0 0 1.36z" fill="#ffc233" />
    <ellipse cx="7.4" cy="2.9" rx="0.14" ry="0.17" fill="#0b0c1c" />
    <g
      v-for="(fill, x) in { 1.4: '#5eead4', 4: '#ff6b6b' }"
      :key="x"
      :transform="`translate(${x} 3.6) scale(1.8)`"
    >
      <path
        :fill
        d="M-.2-.7C.12-.42.52-.4.52.1Q.52.4.58.54Q.34.56.26.42Q0 .7-.26.42Q-.34.56-.58.54Q-.52.4-.52.1C-.52-.4-.12-.42-.2-.7"
      />
      <ellipse
        v-for="cx in [-0.07, 0.31]"
        :key="cx"
        :cx
        cy="-0.04"
        rx="0.09"
        ry="0.15"
        fill="#0b0c1c"
      />
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
  background: var(--night);
}
</style>
