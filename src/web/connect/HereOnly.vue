<script setup lang="ts">
// Beside a link or a code, while no other device could open it.
import { arcade } from "../offline/arcade.ts";
import { hasServer } from "../offline/hosting.ts";
import { account } from "../offline/identity.ts";
import { t } from "../shell/i18n.ts";
import { isLocal } from "../shell/share.ts";
</script>

<template>
  <p v-if="isLocal && !arcade.address" class="notice warn small">
    {{ t("connect.hereOnly") }}
    <RouterLink v-if="account?.host" to="/host/connect">{{ t("connect.title") }}</RouterLink>
    <template v-else-if="hasServer">{{ t("connect.askHost") }}</template>
  </p>
</template>
