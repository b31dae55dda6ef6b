// The parts of a game's screen that load when first shown, which keeps the first game small.
import { defineAsyncComponent } from "vue";

const outcome = () => import("./GameOutcome.vue");

export const CageHelper = defineAsyncComponent(() => import("./CageHelper.vue"));
export const GameMenu = defineAsyncComponent(() => import("./GameMenu.vue"));
export const GameOutcome = defineAsyncComponent(outcome);
export const HowToPlay = defineAsyncComponent(() => import("../HowToPlay.vue"));
export const OptionsDialog = defineAsyncComponent(() => import("./OptionsDialog.vue"));
export const PenTargets = defineAsyncComponent(() => import("./PenTargets.vue"));
export const PenTools = defineAsyncComponent(() => import("./PenTools.vue"));
export const ShareDialog = defineAsyncComponent(() => import("./ShareDialog.vue"));

/** Ahead of the last digit, so that a win is not kept waiting. */
export const loadOutcome = (): void => void outcome().catch(() => undefined);
