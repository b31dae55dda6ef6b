<script setup lang="ts">
import { ref, watch } from "vue";
import { useRoute, useRouter } from "vue-router";
import { plainCode } from "../../contract/group-rules.ts";
import { ROOM, type RoomMode } from "../../contract/room-rules.ts";
import { useMyGroups } from "../groups/my-groups.ts";
import MazeSelect from "../mazes/MazeSelect.vue";
import { api } from "../offline/api.ts";
import { offers } from "../offline/arcade.ts";
import { account, pupil } from "../offline/identity.ts";
import { knowPlayer } from "../offline/sync.ts";
import { Refusal } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import ProblemNotice from "../shell/ProblemNotice.vue";
import { useTask } from "../shell/tasks.ts";
import TextField from "../shell/TextField.vue";
import ToggleSwitch from "../shell/ToggleSwitch.vue";
import ModePicker from "./ModePicker.vue";
import { nickname } from "./nickname.ts";
import OpenRooms from "./OpenRooms.vue";

const route = useRoute();
const router = useRouter();

const typed = ref("");
const find = useTask(async () => {
  const code = plainCode(typed.value);
  if (code.length !== ROOM.codeLength) throw new Refusal(t("rooms.sixCharacters"));
  await knowPlayer();
  await api("GET /api/rooms/:code/door", { params: { code } });
  await router.push(`/live/${code}`);
});
watch(typed, (text) => plainCode(text).length === ROOM.codeLength && find.run());

const groups = useMyGroups();
const maze = ref(typeof route.query.maze === "string" ? route.query.maze : null);
const mode = ref<RoomMode>(offers("sudoku") && !maze.value ? "race" : "pacman");
const group = ref(Number(route.query.group) || null);
const name = ref(nickname.value);
const watching = ref(false);
// A teacher mostly runs the room, and does not race the class.
watch([groups, group], ([all, id]) => {
  watching.value = Boolean(
    all?.some((one) => one.id === id && one.kind === "class" && one.role === "leader"),
  );
});

const open = useTask(async () => {
  await knowPlayer();
  const { code } = await api("POST /api/rooms", {
    body: {
      mode: mode.value,
      maze: maze.value,
      group: group.value,
      name: account.value ? undefined : name.value,
      role: watching.value ? "watcher" : "player",
    },
  });
  if (!account.value) nickname.value = name.value;
  await router.push(`/live/${code}`);
});
</script>

<template>
  <div class="page">
    <h1>{{ t("shell.together") }}</h1>
    <OpenRooms />
    <div class="columns">
      <form class="card stack" @submit.prevent="find.run">
        <h2>{{ t("rooms.joinTitle") }}</h2>
        <TextField
          v-model="typed"
          class="code"
          :label="t('rooms.code')"
          placeholder="ABC 234"
          maxlength="12"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
        />
        <ProblemNotice :text="find.problem" />
        <button class="button" :disabled="find.busy">{{ t("rooms.find") }}</button>
      </form>

      <form class="card stack" @submit.prevent="open.run">
        <h2>{{ t("rooms.openTitle") }}</h2>
        <ModePicker v-model="mode" />
        <MazeSelect v-if="mode === 'pacman'" v-model="maze" />
        <TextField
          v-if="!account"
          v-model="name"
          :label="t('rooms.nickname')"
          :maxlength="ROOM.nameLength"
        />
        <label v-if="!pupil && groups?.length" class="field">
          {{ t("rooms.whoMayJoin") }}
          <select v-model="group" class="input">
            <option :value="null">{{ t("rooms.anyone") }}</option>
            <option v-for="one in groups" :key="one.id" :value="one.id">{{ one.name }}</option>
          </select>
        </label>
        <ToggleSwitch v-if="!pupil" v-model="watching" :label="t('rooms.onlyWatch')" />
        <ProblemNotice :text="open.problem" />
        <button class="button primary" :disabled="open.busy">{{ t("rooms.open") }}</button>
      </form>
    </div>
  </div>
</template>

<style scoped>
.columns {
  align-items: start;
}
:deep(.code) {
  font-size: 1.6rem;
  font-weight: 900;
  letter-spacing: 0.1em;
  text-align: center;
  text-transform: uppercase;
}
</style>
