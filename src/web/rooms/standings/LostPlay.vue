<script setup lang="ts">
// Says so if the end of the player's round did not reach the server in time.
import { formatNumber } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { readUnsent } from "../unsent.ts";
import { useRoom } from "../use-room.ts";

const { me, roundName } = useRoom();
const { run, cutOff } = readUnsent(roundName());
const [seen, counted] = [run?.score ?? 0, me.value.score ?? Infinity];
</script>

<template>
  <p v-if="seen > counted" class="notice warn">
    {{ t("rooms.lostPoints", { seen: formatNumber(seen), counted: formatNumber(counted) }) }}
  </p>
  <p v-else-if="cutOff && me.ms === null" class="notice warn">{{ t("rooms.lostMoves") }}</p>
</template>
