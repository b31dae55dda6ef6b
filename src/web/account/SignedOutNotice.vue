<script setup lang="ts">
import { signedOut, wasPupil } from "../offline/identity.ts";
import { t } from "../shell/i18n.ts";
import AccountLink from "./AccountLink.vue";
</script>

<template>
  <div v-if="signedOut" class="notice warn row spread" role="alert">
    <p>{{ t("account.signedOut") }}</p>
    <div class="row">
      <RouterLink v-if="wasPupil" class="button compact primary" to="/join">{{
        t("account.login")
      }}</RouterLink>
      <AccountLink v-else class="button compact primary" page="login">{{
        t("account.login")
      }}</AccountLink>
      <button class="button compact" @click="signedOut = false">{{ t("shell.close") }}</button>
    </div>
  </div>
</template>
