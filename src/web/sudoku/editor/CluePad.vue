<script setup lang="ts">
// Beside the board while clues are drawn: their kind, how to draw one, and then the keys for its number or digits.
import { Check, ChevronDown, Trash2 } from "@lucide/vue";
import { computed, ref } from "vue";
import { t } from "../../shell/i18n.ts";
import { figureOf } from "../board/glyphs.ts";
import { digitsUpTo } from "../cells.ts";
import RuleExample from "../rules/RuleExample.vue";
import ClueChooser from "./ClueChooser.vue";
import FigurePad from "./FigurePad.vue";
import type { ClueTool } from "./use-clue-tool.ts";

const { tool, size } = defineProps<{ tool: ClueTool; size: number }>();
const { rule, kind, form, clue, digits, isLaid, isDrawn, removable } = tool;

const choosing = ref(false);
const asksMore = computed(() => isLaid.value && Boolean(kind.value.value ?? kind.value.digits));
const entered = computed(() => clue.value?.value ?? digits.value.map(figureOf).join(" "));
const help = computed(() => t(`editor.draw.${kind.value.directed ? rule.value : form.value}`));
const takesParity = computed(() => kind.value.digits?.repeat === false);
const everyOther = (rest: number) => digitsUpTo(size).filter((digit) => digit % 2 === rest);
</script>

<template>
  <div class="choice">
    <button class="button grow" aria-haspopup="dialog" @click="choosing = true">
      <span class="grow">
        {{ t(`clues.names.${rule}`) }}
        <small v-if="asksMore" role="status">
          {{ entered === "" ? t(kind.value ? "editor.typeSum" : "editor.typeDigits") : entered }}
        </small>
      </span>
      <ChevronDown />
    </button>
    <button
      class="icon-button"
      :aria-label="t('editor.removeClue', { clue: t(`clues.names.${removable?.rule ?? rule}`) })"
      :disabled="!removable"
      @click="tool.remove"
    >
      <Trash2 :size="20" />
    </button>
    <button
      class="icon-button"
      :aria-label="t('editor.nextClue')"
      :disabled="!isDrawn"
      @click="tool.save"
    >
      <Check />
    </button>
  </div>
  <FigurePad
    v-if="asksMore"
    :figures="kind.digits && digitsUpTo(size)"
    :down="takesParity ? digits : undefined"
    can-erase
    @press="tool.type"
    @erase="tool.backspace"
  >
    <template v-if="takesParity">
      <button
        v-for="(name, rest) in ['even', 'odd']"
        :key="name"
        class="button parity"
        @click="tool.setDigits(everyOther(rest))"
      >
        {{ t(`clues.cell.${name}`) }}
      </button>
    </template>
  </FigurePad>
  <div v-else class="help">
    <RuleExample :rule />
    <p class="muted">{{ help }}</p>
  </div>
  <ClueChooser v-if="choosing" v-model="rule" @close="choosing = false" />
</template>

<style scoped>
.choice {
  display: flex;
  gap: 0.125rem;
}
.choice .button {
  padding: 0 0.75rem;
  line-height: 1.1;
  text-align: start;
}
small {
  display: block;
  color: var(--accent);
}
.help {
  display: flex;
  align-items: center;
  gap: 0.625rem;
  min-height: calc(2 * var(--tap) + 0.375rem);
  padding-inline: 0.25rem;
  font-size: 0.8125rem;
  line-height: 1.25;
}
.help svg {
  width: 38%;
}
.figures .button.parity {
  font-size: min(0.75rem, 3.2vw);
}
</style>
