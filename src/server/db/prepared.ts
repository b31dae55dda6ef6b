import type { Compilable, CompiledQuery, RawBuilder } from "kysely";
import type { Reader } from "./database.ts";

type Value = string | number | null;

/** A name for the text of each of these queries, under which PostgreSQL keeps its plan. */
export const statementNames = new Map<string, string>();

class Placeholder {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}

/**
 * A query that is built and compiled once, for the hot paths: that takes longer than SQLite takes
 * to run it. `build` is called with stand-ins, so it may only pass its arguments on as values.
 * A limit should be a literal or a cast: SQLite plans a query anew each time a bare one is bound.
 */
export function prepared<Args extends Value[], Row>(
  build: (db: Reader, ...args: Args) => Compilable<Row> | RawBuilder<Row>,
): (db: Reader, ...args: Args) => Promise<Row[]> {
  const byDialect = new Map<unknown, CompiledQuery<Row>>();

  return async (db, ...args) => {
    const dialect = db.getExecutor().adapter.constructor;
    let query = byDialect.get(dialect);
    if (!query) {
      const standIns = args.map((_, index) => new Placeholder(index)) as unknown as Args;
      query = build(db, ...standIns).compile(db);
      byDialect.set(dialect, query);
      if (!statementNames.has(query.sql)) statementNames.set(query.sql, `q${statementNames.size}`);
    }
    const parameters = query.parameters.map((value) =>
      value instanceof Placeholder ? args[value.index] : value,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** The same, for the first row only. */
export function preparedFirst<Args extends Value[], Row>(
  build: Parameters<typeof prepared<Args, Row>>[0],
): (db: Reader, ...args: Args) => Promise<Row | undefined> {
  const query = prepared(build);
  return async (db, ...args) => (await query(db, ...args))[0];
}
