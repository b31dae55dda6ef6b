<script setup lang="ts">
import { CircleStop, Speech } from "@lucide/vue";
import { computed, onUnmounted, shallowRef, watch } from "vue";
import { classPlay } from "../shell/class-play.ts";
import { t } from "../shell/i18n.ts";
import { hush, say, saying, voice } from "./speech.ts";

/** One that `waits` speaks only when tapped, as all but one of several on a page must. */
const { text, waits } = defineProps<{ text: string; waits?: boolean }>();

const own = shallowRef<SpeechSynthesisUtterance>();
const speaking = computed(() => !!own.value && own.value === saying.value);

const start = () => (own.value = say(text));
const stop = () => speaking.value && hush();

watch(
  [() => text, () => !!voice.value],
  () => (text && !waits && classPlay.value?.readAloud ? start() : stop()),
  { immediate: true },
);
onUnmounted(stop);
</script>

<template>
  <button
    v-if="voice && text"
    class="icon-button"
    type="button"
    :aria-label="t('shell.readAloud')"
    :aria-pressed="speaking"
    @click.stop.prevent="speaking ? stop() : start()"
  >
    <component :is="speaking ? CircleStop : Speech" :size="22" />
  </button>
</template>
