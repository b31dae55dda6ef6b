<script setup lang="ts">
// Tells a class's leader that it is archived, and offers to delete it.
import { Trash2 } from "@lucide/vue";
import type { Group } from "../../contract/groups.ts";
import { useGroupDeletion } from "../groups/deletion.ts";
import { formatDate } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";

const { group } = defineProps<{ group: Group; archived: NonNullable<Group["archived"]> }>();
const remove = useGroupDeletion(() => group);
</script>

<template>
  <div class="notice row spread" :class="{ warn: archived.overdue }">
    <p>{{ t("planning.archive.text", { date: formatDate(archived.at) }) }}</p>
    <button class="button compact danger" :disabled="remove.busy" @click="remove.run">
      <Trash2 />{{ t("groups.kinds.class.delete") }}
    </button>
  </div>
  <ProblemNotice :text="remove.problem" />
</template>

<style scoped>
p {
  flex: 1 1 20rem;
}
</style>
