import type { Client } from '@libsql/client';

/** Each entry takes the database up one version. Released entries never change; add new ones at the end. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    // `place` is the order of a board: higher scores first, then fewer actions.
    `CREATE TABLE entries (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      date TEXT NOT NULL,
      player TEXT NOT NULL,
      name TEXT NOT NULL,
      score INTEGER NOT NULL,
      actions INTEGER NOT NULL,
      place INTEGER NOT NULL,
      record TEXT NOT NULL,
      posted_at INTEGER NOT NULL,
      UNIQUE (player, date)
    )`,
    'CREATE INDEX board_order ON entries (date, place)',
    // A rank is a sum over at most 101 tallies, however many played.
    `CREATE TABLE tallies (
      date TEXT NOT NULL,
      score INTEGER NOT NULL,
      players INTEGER NOT NULL,
      PRIMARY KEY (date, score)
    ) WITHOUT ROWID`,
    `CREATE TRIGGER count_entry AFTER INSERT ON entries BEGIN
      INSERT INTO tallies VALUES (new.date, new.score, 1) ON CONFLICT DO UPDATE SET players = players + 1;
    END`,
    `CREATE TRIGGER uncount_entry AFTER DELETE ON entries BEGIN
      UPDATE tallies SET players = players - 1 WHERE date = old.date AND score = old.score;
    END`,
  ],
];

/** Brings a database up to date in one transaction, so that servers starting together do it once. */
export async function migrate(client: Client): Promise<void> {
  const transaction = await client.transaction('write');
  try {
    await transaction.execute('CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)');
    const { rows } = await transaction.execute('SELECT count(*) FROM migrations');
    const version = Number(rows[0][0]);
    if (version > MIGRATIONS.length)
      throw new Error(`It is at version ${version}, from a newer Canfield, and was left untouched`);
    for (let next = version; next < MIGRATIONS.length; next++) {
      await transaction.batch([
        ...MIGRATIONS[next],
        { sql: 'INSERT INTO migrations VALUES (?)', args: [next + 1] },
      ]);
    }
    await transaction.commit();
  } finally {
    transaction.close();
  }
}
