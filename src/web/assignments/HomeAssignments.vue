<script setup lang="ts">
import { watchEffect } from "vue";
import PictureArt from "../groups/PictureArt.vue";
import { arcade, offers } from "../offline/arcade.ts";
import { mine } from "../offline/identity.ts";
import { changes } from "../storage/storage.ts";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import ReadAloud from "../speech/ReadAloud.vue";
import { type OwnWork, withItems } from "./own-work.ts";
import OwnProgress from "./OwnProgress.vue";
import StartButton from "./StartButton.vue";
import { summaryOf } from "./words.ts";

const SHOWN = 3;
const soonestFirst = (a: OwnWork, b: OwnWork) =>
  (a.due ?? "9").localeCompare(b.due ?? "9") || b.id - a.id;

const { data: waiting } = useLoaded(async () => {
  // A game may have been hidden since this list was fetched.
  const current = (await mine("assignments")).filter(
    ({ current, assignment }) =>
      current && offers(assignment.type === "maze" ? "pacman" : "sudoku"),
  );
  const all = await Promise.all(current.map(({ assignment }) => withItems(assignment)));
  return all.filter(({ next }) => next).sort(soonestFirst);
}, [() => changes.games, arcade]);

const emit = defineEmits<{ waiting: [boolean] }>();
watchEffect(() => emit("waiting", Boolean(waiting.value?.length)));
</script>

<template>
  <div v-if="waiting?.length" class="columns">
    <section v-for="(work, index) in waiting.slice(0, SHOWN)" :key="work.id" class="card stack">
      <div class="row">
        <PictureArt :picture="work.group.emblem" :size="44" />
        <div class="grow">
          <h2>
            <RouterLink :to="`/assignments/${work.id}`"
              ><bdi>{{ work.title }}</bdi></RouterLink
            >
          </h2>
          <p class="muted small">{{ summaryOf(work) }}</p>
        </div>
        <ReadAloud :text="work.title" :waits="index > 0" />
      </div>
      <OwnProgress v-if="work.count > 1" :work />
      <StartButton :work />
    </section>
  </div>
  <RouterLink
    v-if="waiting && waiting.length > SHOWN"
    class="small"
    :to="`/groups/${waiting[SHOWN]!.group.id}`"
    >{{ t("assignments.moreWaiting", { count: waiting.length - SHOWN }) }}</RouterLink
  >
</template>

<style scoped>
.card {
  align-content: space-between;
  border: 2px solid var(--accent);
}
</style>
