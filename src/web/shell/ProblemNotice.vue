<script setup lang="ts">
import { useTemplateRef, watch } from "vue";

const props = defineProps<{ text?: string }>();
const notice = useTemplateRef("notice");

// What set it off, such as a dropped file, may be far from where it stands.
watch(
  () => props.text,
  () => notice.value?.scrollIntoView({ block: "nearest" }),
  { flush: "post" },
);
</script>

<template>
  <p v-if="text" ref="notice" class="notice bad" role="alert">{{ text }}</p>
</template>

<style scoped>
p {
  scroll-margin-block: 4rem calc(var(--tab-bar) + 0.5rem);
}
</style>
