import { codeOf } from "../errors.ts";

/** Whether the error says that the database's own files are damaged, on either engine. */
export const isDamage = (error: unknown) =>
  /^(SQLITE_(CORRUPT|NOTADB)|XX00[12])/.test(codeOf(error));
