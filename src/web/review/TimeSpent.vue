<script setup lang="ts">
import type { Find } from "ninedots-sudoku/course";
import { computed } from "vue";
import { techniqueName } from "../../locales/step-words.ts";
import { formatDuration } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ShareBars from "./ShareBars.vue";

/** The game's time, by the hardest technique that each digit took. */
const { finds } = defineProps<{ finds: Find[] }>();

const sum = (some: Find[]) => some.reduce((total, { spent }) => total + spent, 0);
const nameOf = ({ helped, lesson }: Find) =>
  helped ? t("review.helped") : lesson ? techniqueName(lesson, t) : t("review.moments.leap");

const rows = computed(() =>
  [...new Set(finds.map(nameOf))]
    .map((name) => {
      const own = finds.filter((find) => nameOf(find) === name);
      const note = t("review.digits", { count: own.length });
      return { name, share: sum(own) / sum(finds), figure: formatDuration(sum(own)), note };
    })
    .sort((a, b) => b.share - a.share),
);
</script>

<template>
  <section class="card stack">
    <h2>{{ t("review.time") }}</h2>
    <ShareBars :rows />
  </section>
</template>
