// A worker thread, which runs the tasks that it is asked for.
import { parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import * as tasks from "./tasks.ts";

createBirpc(tasks, {
  post: (message) => parentPort!.postMessage(message),
  on: (listener) => parentPort!.on("message", listener),
});
