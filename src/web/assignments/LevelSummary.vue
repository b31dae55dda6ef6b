<script setup lang="ts">
// Who stands on which level, easiest first.
import { computed } from "vue";
import { RUNGS } from "../../contract/ladder.ts";
import type { MemberLevel } from "../../contract/years.ts";
import { byName } from "../groups/names.ts";
import { isolated } from "../shell/format.ts";
import { rungName } from "./words.ts";

const { members } = defineProps<{ members: MemberLevel[] }>();
const steps = computed(() =>
  RUNGS.map((rung) => ({
    rung,
    names: byName(members.filter(({ level }) => level === rung)).map(({ name }) => isolated(name)),
  })).filter(({ names }) => names.length > 0),
);
</script>

<template>
  <dl class="stack small">
    <div v-for="{ rung, names } in steps" :key="rung">
      <dt>
        <strong>{{ rungName(rung) }}</strong>
      </dt>
      <dd class="wraps">{{ names.join(", ") }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  gap: 0.375rem;
  margin: 0;
}
dd {
  margin: 0;
}
</style>
