import type { Migration } from "./tools.ts";

/**
 * The count of changes made all of a board's leaders write to one row. From this version on,
 * PostgreSQL draws ids from sequences, so an older Ninedots must not open the database.
 */
export const narrowLocks: Migration = () => "alter table standing_blocks drop column changes";
