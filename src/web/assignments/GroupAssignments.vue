<script setup lang="ts">
import { Plus } from "@lucide/vue";
import { ref } from "vue";
import type { ListedAssignment } from "../../contract/assignments.ts";
import type { Group } from "../../contract/groups.ts";
import { api } from "../offline/api.ts";
import { syncs } from "../offline/sync.ts";
import { t } from "../shell/i18n.ts";
import { useLoaded } from "../shell/tasks.ts";
import { ICONS, summaryOf } from "./words.ts";

const { group } = defineProps<{ group: Group }>();
const params = { id: group.id };
const pages = ref(1);

const { data: list } = useLoaded(async () => {
  const all: ListedAssignment[] = [];
  let cursor: number | undefined;
  for (let left = pages.value; left > 0; left--) {
    const page = await api("GET /api/groups/:id/assignments", { params, query: { cursor } });
    all.push(...page.assignments);
    cursor = page.next ?? undefined;
    if (!cursor) break;
  }
  return { all, more: cursor !== undefined };
}, [syncs]);
</script>

<template>
  <section v-if="group.role === 'leader' || list?.all.length" class="card stack">
    <div class="row spread">
      <h2>{{ t("assignments.heading") }}</h2>
      <RouterLink
        v-if="group.role === 'leader'"
        class="button primary compact"
        :to="`/groups/${group.id}/assign`"
      >
        <Plus />{{ t("assignments.new") }}
      </RouterLink>
    </div>
    <p v-if="list?.all.length === 0" class="muted small">{{ t("assignments.none") }}</p>
    <div v-else-if="list">
      <RouterLink
        v-for="one in list.all"
        :key="one.id"
        class="menu-item"
        :to="`/assignments/${one.id}`"
      >
        <component :is="ICONS[one.type]" />
        <span class="grow">
          <bdi>{{ one.title }}</bdi>
          <small class="muted">{{ summaryOf(one) }}</small>
        </span>
        <span class="badge number" :class="{ good: one.of > 0 && one.done === one.of }">
          {{ t("assignments.doneOf", { done: one.done, of: one.of }) }}
        </span>
      </RouterLink>
    </div>
    <button v-if="list?.more" class="button" @click="pages++">{{ t("shell.showMore") }}</button>
  </section>
</template>

<style scoped>
small {
  display: block;
  font-weight: 500;
}
</style>
