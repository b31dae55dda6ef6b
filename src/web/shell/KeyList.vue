<script setup lang="ts">
import { t } from "./i18n.ts";

defineProps<{ keys: Record<string, string[]>; meaningOf: (name: string) => string }>();
</script>

<template>
  <h3>{{ t("shell.keyboard") }}</h3>
  <dl class="stack small">
    <div v-for="(presses, name) in keys" :key="name" class="row spread">
      <dt>{{ meaningOf(name) }}</dt>
      <dd class="row">
        <kbd v-for="press in presses" :key="press">{{ press }}</kbd>
      </dd>
    </div>
  </dl>
</template>
