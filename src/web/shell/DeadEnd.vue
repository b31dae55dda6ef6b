<script setup lang="ts">
import SignedOutNotice from "../account/SignedOutNotice.vue";
import AppLogo from "./AppLogo.vue";
import BackLink from "./BackLink.vue";
import { t } from "./i18n.ts";

const { title = undefined, back = "/" } = defineProps<{ title?: string; back?: string }>();
</script>

<template>
  <div class="page narrow centred dead-end">
    <AppLogo width="64" height="64" />
    <h1>{{ title ?? t("errors.not-found") }}</h1>
    <SignedOutNotice v-if="$route.meta.fullScreen" />
    <slot />
    <BackLink class="button primary" :to="back">{{ t("shell.back") }}</BackLink>
  </div>
</template>

<style scoped>
.dead-end {
  padding-top: 18vh;
}
h1 {
  font-size: 1.35rem;
}
</style>
