// The hint's panel, drawing and texts load when first wanted, which keeps the first game small.
import { defineAsyncComponent } from "vue";
import { Refusal } from "../../shell/errors.ts";
import { loadTexts, t } from "../../shell/i18n.ts";
import { teacher } from "../engine.ts";

const panel = () => import("../teacher/HintPanel.vue");
const drawing = () => import("../teacher/StepDrawing.vue");

export const HintPanel = defineAsyncComponent(panel);
export const StepDrawing = defineAsyncComponent(drawing);

export async function loadHintParts(puzzle: string) {
  try {
    const texts = loadTexts("teacher", ...(puzzle.includes("-c") ? ["deductions"] : []));
    await Promise.all([panel(), drawing(), texts, teacher.prepareHints(puzzle)]);
    return await import("../teacher/slips.ts");
  } catch {
    throw new Refusal(t("shell.notLoaded"));
  }
}
