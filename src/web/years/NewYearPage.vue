<script setup lang="ts">
// The page that ends a class's year.
import LeaderPage from "../assignments/LeaderPage.vue";
import { t } from "../shell/i18n.ts";
import NewYearForm from "./NewYearForm.vue";

defineProps<{ id: string }>();
</script>

<template>
  <LeaderPage :id v-slot="{ group }" :title="t('planning.year.title')">
    <p class="muted">{{ t("planning.year.text") }}</p>
    <NewYearForm :group />
  </LeaderPage>
</template>
