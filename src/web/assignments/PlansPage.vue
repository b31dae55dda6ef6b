<script setup lang="ts">
// The page that offers the ready plans.
import { Footprints, Grid3x3, Lightbulb } from "@lucide/vue";
import { ref } from "vue";
import type { ReadyPlan } from "../../contract/ready-plans.ts";
import { t } from "../shell/i18n.ts";
import LeaderPage from "./LeaderPage.vue";
import PlanDialog from "./PlanDialog.vue";

defineProps<{ id: string }>();
const ICONS = { firstSteps: Footprints, toNine: Grid3x3, techniques: Lightbulb };
const chosen = ref<ReadyPlan>();
</script>

<template>
  <LeaderPage :id v-slot="{ group }" :title="t('planning.plans.title')">
    <p class="muted">{{ t("planning.plans.text") }}</p>
    <button
      v-for="(icon, plan) in ICONS satisfies Record<ReadyPlan, unknown>"
      :key="plan"
      class="card menu-item"
      @click="chosen = plan"
    >
      <component :is="icon" :size="32" />
      <span>
        {{ t(`planning.plans.${plan}.name`) }}
        <small class="muted">{{ t(`planning.plans.${plan}.text`) }}</small>
      </span>
    </button>
    <PlanDialog v-if="chosen" :group :plan="chosen" @close="chosen = undefined" />
  </LeaderPage>
</template>

<style scoped>
.card {
  padding: 1rem;
  border-radius: var(--radius);
}
small {
  display: block;
  font-weight: 500;
}
</style>
