<script setup lang="ts">
import { Camera, Image } from "@lucide/vue";
import type { Point } from "ninedots-sudoku/scan";
import { onUnmounted, ref, shallowRef, useTemplateRef } from "vue";
import GameBar from "../shell/GameBar.vue";
import { t } from "../shell/i18n.ts";
import { useEvent } from "../shell/lifecycle.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import CornerPicker from "./CornerPicker.vue";
import { takeHandedPicture } from "./hand-over.ts";
import { forgetReview, useReview } from "./review.ts";
import ScanArt from "./ScanArt.vue";
import ScanReview from "./ScanReview.vue";
import { openPicture, Unread, useReader, type Picture } from "./use-reader.ts";

const readPicture = useReader();
const review = useReview();
const picture = shallowRef<Picture>();
/** Where the reader found the grid, if it did. */
const corners = shallowRef<Point[]>();
const step = ref<"choose" | "corners" | "review">(review.value ? "review" : "choose");
const camera = useTemplateRef("camera");
const chooser = useTemplateRef("chooser");

function hold(next?: Picture): void {
  if (picture.value) URL.revokeObjectURL(picture.value.image.src);
  [picture.value, corners.value] = [next, undefined];
}
onUnmounted(() => hold());

const read = useTask(async (source: File | Point[]) => {
  if (source instanceof File) {
    step.value = "choose";
    hold(await openPicture(source));
  }
  try {
    const { scan, straight } = await readPicture(
      picture.value!,
      source instanceof File ? undefined : source,
    );
    const { puzzle, own, doubtful, unread } = scan;
    review.value = { puzzle, own, doubtful, unread, straight };
    [corners.value, step.value] = [scan.corners, "review"];
  } catch (error) {
    if (error instanceof Unread) step.value = "corners";
    else if (source instanceof File) hold();
    throw error;
  }
});

function goTo(next: typeof step.value): void {
  [step.value, read.problem] = [next, ""];
}

async function chosen({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  if (input.files?.[0]) await read.run(input.files[0]);
  // Otherwise the same file could not be chosen again.
  input.value = "";
}

function take(event: Event, data: DataTransfer | null): void {
  event.preventDefault();
  if (data?.files[0]) void read.run(data.files[0]);
}
useEvent(window, "paste", (event) => take(event, event.clipboardData));
useEvent(window, "drop", (event) => take(event, event.dataTransfer));
useEvent(window, "dragover", (event) => event.preventDefault());

const handed = takeHandedPicture();
if (handed) void read.run(handed);
</script>

<template>
  <ScanReview
    v-if="step === 'review' && review"
    v-model="review"
    :has-picture="!!picture"
    @corners="goTo('corners')"
    @another="goTo('choose')"
    @done="forgetReview"
  />
  <div v-else class="scan" :class="step">
    <GameBar :title="t('sudoku.pages.scan')" back="/menu" />
    <template v-if="step === 'corners' && picture">
      <ProblemNotice :text="read.problem" />
      <CornerPicker :image="picture.image" :start="corners" :busy="read.busy" @read="read.run">
        <button v-if="corners" class="button grow" @click="goTo('review')">
          {{ t("shell.cancel") }}
        </button>
        <button v-else class="button grow" @click="goTo('choose')">{{ t("scan.another") }}</button>
      </CornerPicker>
    </template>
    <div v-else class="card stack">
      <ScanArt :busy="read.busy" />
      <p role="status">{{ t(read.busy ? "scan.reading" : "scan.intro") }}</p>
      <ProblemNotice :text="read.problem" />
      <!-- A file field opens the camera over plain HTTP too, where getUserMedia is not allowed. -->
      <button class="button primary" :disabled="read.busy" @click="camera?.click()">
        <Camera />{{ t("scan.camera") }}
      </button>
      <button class="button" :disabled="read.busy" @click="chooser?.click()">
        <Image />{{ t("scan.choose") }}
      </button>
      <button v-if="review" class="button" :disabled="read.busy" @click="goTo('review')">
        {{ t("shell.cancel") }}
      </button>
      <p class="muted small">{{ t("scan.private") }}</p>
      <input
        ref="camera"
        type="file"
        accept="image/*"
        capture="environment"
        hidden
        @change="chosen"
      />
      <input ref="chooser" type="file" accept="image/*" hidden @change="chosen" />
    </div>
  </div>
</template>

<style scoped>
.scan {
  display: grid;
  gap: 0.5rem;
  max-width: 28rem;
  margin-inline: auto;
  padding: 0 0.5rem 1rem;
  grid-template-columns: minmax(0, 1fr);
}
.corners {
  max-width: 50rem;
}
.card {
  text-align: center;
}
</style>
