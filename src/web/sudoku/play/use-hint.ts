// The app's hints. They are thought out in a worker, and may cost a ranking.
import type { Aid } from "ninedots-sudoku/game";
import { report } from "../../shell/errors.ts";
import { toast } from "../../shell/toasts.ts";
import { Cancelled, engine, stopThinking, teacher } from "../engine.ts";
import { revealWords } from "../board/symbols.ts";
import { type Hinted, useHintFlow } from "./hint-flow.ts";
import { loadHintParts } from "./hint-parts.ts";

export const useHint = (hinted: Hinted, accept: (aid: Aid) => Promise<boolean>) =>
  useHintFlow(hinted, {
    prepare: loadHintParts,
    accept: () => accept("hint"),
    hint: teacher.hint,
    reveal: teacher.reveal,
    solve: engine.solve,
    stop: stopThinking,
    revealed: (found) => toast(revealWords(found, hinted.position.value.shape)),
    failed: report,
    isStopped: (error) => error instanceof Cancelled,
  });
