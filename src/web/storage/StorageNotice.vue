<script setup lang="ts">
import { t } from "../shell/i18n.ts";
import { storageSilent } from "./storage.ts";
</script>

<template>
  <p v-if="storageSilent" class="notice bad screen-only" role="alert">
    {{ t("shell.storageSilent") }}
  </p>
</template>

<style scoped>
p {
  max-width: 58rem;
  margin: 0.5rem max(1rem, 50% - 29rem);
}
</style>
