<script setup lang="ts">
import { watchEffect } from "vue";
import { useRoute, useRouter } from "vue-router";
import { uuid } from "../../shell/uuid.ts";
import MazeEditor from "./MazeEditor.vue";

/** A new maze gets its address at once, and is stored at its first change. */
const { id = "" } = defineProps<{ id?: string }>();
const [route, router] = [useRoute(), useRouter()];
watchEffect(() => {
  if (!id && route.path.startsWith("/pacman/editor"))
    void router.replace(`/pacman/editor/${uuid()}`);
});
</script>

<template>
  <MazeEditor v-if="id" :id :key="id" />
</template>
