<script setup lang="ts">
// A link out of a game. It leaves the game no place in the history, where Back would find it over.
import { useRouter } from "vue-router";

const { to } = defineProps<{ to: string }>();
const router = useRouter();

function leave(): void {
  if (router.options.history.state.back === to) router.back();
  else void router.replace(to);
}
</script>

<template>
  <a :href="router.resolve(to).href" @click.exact.prevent="leave"><slot /></a>
</template>
