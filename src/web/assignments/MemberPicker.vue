<script setup lang="ts">
// Chooses who gets an assignment: everyone, a subgroup, or some members.
import { UsersRound } from "@lucide/vue";
import { computed } from "vue";
import type { Member } from "../../contract/groups.ts";
import type { Subgroup } from "../../contract/years.ts";
import { t } from "../shell/i18n.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import MemberChips from "./MemberChips.vue";

/** With neither field, everyone. */
export interface Audience {
  members?: number[];
  subgroup?: number;
}

const { subgroups = [] } = defineProps<{ members: Member[]; subgroups?: Subgroup[] }>();
const audience = defineModel<Audience>({ required: true });
const everyone = computed({
  get: () => !audience.value.members && !audience.value.subgroup,
  set: (on) => (audience.value = on ? {} : { members: [] }),
});
const chosen = computed({
  get() {
    const { members, subgroup } = audience.value;
    return members ?? subgroups.find(({ id }) => id === subgroup)?.members ?? [];
  },
  set: (members) => (audience.value = { members }),
});
</script>

<template>
  <ToggleSwitch v-model="everyone" :label="t('assignments.everyone')" />
  <template v-if="!everyone">
    <div
      v-if="subgroups.length > 0"
      class="row"
      role="group"
      :aria-label="t('planning.subgroups.title')"
    >
      <button
        v-for="{ id, name } in subgroups"
        :key="id"
        class="chip"
        type="button"
        :aria-pressed="audience.subgroup === id"
        @click="audience = audience.subgroup === id ? { members: [] } : { subgroup: id }"
      >
        <UsersRound :size="18" /><bdi>{{ name }}</bdi>
      </button>
    </div>
    <MemberChips v-model="chosen" :members :label="t('assignments.someMembers')" />
  </template>
</template>
