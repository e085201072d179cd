// Looks into a database of either kind, through a connection of the test's own.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@libsql/client/sqlite3';
import pg from 'pg';
import { postgresProgram } from '../support/postgres.js';
import { scratch } from '../support/servers.js';

export const isPostgres = (db) => db.startsWith('postgres:');

export const connect = (db) => createClient({ url: `file:${db}`, timeout: 30_000 });

async function connectToPostgres(db) {
  const client = new pg.Client(db);
  client.setTypeParser(pg.types.builtins.INT8, Number);
  await client.connect();
  return client;
}

/** Runs statements on a new connection, and gives the rows of the last, each as an array. */
export async function rowsOf(db, ...statements) {
  const client = isPostgres(db) ? await connectToPostgres(db) : connect(db);
  try {
    let rows = [];
    for (const text of statements)
      ({ rows } = await (isPostgres(db) ? client.query({ text, rowMode: 'array' }) : client.execute(text)));
    return rows.map((row) => Array.from(row));
  } finally {
    await (isPostgres(db) ? client.end() : client.close());
  }
}

/** The first column of a query. */
export const query = async (db, ...statements) => (await rowsOf(db, ...statements)).map(([first]) => first);

/** Takes the write lock, as another process might, and gives a way to let it go. */
export async function lock(db) {
  if (isPostgres(db)) {
    const client = await connectToPostgres(db);
    await client.query(`SELECT pg_advisory_lock(${0x63616e66})`);
    return () => client.end();
  }
  const client = connect(db);
  const transaction = await client.transaction('write');
  return () => transaction.rollback().then(() => client.close());
}

/** Makes every change to `entries` fail once it has begun, and gives a way to end that. */
export async function failChanges(db) {
  if (isPostgres(db)) {
    await query(
      db,
      "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'planted'; END $$",
      'CREATE TRIGGER fail AFTER INSERT OR UPDATE OR DELETE ON entries FOR EACH ROW EXECUTE FUNCTION fail()',
    );
    return () => query(db, 'DROP FUNCTION fail CASCADE');
  }
  const changes = ['INSERT', 'UPDATE', 'DELETE'];
  const plant = (change) =>
    `CREATE TRIGGER no_${change} AFTER ${change} ON entries BEGIN SELECT RAISE(FAIL, 'planted'); END`;
  await query(db, ...changes.map(plant));
  return () => query(db, ...changes.map((change) => `DROP TRIGGER no_${change}`));
}

/** As a PostgreSQL that has become a standby is, or a hosted one whose disk is full. */
export const setReadOnly = (db, isReadOnly) =>
  query(
    db,
    'SET default_transaction_read_only = off',
    `ALTER DATABASE ${new URL(db).pathname.slice(1)} SET default_transaction_read_only = ${isReadOnly}`,
    `SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
     WHERE datname = current_database() AND pid != pg_backend_pid() AND ${isReadOnly}`,
  );

export const dump = (db) =>
  execFileSync(postgresProgram('pg_dump'), ['--no-owner', db], { maxBuffer: 2 ** 28 });
export const restore = (db, input) =>
  execFileSync(postgresProgram('psql'), ['--quiet', '--set', 'ON_ERROR_STOP=1', db], { input });

const filesOf = (db) => [db, `${db}-wal`].filter(existsSync);

/** All that someone could read who had the database's files, or for PostgreSQL, its backup. */
export const contentsOf = (db) =>
  isPostgres(db) ? dump(db) : Buffer.concat(filesOf(db).map((file) => readFileSync(file)));

export const bytesOf = async (db) =>
  isPostgres(db)
    ? (await query(db, "SELECT pg_total_relation_size('entries')"))[0]
    : filesOf(db).reduce((sum, file) => sum + statSync(file).size, 0);

export function fixture(version) {
  const db = join(scratch(), 'board.db');
  copyFileSync(`test/fixtures/leaderboard-${version}.sqlite`, db);
  return db;
}
