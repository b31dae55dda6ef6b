<script setup lang="ts">
import { ChevronDown } from "@lucide/vue";
import { onMounted, onUpdated, ref, useTemplateRef } from "vue";
import { t } from "../../shell/i18n.ts";
import { useEvent } from "../../shell/lifecycle.ts";

/** A `brief` one holds a sentence or two, set large. */
defineProps<{ brief?: boolean }>();

const words = useTemplateRef("words");
const hasMore = ref(false);
let shown = "";

/** New words are read from their top. */
function follow(): void {
  const panel = words.value;
  if (!panel) return;
  if (shown !== (shown = panel.textContent)) panel.scrollTop = 0;
  hasMore.value = panel.scrollHeight - panel.scrollTop - panel.clientHeight > 12;
}
onMounted(follow);
onUpdated(follow);
useEvent(window, "resize", follow);
</script>

<template>
  <div class="panel" :class="{ brief }">
    <div class="frame">
      <section
        ref="words"
        class="card words"
        tabindex="0"
        aria-live="polite"
        :aria-label="t('hints.explanation')"
        @scroll="follow"
        @toggle.capture="follow"
      >
        <slot />
      </section>
      <span v-if="hasMore" class="more" aria-hidden="true"><ChevronDown :size="18" /></span>
    </div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
/* The words scroll by themselves, so that the board and the buttons stay where they are. */
.panel {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.375rem;
  max-height: 32rem;
}
.frame {
  position: relative;
  flex: 1 1 0;
  min-height: 5.5rem;
}
.words {
  position: absolute;
  inset: 0;
  display: grid;
  align-content: start;
  gap: 0.25rem;
  overflow-y: auto;
  padding: 0.75rem 0.875rem;
  box-shadow: none;
  font-size: 0.95rem;
  line-height: 1.35;
}
.brief {
  max-height: 15rem;
}
.brief .words {
  display: flex;
  flex-direction: column;
  font-size: clamp(1.05rem, 4.6vmin, 1.4rem);
  font-weight: 700;
  text-align: center;
}
/* They centre the words, and give way when those need to scroll. */
.brief .words::before,
.brief .words::after {
  content: "";
  flex: 1;
  margin-block: -0.125rem;
}
.brief .words :deep(p svg) {
  font-size: 1.5em;
  vertical-align: middle;
}
.more {
  position: absolute;
  inset: auto 1px 1px;
  display: flex;
  align-items: flex-end;
  justify-content: center;
  height: 2rem;
  border-radius: 0 0 var(--radius) var(--radius);
  background: linear-gradient(transparent, var(--surface) 65%);
  color: var(--accent);
  pointer-events: none;
}
</style>
