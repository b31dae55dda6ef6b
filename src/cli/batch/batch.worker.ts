import { parentPort } from "node:worker_threads";
import { checkTask } from "../check.ts";
import { explainTask } from "../explain.ts";
import { generateTask } from "../generate.ts";
import { rateTask } from "../rate.ts";
import { solveTask } from "../solve.ts";
import { runTask, type Task } from "./task.ts";
import type { Job } from "./thread.ts";

const tasks: Task[] = [solveTask, checkTask, rateTask, explainTask, generateTask];

parentPort?.on("message", ({ name, lines, options }: Job) => {
  const task = tasks.find((task) => task.name === name);
  if (!task) throw new Error(`The task "${name}" is not listed among the worker's tasks`);
  parentPort?.postMessage(runTask(task, lines.split("\n"), options));
});
