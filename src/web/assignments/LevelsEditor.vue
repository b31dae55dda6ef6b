<script setup lang="ts">
// Lets a leader overrule the level of each subgroup and each member. A choice is saved at once.
import { Pencil, Plus, UsersRound } from "@lucide/vue";
import { ref } from "vue";
import type { Reply } from "../../contract/routes.ts";
import type { Rung } from "../../contract/ladder.ts";
import type { MemberLevel, Subgroup } from "../../contract/years.ts";
import { byName } from "../groups/names.ts";
import { api } from "../offline/api.ts";
import { describe } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import PlayerAvatar from "../shell/PlayerAvatar.vue";
import { toast } from "../shell/toasts.ts";
import LevelSelect from "./LevelSelect.vue";
import SubgroupDialog from "./SubgroupDialog.vue";
import { rungName } from "./words.ts";

const { groupId, levels } = defineProps<{
  groupId: number;
  levels: Reply<"GET /api/groups/:id/levels">;
  /** Only the subgroups that there are. */
  brief?: boolean;
}>();
const emit = defineEmits<{ changed: [] }>();

/** Null for a new one. */
const editing = ref<Subgroup | null>();
/** Rises when a choice was not saved, so that the fields show what is stored again. */
const failures = ref(0);

async function save(request: Promise<unknown>): Promise<void> {
  try {
    await request;
    emit("changed");
  } catch (error) {
    toast(describe(error), "bad");
    failures.value++;
  }
}
const forSubgroup = (id: number, level: Rung | null) =>
  save(api("PATCH /api/subgroups/:id", { params: { id }, body: { level } }));
const forMember = (playerId: number, level: Rung | null) =>
  save(api("PUT /api/groups/:id/levels", { params: { id: groupId }, body: { playerId, level } }));

function unfixedName({ id, fixed, level }: MemberLevel): string {
  if (fixed) return t("planning.levels.automatic");
  const isOverruled = levels.subgroups.some((one) => one.level && one.members.includes(id));
  return t(`planning.levels.${isOverruled ? "bySubgroup" : "byWork"}`, { level: rungName(level) });
}
</script>

<template>
  <section v-if="!brief || levels.subgroups.length > 0" class="stack">
    <div v-if="!brief" class="row spread">
      <h2>{{ t("planning.subgroups.title") }}</h2>
      <button class="button compact" type="button" @click="editing = null">
        <Plus />{{ t("planning.subgroups.new") }}
      </button>
    </div>
    <p v-if="levels.subgroups.length === 0" class="muted small">
      {{ t("planning.subgroups.text") }}
    </p>
    <ul v-else :key="failures">
      <li v-for="subgroup in levels.subgroups" :key="subgroup.id">
        <button class="who" type="button" @click="editing = subgroup">
          <UsersRound :size="32" class="icon" />
          <bdi class="wraps">{{ subgroup.name }}</bdi>
          <span class="badge number">{{ subgroup.members.length }}</span>
          <Pencil :size="16" class="muted" />
        </button>
        <LevelSelect
          :model-value="subgroup.level"
          :unset="t('planning.levels.eachOwn')"
          :aria-label="t('planning.levels.of', { name: subgroup.name })"
          @update:model-value="forSubgroup(subgroup.id, $event)"
        />
      </li>
    </ul>
    <p v-if="brief" class="muted small">{{ t("planning.levels.holds") }}</p>
  </section>
  <section v-if="!brief" class="stack">
    <h2>{{ t("groups.members") }}</h2>
    <ul :key="failures">
      <li v-for="member in byName(levels.members)" :key="member.id">
        <span class="who">
          <PlayerAvatar :id="member.id" :size="32" /><bdi class="wraps">{{ member.name }}</bdi>
        </span>
        <LevelSelect
          :model-value="member.fixed"
          :unset="unfixedName(member)"
          :aria-label="t('planning.levels.of', { name: member.name })"
          @update:model-value="forMember(member.id, $event)"
        />
      </li>
    </ul>
  </section>
  <!-- Its form must not lie inside an assignment's. -->
  <Teleport to="body"
    ><SubgroupDialog
      v-if="editing !== undefined"
      :group-id
      :members="levels.members"
      :subgroup="editing"
      @changed="emit('changed')"
      @close="editing = undefined"
  /></Teleport>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
  align-items: center;
  gap: 0.25rem 0.75rem;
  padding-block: 0.375rem;
}
.who {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: 2.25rem;
  font-weight: 700;
  text-align: start;
}
.who > svg {
  flex: none;
}
.icon {
  padding: 0.375rem;
  border-radius: 50%;
  background: var(--accent-soft);
}
</style>
