import { parentPort } from "node:worker_threads";
import * as tasks from "./tasks.ts";
import type { Answer, Question } from "./thread.ts";

function answer({ name, input }: Question): Answer {
  try {
    const task = tasks[name as keyof typeof tasks] as (input: unknown) => unknown;
    return { value: task(input) };
  } catch (error) {
    return { error };
  }
}

parentPort?.on("message", (question: Question) => parentPort?.postMessage(answer(question)));
