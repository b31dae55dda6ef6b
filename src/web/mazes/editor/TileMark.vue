<script setup lang="ts">
/** What lies on a tile, drawn around the origin of an SVG whose unit is a tile. */
defineProps<{ mark: string }>();
</script>

<template>
  <path v-if="mark === 'P'" d="M-.08 0L.44-.26A.51 .51 0 1 0 .44 .26z" fill="#ffc233" />
  <path
    v-else-if="mark === 'G'"
    d="M-.32 .28v-.38a.32 .32 0 0 1 .64 0v.38h.1v.14h-.84v-.14z"
    fill="#c5c9e8"
  />
  <rect
    v-else-if="mark === '#'"
    x="-0.38"
    y="-0.38"
    width="0.76"
    height="0.76"
    rx="0.2"
    fill="#2b3358"
    stroke="#8fa2e0"
    stroke-width="0.1"
  />
  <circle v-else :r="mark === 'o' ? 0.32 : mark === '.' ? 0.12 : 0" fill="#ffe7a3" />
</template>
