<script setup lang="ts">
import { ExternalLink, Link, Share2 } from "@lucide/vue";
import { computed } from "vue";
import { arcade } from "../offline/arcade.ts";
import { pupil } from "../offline/identity.ts";
import { t } from "./i18n.ts";
import { canShare, copy, linkTo, share } from "./share.ts";

const props = defineProps<{ path: string; text?: string }>();

const url = computed(() => linkTo(props.path));
const facebook = computed(
  () => `https://www.facebook.com/sharer/sharer.php?u=${encodeURIComponent(url.value)}`,
);
</script>

<template>
  <div v-if="!pupil" class="row">
    <button v-if="canShare" class="button compact" @click="share(url, text)">
      <Share2 />{{ t("shell.share") }}
    </button>
    <button class="button compact" @click="copy(url)"><Link />{{ t("shell.copyLink") }}</button>
    <a
      v-if="arcade.outsideLinks"
      class="button compact"
      :href="facebook"
      target="_blank"
      rel="noopener noreferrer"
    >
      <ExternalLink />{{ t("shell.shareOnFacebook") }}
    </a>
  </div>
</template>
