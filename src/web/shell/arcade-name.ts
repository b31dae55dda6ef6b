import { computed } from "vue";
import { arcade } from "../offline/arcade.ts";
import { t } from "./i18n.ts";

export const arcadeName = computed(() => arcade.value.name ?? t("shell.name"));
