// The versions of a SQLite or libSQL database.
import { randomBytes } from 'node:crypto';
import { listed, type Transaction } from '../database/sql.ts';
import { hashOf, recordDigest } from '../digests.ts';
import type { Step } from './step.ts';

async function digestRecords(transaction: Transaction): Promise<void> {
  for (let after = 0; ;) {
    const entries = await transaction.select<{ id: number; date: string; record: string }>(
      'SELECT id, date, record FROM entries WHERE id > :after ORDER BY id LIMIT 1000',
      { after },
    );
    if (entries.length === 0) return;
    await transaction.run(
      'UPDATE entries SET digest = value ->> 1 FROM json_each(:digests) WHERE entries.id = value ->> 0',
      { digests: listed(entries.map(({ id, date, record }) => [id, recordDigest(date, record)])) },
    );
    after = entries[entries.length - 1].id;
  }
}

async function hashInvitations(transaction: Transaction): Promise<void> {
  const circles = await transaction.select<{ id: string; invitation: string }>(
    'SELECT id, invitation FROM circles',
  );
  const args = {
    circles: listed(
      circles.map(({ id, invitation }) => [id, hashOf(invitation), randomBytes(16).toString('hex')]),
    ),
  };
  await transaction.run(
    'INSERT INTO invitations SELECT value ->> 1, value ->> 0 FROM json_each(:circles)',
    args,
  );
  await transaction.run(
    'UPDATE circles SET invitation = value ->> 2 FROM json_each(:circles) WHERE circles.id = value ->> 0',
    args,
  );
}

/** Each takes the database up one version, from none. Released steps never change; add new ones at the end. */
export const SQLITE_STEPS: readonly Step[] = [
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
  [
    'ALTER TABLE entries RENAME COLUMN player TO owner',
    // A player's id is the hash of one of their secrets. Only those who have merged or been removed have a row.
    `CREATE TABLE players (
      id TEXT PRIMARY KEY,
      secrets INTEGER NOT NULL DEFAULT 1,
      removed INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID`,
    // The hashes of a player's other secrets. An owner is never itself an alias.
    'CREATE TABLE aliases (hash TEXT PRIMARY KEY, owner TEXT NOT NULL) WITHOUT ROWID',
    'CREATE INDEX aliases_by_owner ON aliases (owner)',
    `CREATE TRIGGER unmark_player AFTER INSERT ON entries BEGIN
      UPDATE players SET removed = 0 WHERE id = new.owner AND removed;
    END`,
  ],
  [
    'CREATE TABLE circles (id TEXT PRIMARY KEY, name TEXT NOT NULL, invitation TEXT NOT NULL UNIQUE) WITHOUT ROWID',
    // A circle's founder is its member with the lowest id, so the next in line takes over with nothing to update.
    `CREATE TABLE members (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      circle TEXT NOT NULL,
      owner TEXT NOT NULL,
      name TEXT NOT NULL,
      UNIQUE (owner, circle)
    )`,
    'CREATE INDEX members_by_circle ON members (circle)',
    // A member's week then lies together, where its entries are each on another page of the file.
    'CREATE INDEX scores_by_owner ON entries (owner, date, score, actions)',
    `CREATE TRIGGER drop_empty_circle AFTER DELETE ON members BEGIN
      DELETE FROM circles WHERE id = old.circle AND NOT EXISTS (SELECT 1 FROM members WHERE circle = old.circle);
    END`,
    // The rest carry a player's removal, merge or new name into their circles.
    `CREATE TRIGGER unseat_new_player AFTER INSERT ON players WHEN new.removed BEGIN
      DELETE FROM members WHERE owner = new.id;
    END`,
    `CREATE TRIGGER unseat_player AFTER UPDATE OF removed ON players WHEN new.removed BEGIN
      DELETE FROM members WHERE owner = new.id;
    END`,
    // Where both players were in one circle, the earlier membership stays.
    `CREATE TRIGGER merge_members AFTER INSERT ON aliases BEGIN
      DELETE FROM members WHERE id IN (
        SELECT max(moves.id, stays.id) FROM members AS moves CROSS JOIN members AS stays
        WHERE moves.owner = new.hash AND stays.owner = new.owner AND stays.circle = moves.circle
      );
      UPDATE members SET owner = new.owner WHERE owner = new.hash;
    END`,
    `CREATE TRIGGER name_member AFTER INSERT ON entries BEGIN
      UPDATE members SET name = new.name WHERE owner = new.owner AND name != new.name;
    END`,
    `CREATE TRIGGER rename_member AFTER UPDATE OF name ON entries BEGIN
      UPDATE members SET name = new.name WHERE owner = new.owner AND name != new.name;
    END`,
  ],
  [
    // The queries, which PostgreSQL shares, do what these did. Only the tallies are still kept by triggers.
    ...[
      'unmark_player',
      'drop_empty_circle',
      'unseat_new_player',
      'unseat_player',
      'merge_members',
      'name_member',
      'rename_member',
    ].map((trigger) => `DROP TRIGGER ${trigger}`),
    // Identical records have one digest. The first of them counts them all in `shared_by`, and the rest have 0.
    "ALTER TABLE entries ADD COLUMN digest TEXT NOT NULL DEFAULT ''",
    'ALTER TABLE entries ADD COLUMN shared_by INTEGER NOT NULL DEFAULT 1',
    digestRecords,
    `UPDATE entries SET shared_by = CASE WHEN id = earliest THEN players ELSE 0 END FROM (
      SELECT digest, min(id) AS earliest, count(*) AS players FROM entries GROUP BY digest HAVING count(*) > 1
    ) AS shared WHERE shared.digest = entries.digest`,
    'CREATE INDEX entries_by_digest ON entries (digest, shared_by)',
    'CREATE INDEX board_rows ON entries (date, place * 100000000000 + id) WHERE shared_by > 0',
    // The entries that the operator has removed, and the names that went with them. An owner of '' is everyone.
    'CREATE TABLE removals (owner TEXT NOT NULL, date TEXT NOT NULL, PRIMARY KEY (owner, date)) WITHOUT ROWID',
    'CREATE TABLE barred_names (owner TEXT NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (owner, digest)) WITHOUT ROWID',
    'CREATE TABLE invitations (hash TEXT PRIMARY KEY, circle TEXT NOT NULL) WITHOUT ROWID',
    'CREATE INDEX invitations_by_circle ON invitations (circle)',
    hashInvitations,
    'ALTER TABLE circles RENAME COLUMN invitation TO salt',
    'ALTER TABLE circles ADD COLUMN started_at INTEGER NOT NULL DEFAULT 0',
    // One row. Dates before `kept_from` have been pruned, and `checks` is what the health route writes to.
    'CREATE TABLE upkeep (kept_from TEXT NOT NULL, checks INTEGER NOT NULL)',
    "INSERT INTO upkeep VALUES ('', 0)",
  ],
];
