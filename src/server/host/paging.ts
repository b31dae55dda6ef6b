import { MAX_ID } from "../../contract/route.ts";

const PAGE = 100;

/** One page of a list that runs from the highest id down. `read` gives the rows with ids up to `from`. */
export async function pageOf<Row extends { id: number }>(
  cursor: number | undefined,
  read: (from: number, most: number) => Promise<Row[]>,
) {
  const rows = await read(cursor ?? MAX_ID, PAGE + 1);
  return { rows: rows.slice(0, PAGE), next: rows[PAGE]?.id ?? null };
}
