<script setup lang="ts">
import { computed, reactive, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { LIMITS } from "../../contract/constants.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import { signIn, signUp } from "./session.ts";

const { page } = defineProps<{ page: "login" | "register" }>();
const route = useRoute();
const router = useRouter();

const isNew = computed(() => page === "register");
const form = reactive({ name: "", email: "", password: "", confirmPassword: "" });

const submit = useTask(async () => {
  await (isNew.value ? signUp(form) : signIn({ email: form.email, password: form.password }));
  const { next } = route.query;
  // Only a path of this app: "//host" and "/\host" would lead elsewhere.
  await router.replace(typeof next === "string" && /^\/(?![/\\])/.test(next) ? next : "/play");
});
watch(isNew, () => (submit.problem = ""));
</script>

<template>
  <div class="page auth">
    <div class="stack">
      <h1>{{ t(`account.${page}`) }}</h1>
      <p class="muted">{{ t("account.benefits") }}</p>
    </div>
    <form class="card stack" @submit.prevent="submit.run">
      <TextField
        v-if="isNew"
        v-model="form.name"
        name="name"
        autocomplete="nickname"
        :label="t('account.name')"
        :hint="t('account.nameHint')"
      />
      <TextField
        v-model="form.email"
        name="email"
        :type="isNew ? 'email' : 'text'"
        autocomplete="username"
        autocapitalize="none"
        :label="t(isNew ? 'account.email' : 'account.emailOrName')"
        :hint="isNew ? t('account.emailHint') : undefined"
      />
      <TextField
        v-model="form.password"
        name="password"
        type="password"
        :autocomplete="isNew ? 'new-password' : 'current-password'"
        :label="t('account.password')"
        :hint="isNew ? t('account.passwordHint', LIMITS) : undefined"
      />
      <TextField
        v-if="isNew"
        v-model="form.confirmPassword"
        name="confirmPassword"
        type="password"
        autocomplete="new-password"
        :label="t('account.confirmPassword')"
      />
      <ProblemNotice :text="submit.problem" />
      <button class="button primary" :disabled="submit.busy">{{ t(`account.${page}`) }}</button>
    </form>
    <div class="stack centred">
      <RouterLink
        replace
        :to="{ path: isNew ? '/user/login' : '/user/register', query: route.query }"
      >
        {{ t(isNew ? "account.toLogin" : "account.toRegister") }}
      </RouterLink>
      <p v-if="!isNew" class="muted small">{{ t("account.forgot") }}</p>
    </div>
  </div>
</template>

<style scoped>
.auth {
  max-width: 28rem;
}
</style>
