// Opens a class list's file. It can often be read in several ways, of which the teacher may choose one.
import { ApiError } from "../../offline/api.ts";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { encodingOf, OLD_ENCODINGS } from "./decode-list.ts";

const MOST_TEXT_BYTES = 1024 * 1024;
/** Room for a school's crest, or its pupils' photos. */
const MOST_WORKBOOK_BYTES = 10 * 1024 * 1024;

export interface OpenedList {
  /** What its readings differ by. */
  by: "sheet" | "encoding";
  /** The likeliest first. */
  readings: { name: string; text: string }[];
}

const notFetched = () => Promise.reject(new ApiError("unreachable"));

async function openWorkbook(bytes: Uint8Array): Promise<OpenedList> {
  const { HugeWorkbook, sheetsIn } = await import("./workbook.ts").catch(notFetched);
  const readings = await sheetsIn(bytes).catch((error: unknown) => {
    throw new Refusal(t(`groups.list.${error instanceof HugeWorkbook ? "tooLarge" : "damaged"}`));
  });
  if (readings.length === 0) throw new Refusal(t("groups.list.emptyWorkbook"));
  return { by: "sheet", readings };
}

async function openText(bytes: Uint8Array): Promise<OpenedList> {
  if (bytes.length > MOST_TEXT_BYTES) throw new Refusal(t("groups.list.tooLarge"));
  const found = await encodingOf(bytes).catch(notFetched);
  if (!found) throw new Refusal(t("groups.list.notText"));
  const others = found.startsWith("utf") ? [] : Object.values(OLD_ENCODINGS);
  const readings = [...new Set([found, ...others])].map((encoding) => ({
    name: t(`groups.list.encodings.${encoding}`),
    text: new TextDecoder(encoding).decode(bytes),
  }));
  return { by: "encoding", readings };
}

export async function openList(file: File): Promise<OpenedList> {
  if (file.size > MOST_WORKBOOK_BYTES) throw new Refusal(t("groups.list.tooLarge"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (/\.xls[xm]$/i.test(file.name) ? openWorkbook : openText)(bytes);
}
