<script setup lang="ts">
import { ArrowRight, Download } from "@lucide/vue";
import BadgeEmblem from "../badges/BadgeEmblem.vue";
import SoundSwitch from "../feel/SoundSwitch.vue";
import PupilSettings from "../groups/PupilSettings.vue";
import { account, pupil } from "../offline/identity.ts";
import { install, installPrompt } from "../install/installation.ts";
import PlayerFileCard from "../player-file/PlayerFileCard.vue";
import { t } from "../shell/i18n.ts";
import LanguageField from "../shell/LanguageField.vue";
import { preferences, THEMES } from "../shell/preferences.ts";
import SegmentedControl from "../shell/SegmentedControl.vue";
import { BASE, hasServer } from "../offline/hosting.ts";
import AccountLink from "./AccountLink.vue";
import AccountSettings from "./AccountSettings.vue";
import NoticeLinks from "./NoticeLinks.vue";
import PushSettings from "./PushSettings.vue";

const secure = isSecureContext;
</script>

<template>
  <div class="page narrow">
    <h1>{{ t("account.settings") }}</h1>

    <PlayerFileCard v-if="!hasServer" />
    <section v-else class="card stack">
      <PupilSettings v-if="account?.pupil" :account />
      <AccountSettings v-else-if="account" :account />
      <template v-else>
        <h2>{{ t("account.guest") }}</h2>
        <p class="muted">{{ t("account.benefits") }}</p>
        <div class="row">
          <AccountLink class="button primary" page="register">{{
            t("account.register")
          }}</AccountLink>
          <AccountLink class="button" page="login">{{ t("account.login") }}</AccountLink>
        </div>
        <RouterLink to="/join">{{ t("account.haveCode") }}</RouterLink>
      </template>
    </section>

    <RouterLink class="card link-row" to="/badges">
      <BadgeEmblem id="medallist" earned />
      <h2 class="grow">{{ t("shell.badges") }}</h2>
      <ArrowRight />
    </RouterLink>

    <section class="card stack">
      <h2>{{ t("account.appearance") }}</h2>
      <SegmentedControl
        v-model="preferences.theme"
        :label="t('account.appearance')"
        :options="THEMES"
        :name-of="(theme) => t(`account.themes.${theme}`)"
      />
      <LanguageField />
      <SoundSwitch />
    </section>

    <section v-if="hasServer && !pupil" id="reminders" class="card stack">
      <h2>{{ t("account.push.title") }}</h2>
      <PushSettings v-if="account" />
      <p v-else class="muted">{{ t("account.push.needsAccount") }}</p>
    </section>

    <section class="card stack">
      <h2>{{ t("account.install.title") }}</h2>
      <p class="muted">{{ t(secure ? "account.install.text" : "account.install.insecure") }}</p>
      <button v-if="installPrompt" class="button" @click="install">
        <Download />{{ t("account.install.action") }}
      </button>
    </section>

    <PlayerFileCard v-if="hasServer && !pupil" />
    <NoticeLinks />
    <a class="small" :href="`${BASE}/licences.txt`">{{ t("account.licences") }}</a>
  </div>
</template>
