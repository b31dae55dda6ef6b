import { expect, test } from "vitest";
import { readLooseJson } from "../workers/loose-json.ts";
import { readBody } from "./bodies.ts";

const inThisThread = { run: (_name, text) => readLooseJson(text) };

test.each([
  ['{"ans[]":[{0:1,1:,31:"4",32:}]}', { "ans[]": [{ 0: "1", 1: null, 31: "4", 32: null }] }],
  ['{"password":"a\\",1:2",}', { password: 'a",1:2' }],
  ["{ password: '{1:2', }", { password: "{1:2" }],
])(
  "a bare number key needs no space after it, and quoted text stays whole: %s",
  async (text, body) => {
    expect(await readBody(inThisThread, text)).toEqual(body);
  },
);

test.each(["[", "{a: ", '["]", ', "[{", "- ", "? "])(
  "a body that nests %j is refused before it can exhaust the stack",
  async (level) => {
    const text = `${/^[[{]/.test(level) ? "" : "[a]:\n "}${level.repeat(1000)}x`;
    await expect(readBody(inThisThread, text)).rejects.toThrow("nested too deeply");
  },
);
