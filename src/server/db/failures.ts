import { ApiError, codeOf, messageOf } from "../errors.ts";

const NETWORK = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH)$/;
const POSTGRES_DOWN = /^(08...|57P0.|53300|25P03|25006)$/;
const SQLITE_DOWN = /^SQLITE_(BUSY|IOERR|CANTOPEN|READONLY)/;
/** The pg driver gives these no code. */
const CONNECTION_LOST =
  /^(Connection terminated|timeout exceeded when|Query read timeout)|not queryable$|been discarded$/;

/** What to tell the client, if the database failed for a reason other than a fault of ours. */
export function explainDatabaseFailure(error: unknown): ApiError | undefined {
  const code = codeOf(error);
  if (code === "SQLITE_FULL" || code === "53100") {
    return new ApiError("disk-full", "The server's disk is full, so nothing was saved.");
  }
  if (code === "SQLITE_CONSTRAINT_FOREIGNKEY" || code === "23503") {
    return new ApiError("sign-in-required", "This player was just deleted or merged.");
  }
  const down = [NETWORK, POSTGRES_DOWN, SQLITE_DOWN].some((codes) => codes.test(code));
  if (down || CONNECTION_LOST.test(messageOf(error))) {
    return new ApiError("database-unavailable", "The database is unavailable. Try again.", 2000);
  }
  return undefined;
}
