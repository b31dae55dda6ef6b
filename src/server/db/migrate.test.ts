import { sql } from "kysely";
import { expect, test } from "vitest";
import { newStorage, onBothDatabases, openArcade } from "../testing/arcade.ts";
import { explainDatabaseFailure } from "./failures.ts";
import { runMigration } from "./migrate.ts";
import { rebuildSqliteTable } from "./migrations/tools.ts";

async function withShelves() {
  const { db } = (await openArcade(await newStorage("sqlite"))).app.services;
  const migrate = (steps) => db.changeSchema((tx) => runMigration(tx, "sqlite", () => steps));
  await migrate(`
    create table shelves (id integer primary key, label text not null);
    create table books (shelf integer references shelves (id) on delete cascade);
    insert into shelves values (1, 'top');
    insert into books values (1), (1);`);
  const books = async () => (await sql`select * from books`.execute(db.read)).rows.length;
  return { db, migrate, books };
}

const looserShelves = rebuildSqliteTable("shelves", "(id integer primary key, label text)", [
  "id",
  "label",
]);

test("a table is reshaped on SQLite without its children going, and deletes cascade again after", async () => {
  const { db, migrate, books } = await withShelves();
  await migrate([looserShelves, (tx) => sql`update shelves set label = null`.execute(tx)]);
  expect(await books()).toBe(2);
  await db.write((tx) => sql`delete from shelves`.execute(tx));
  expect(await books()).toBe(0);
});

test("a migration that would leave orphans, or cascade, is undone", async () => {
  const { db, migrate, books } = await withShelves();
  await expect(migrate("delete from shelves")).rejects.toThrow("books refers to none in shelves");
  await expect(db.write((tx) => runMigration(tx, "sqlite", () => looserShelves))).rejects.toThrow(
    "changeSchema",
  );
  expect(await books()).toBe(2);
  await db.write((tx) => sql`delete from shelves`.execute(tx));
  expect(await books()).toBe(0);
});

onBothDatabases("a broken foreign key", (open) => {
  test("asks for a sign-in only if the writer's own player is gone", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const follow = (follower_id, captain_id) =>
      arcade.app.services.db
        .writeFor(follower_id, (tx) =>
          tx
            .insertInto("follows")
            .values({ follower_id, captain_id, bonus: 0, since: 0 })
            .execute(),
        )
        .catch((error) => (explainDatabaseFailure(error) ?? error).code);
    expect(await follow(ann.id, 99)).toBe("not-found");
    expect(await follow(99, ann.id)).toBe("sign-in-required");
  });
});
