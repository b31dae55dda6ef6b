import { checkTask } from "../check.ts";
import { explainTask } from "../explain.ts";
import { generateTask } from "../generate.ts";
import { rateTask } from "../rate.ts";
import { solveTask } from "../solve.ts";
import type { Job } from "./runner.ts";
import { runTask, type Result, type Task } from "./task.ts";

const tasks: Task[] = [solveTask, checkTask, rateTask, explainTask, generateTask];

export default function work({ name, lines, options }: Job): Result {
  const task = tasks.find((task) => task.name === name);
  if (!task) throw new Error(`The task "${name}" is not listed among the worker's tasks`);
  return runTask(task, lines.split("\n"), options);
}
