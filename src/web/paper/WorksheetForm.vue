<script setup lang="ts">
import { KIND } from "ninedots-sudoku/game";
import { PER_PAGE } from "ninedots-sudoku/paper";
import HereOnly from "../connect/HereOnly.vue";
import { t } from "../shell/i18n.ts";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import KindPicker from "../sudoku/menu/KindPicker.vue";
import {
  choices,
  chooseKind,
  chooseLargePrint,
  COUNTS,
  LONGEST_TEXT,
  mostOnPage,
  TECHNIQUES,
} from "./choices.ts";
import ClassNames from "./ClassNames.vue";

const names = defineModel<string>("names", { required: true });
</script>

<template>
  <div class="card stack">
    <KindPicker :model-value="choices.kind" @update:model-value="chooseKind" />
    <label class="field">
      {{ t(choices.kind === "classic" ? "paper.form.difficulty" : "sudoku.chooseLevel") }}
      <select v-model="choices.difficulty" class="input">
        <optgroup :label="t('paper.form.levels')">
          <option v-for="level in KIND[choices.kind].levels" :key="level" :value="level">
            {{ t(`sudoku.levels.${level}`) }}
          </option>
        </optgroup>
        <optgroup v-if="choices.kind === 'classic'" :label="t('paper.form.techniques')">
          <option v-for="technique in TECHNIQUES" :key="technique" :value="technique">
            {{ t(`teacher.names.${technique}`) }}
          </option>
        </optgroup>
      </select>
    </label>
    <div class="figures-row">
      <label class="field">
        {{ t("paper.form.count") }}
        <select v-model="choices.count" class="input">
          <option v-for="count in COUNTS" :key="count" :value="count">{{ count }}</option>
        </select>
      </label>
      <label class="field">
        {{ t("paper.form.perPage") }}
        <select v-model="choices.perPage" class="input">
          <option
            v-for="count in PER_PAGE.filter((one) => one <= mostOnPage())"
            :key="count"
            :value="count"
          >
            {{ count }}
          </option>
        </select>
      </label>
      <label class="field">
        {{ t("paper.form.paper") }}
        <select v-model="choices.paper" class="input">
          <option value="a4">{{ t("paper.form.a4") }}</option>
          <option value="letter">{{ t("paper.form.letter") }}</option>
        </select>
      </label>
    </div>
    <label class="field">
      {{ t("paper.form.title") }}
      <input
        v-model="choices.title"
        class="input"
        :maxlength="LONGEST_TEXT"
        :placeholder="t('shell.sudoku')"
      />
    </label>
    <div>
      <ToggleSwitch
        v-if="KIND[choices.kind].pictures"
        v-model="choices.pictures"
        :label="t('sudoku.options.pictures')"
      />
      <ToggleSwitch v-model="choices.nameLine" :label="t('paper.form.nameLine')" />
      <ToggleSwitch
        :model-value="choices.largePrint"
        :label="t('paper.form.largePrint')"
        @update:model-value="chooseLargePrint"
      />
    </div>
    <ToggleSwitch
      v-model="choices.answers"
      :label="t('paper.form.answers')"
      :hint="t('paper.form.answersHint')"
    />
    <ToggleSwitch
      v-model="choices.codes"
      :label="t('paper.form.codes')"
      :hint="t('paper.form.codesHint')"
    />
    <HereOnly v-if="choices.codes" />
    <ToggleSwitch
      v-model="choices.forClass"
      :label="t('paper.form.forClass')"
      :hint="t('paper.form.forClassHint')"
    />
    <ClassNames v-if="choices.forClass" v-model="names" />
    <slot />
  </div>
</template>

<style scoped>
.figures-row {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(5.75rem, 1fr));
  align-items: end;
  gap: 0.5rem;
}
</style>
