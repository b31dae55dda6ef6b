type Row = Record<string, string | number | null>;

export const dateAndTime = (at: number) => `${new Date(at).toISOString().slice(0, 19)}Z`;

/** Aligned columns under their names, or with `json` one object a line. */
export function printTable(rows: Row[], columns: string[], json = false): void {
  if (json) {
    for (const row of rows) console.log(JSON.stringify(row));
    return;
  }
  const lines = [columns, ...rows.map((row) => columns.map((name) => String(row[name] ?? "")))];
  const widths = columns.map((_, index) =>
    lines.reduce((widest, line) => Math.max(widest, line[index]!.length), 0),
  );
  for (const line of lines) {
    console.log(
      line
        .map((cell, index) => cell.padEnd(widths[index]!))
        .join("  ")
        .trimEnd(),
    );
  }
}
