<script setup lang="ts">
// The sheet as it was read: which column is which, which rows are children, and their cards' names.
import { computed } from "vue";
import { isolated } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import {
  COLUMN_ROLES,
  type ColumnRole,
  couldBeName,
  type Layout,
  roleOf,
  withoutNumber,
  withRole,
} from "./columns.ts";
import type { PreviewRow } from "./preview.ts";

const { rows } = defineProps<{ rows: PreviewRow[] }>();
const layout = defineModel<Layout>("layout", { required: true });
const emit = defineEmits<{ tick: [line: number, on: boolean] }>();

const COLUMNS_SHOWN = 8;

/** Those in use, and the first others that could hold a name. Numbers, dates and emails cannot. */
const columns = computed(() => {
  const below = rows.map(({ child }) => child).filter(({ doubt }) => doubt !== "heading");
  const all = [...Array(Math.max(0, ...rows.map(({ child }) => child.cells.length))).keys()];
  const worded = all
    .filter((column) => below.some(({ cells }) => couldBeName(withoutNumber(cells[column] ?? ""))))
    .slice(0, COLUMNS_SHOWN);
  return all.filter((one) => worded.includes(one) || roleOf(layout.value, one) !== "unused");
});

function choose(column: number, { target }: Event): void {
  layout.value = withRole(layout.value, column, (target as HTMLSelectElement).value as ColumnRole);
}
</script>

<template>
  <div class="sheet" role="group" tabindex="0" :aria-label="t('groups.list.preview')">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t("groups.list.onCard") }}</th>
          <th v-for="column in columns" :key="column" scope="col">
            <select
              class="input"
              :class="roleOf(layout, column)"
              :value="roleOf(layout, column)"
              :aria-label="t('groups.list.column', { number: column + 1 })"
              @change="choose(column, $event)"
            >
              <option v-for="role in COLUMN_ROLES" :key="role" :value="role">
                {{ t(`groups.list.roles.${role}`) }}
              </option>
            </select>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ child, name, why } in rows" :key="child.line" :class="{ out: why }">
          <th scope="row">
            <label>
              <input
                type="checkbox"
                :checked="!why"
                :disabled="why === 'unfit' || why === 'asked' || !child.whole"
                @change="emit('tick', child.line, Boolean(why))"
              />
              <span v-if="why" :class="why">{{
                t(`groups.list.why.${why}`, { name: isolated(name ?? "") })
              }}</span>
              <bdi v-else>{{ name }}</bdi>
            </label>
          </th>
          <td v-for="column in columns" :key="column" :class="roleOf(layout, column)">
            <bdi>{{ child.cells[column]?.slice(0, 60) }}</bdi>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  max-height: 22rem;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
}
table {
  width: 100%;
  border-spacing: 0;
  font-size: 0.9rem;
  white-space: nowrap;
}
th,
td {
  padding-inline: 0.5rem;
  text-align: start;
}
thead th {
  position: sticky;
  top: 0;
  padding: 0.375rem 0.25rem;
  background: var(--sunken);
}
thead th:first-child {
  padding-inline: 0.5rem;
}
tbody tr > * {
  border-top: 1px solid var(--line);
}
select {
  width: auto;
  min-height: 2.25rem;
  padding-block: 0;
  font-size: 0.9rem;
  font-weight: 700;
}
select:not(.unused) {
  border-color: var(--accent);
  color: var(--accent);
}
label {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-height: 2.25rem;
}
input {
  flex: none;
  width: 1.125rem;
  height: 1.125rem;
  accent-color: var(--accent);
}
.out,
td.unused {
  color: var(--muted);
}
.out span {
  font-size: 0.8125rem;
  font-weight: 500;
}
.out .unfit,
.out .asked {
  color: var(--bad);
}
</style>
