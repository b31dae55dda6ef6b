<script setup lang="ts">
// A group's assignments that are over, latest first.
import ListEnd from "../shell/ListEnd.vue";
import AssignmentRow from "./AssignmentRow.vue";
import { useAssignments } from "./use-assignments.ts";

const { groupId } = defineProps<{ groupId: number }>();
const { items, paging } = useAssignments(groupId, "past");
</script>

<template>
  <AssignmentRow v-for="one in items" :key="one.id" :one />
  <div class="stack"><ListEnd :paging /></div>
</template>
