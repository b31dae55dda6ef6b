<script setup lang="ts">
import { useId } from "vue";

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hint?: string }>();
const text = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <input
      :id
      v-model="text"
      class="input"
      required
      :aria-describedby="hint && `${id}-hint`"
      v-bind="$attrs"
    />
    <small v-if="hint" :id="`${id}-hint`">{{ hint }}</small>
  </div>
</template>
