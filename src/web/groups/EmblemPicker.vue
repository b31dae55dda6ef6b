<script setup lang="ts">
import { type Picture, PICTURES } from "../../contract/group-rules.ts";
import { t } from "../shell/i18n.ts";
import PictureArt from "./PictureArt.vue";

const emblem = defineModel<Picture>({ required: true });
</script>

<template>
  <div class="field">
    {{ t("groups.emblem") }}
    <div class="emblems" role="group" :aria-label="t('groups.emblem')">
      <button
        v-for="picture in PICTURES"
        :key="picture"
        type="button"
        :aria-label="t(`groups.pictures.${picture}`)"
        :aria-pressed="picture === emblem"
        @click="emblem = picture"
      >
        <PictureArt :picture />
      </button>
    </div>
  </div>
</template>

<style scoped>
.emblems {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 3.5rem));
  gap: 0.25rem;
}
button {
  display: grid;
  padding: 0.1875rem;
  border-radius: 30%;
}
svg {
  width: 100%;
  height: auto;
}
[aria-pressed="true"] {
  background: var(--accent);
}
</style>
