import type { FastifyInstance, FastifyRequest } from "fastify";
import { ApiError } from "../errors.ts";
import { requireTameShape } from "../http/json-shape.ts";
import type { Workers } from "../workers/pool.ts";

/** The YAML parser is slow, and 81 answers need a fraction of this. */
export const MAX_LOOSE_BYTES = 8 * 1024;

/** Twice the longest password, in a script that takes twelve bytes a letter, is under half of this. */
const MAX_FORM_BYTES = 16 * 1024;

const BY_BLANK = /^ans(?:\[\d*\])?\[(\d+)\]$/;

/** Repeated fields become a list. Answers may also come as `ans[3]`, or jQuery's `ans[0][3]`. */
function readForm(text: string): Record<string, unknown> {
  if (text.length > MAX_FORM_BYTES)
    throw new ApiError("invalid-request", "A form is at most 16 KB.");
  const fields = new Map<string, string[]>();
  const byBlank = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(text)) {
    const blank = BY_BLANK.exec(name)?.[1];
    if (blank !== undefined) byBlank.set(blank, value);
    else if (fields.has(name)) fields.get(name)!.push(value);
    else fields.set(name, [value]);
  }
  const form = Object.fromEntries(
    [...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]]),
  );
  return byBlank.size > 0 ? { ...form, "ans[]": Object.fromEntries(byBlank) } : form;
}

/** No one is known yet when a body is read, so all who send loose ones share one turn. */
const STRANGERS = -1;

async function readLoose(workers: Pick<Workers, "run">, text: string): Promise<unknown> {
  if (text.length > MAX_LOOSE_BYTES) {
    throw new ApiError("invalid-request", "A body that is not strict JSON is at most 8 KB.");
  }
  const read = await workers.run("readLooseJson", text, STRANGERS);
  if ("fault" in read) throw new ApiError("invalid-request", read.fault);
  return read.body;
}

/** Told by its content, because curl labels whatever is pasted after -d as a form. */
export async function readBody(workers: Pick<Workers, "run">, text: string): Promise<unknown> {
  const body = text.trim();
  if (body === "") return undefined;
  if (!/^[{[]/.test(body)) return readForm(body);
  requireTameShape(body);
  try {
    return JSON.parse(body);
  } catch {
    return readLoose(workers, body);
  }
}

export function acceptLooseBodies(scope: FastifyInstance, workers: Workers): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "string" }, (_: FastifyRequest, text: string) =>
    readBody(workers, text),
  );
}
