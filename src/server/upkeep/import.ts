// Copies a SQLite board into PostgreSQL.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '../database/database.ts';
import type { Location } from '../database/location.ts';
import type { Source, Transaction } from '../database/sql.ts';
import { migrate } from '../schema/migrations.ts';
import { backUp } from './files.ts';
import { ROWS_AT_ONCE } from './open.ts';

/** Each table's key, and its other columns. The tallies are left to their trigger. */
const TABLES = {
  entries: ['id', 'date, owner, name, score, actions, place, record, posted_at, digest, shared_by'],
  players: ['id', 'secrets, removed'],
  aliases: ['hash', 'owner'],
  circles: ['id', 'name, salt, started_at'],
  members: ['id', 'circle, owner, name'],
  invitations: ['hash', 'circle'],
  removals: ['owner, date'],
  barred_names: ['owner, digest'],
};
type Table = keyof typeof TABLES;

async function copyTable(from: Source, to: Transaction, table: Table): Promise<number> {
  const keys = TABLES[table][0].split(', ');
  const columns = TABLES[table].join(', ');
  const past = `WHERE (${keys.join(', ')}) > (${keys.map((key) => `:${key}`).join(', ')})`;
  let [count, last] = [0, undefined as Record<string, string | number> | undefined];
  for (;;) {
    const rows = await from.select<Record<string, string | number>>(
      `SELECT ${columns} FROM ${table} ${last ? past : ''} ORDER BY ${keys.join(', ')} LIMIT ${ROWS_AT_ONCE}`,
      last,
    );
    if (rows.length === 0) return count;
    count += await to.run(
      `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, :rows)`,
      { rows: JSON.stringify(rows) },
    );
    last = rows.at(-1);
  }
}

async function copyAll(from: Source, to: Transaction): Promise<Record<Table, number>> {
  const tables = Object.keys(TABLES) as Table[];
  for (const table of tables)
    if ((await to.select(`SELECT 1 FROM ${table} LIMIT 1`)).length > 0)
      throw new Error('The PostgreSQL database has a leaderboard in it already, and was left alone');
  const counts = {} as Record<Table, number>;
  for (const table of tables) counts[table] = await copyTable(from, to, table);
  const [{ keptFrom }] = await from.select<{ keptFrom: string }>(
    'SELECT kept_from AS "keptFrom" FROM upkeep',
  );
  await to.run('UPDATE upkeep SET kept_from = :keptFrom', { keptFrom });
  // An id is never used again, even if its row has gone.
  for (const { name, seq } of await from.select<{ name: string; seq: number }>(
    'SELECT name, seq FROM sqlite_sequence',
  ))
    await to.select("SELECT setval(pg_get_serial_sequence(:name, 'id'), :next, false)", {
      name,
      next: seq + 1,
    });
  await to.run(`ANALYZE ${tables.join(', ')}`);
  return counts;
}

/** Copies all or nothing, from a file of any version, which is left as it is. Gives the rows of each table. */
export async function importFile(file: Location, target: Location): Promise<Record<Table, number>> {
  const opened: Database[] = [];
  const open = async (location: Location): Promise<Database> => {
    const database = await Database.open(location, migrate);
    opened.push(database);
    return database;
  };
  const folder = mkdtempSync(join(tmpdir(), 'canfield-import-'));
  try {
    const snapshot = { ...file, address: join(folder, 'board.db') };
    await backUp(file, snapshot.address);
    const [from, to] = [await open(snapshot), await open(target)];
    return await to.unhurried((database) => database.write((transaction) => copyAll(from, transaction)));
  } finally {
    for (const database of opened) await database.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
