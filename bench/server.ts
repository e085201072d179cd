import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mondayOf, MOST_MEMBERS } from '../src/daily/circles.ts';
import { addDays, type Day } from '../src/daily/dates.ts';
import { dailyDeal } from '../src/daily/deals.ts';
import { hashOf } from '../src/server/digests.ts';
import { bytesOf, isPostgres, query } from '../test/server/databases.js';
import { TODAY } from '../test/support/clock.js';
import { wonRecord } from '../test/support/games.js';
import { startPostgres } from '../test/support/postgres.js';
import { scratch, serve } from '../test/support/servers.js';
import { LeaderboardClient, secretOf } from './leaderboard-client.ts';
import { benchCostlyRequests, benchFlood, benchLockedOut } from './server-abuse.ts';
import { median, percentile, printRow } from './support.ts';

const CLIENTS = 64;
const FULL = { posts: 10_000, boards: 3000, entries: [100_000, 1_000_000], floodSeconds: 15 };
const SMALL = { posts: 2000, boards: 500, entries: [10_000, 30_000], floodSeconds: 4 };
type Size = typeof FULL;

const COLUMNS = 'date, owner, name, score, actions, place, record, posted_at, digest';

/**
 * Records that all differ, as real ones do, and are about as long as a win. Each is the winning line, cut short of
 * its last move, with three moves that are taken back and made again.
 */
function recordsFrom(win: string): (player: number) => string {
  const words = win.split(' ').slice(0, -1);
  return (player) => {
    const doubled = [0, 1, 2].map((digit) => 2 + 28 * digit + (Math.floor(player / 28 ** digit) % 28));
    return `${words.map((word, index) => (doubled.includes(index) ? `${word} u ${word}` : word)).join(' ')} e`;
  };
}

/** The rest of the day goes straight into the database, with every score and many ties. */
async function fillDay(db: string, date: Day, record: string, entries: number): Promise<void> {
  const random = isPostgres(db) ? 'md5(random()::text)' : 'hex(randomblob(11))';
  await query(
    db,
    ...(isPostgres(db) ? [] : ['PRAGMA cache_size = -500000']),
    `WITH RECURSIVE n(i) AS (SELECT count(*) FROM entries UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${entries})
     INSERT INTO entries (${COLUMNS})
     SELECT '${date}', substr(${random}, 1, 22), 'Filler', i * 7 % 101 * 5, 100 + i % 150,
       (500 - i * 7 % 101 * 5) * 100000 + 100 + i % 150, '${record}', 0, substr(${random}, 1, 16) FROM n`,
    // Over a real day, the database would have done this as it went.
    ...(isPostgres(db) ? ['VACUUM ANALYZE', 'CHECKPOINT'] : ['PRAGMA wal_checkpoint(TRUNCATE)']),
  );
}

/**
 * Makes the costliest circle: a full one, in which everyone has played on all seven days up to `sunday`. Each entry
 * of the earlier days is padded to a page of the file, as it would have one to itself among a million others.
 */
async function fillCircle(db: string, sunday: Day): Promise<void> {
  await query(
    db,
    "INSERT INTO circles (id, name, salt) VALUES ('full', 'Bench', 'salt')",
    `INSERT INTO members (circle, owner, name) SELECT 'full', owner, name FROM entries
     WHERE name = 'Filler' AND id % 100 = 0 LIMIT ${MOST_MEMBERS - 1}`,
    `INSERT INTO members (circle, owner, name) VALUES ('full', '${hashOf(secretOf(0))}', 'Bench')`,
    ...[1, 2, 3, 4, 5, 6].map(
      (back) => `INSERT INTO entries (${COLUMNS})
        SELECT '${addDays(sunday, -back)}', owner, name, 250, 100, 0, '${'d '.repeat(1500)}', 0, owner FROM members`,
    ),
  );
}

function peakMegabytes(pid?: number): number | string {
  const status = process.platform === 'linux' ? readFileSync(`/proc/${pid}/status`, 'utf8') : '';
  const peak = /VmHWM:\s*(\d+)/.exec(status)?.[1];
  return peak ? Number(peak) / 1024 : 'not measured';
}

async function benchLoad(db: string, size: Size): Promise<void> {
  // The latest Sunday still takes scores, and has a circle's longest week.
  const date = addDays(mondayOf(addDays(TODAY, 1)), -1);
  const recordOf = recordsFrom(wonRecord(`medium ${dailyDeal(date)}`));
  const server = await serve({ db, flags: ['--rate-limit', '1000000', '--allowance', '1000000'] });
  const client = new LeaderboardClient(server.url);
  const timesOf = async (path: string, players: number): Promise<number[]> => {
    const times: number[] = [];
    for (let asked = 0; asked < size.boards; asked++)
      times.push(await client.time(path, (asked * 7919) % players));
    return [median(times), percentile(times, 0.99)];
  };

  printRow(
    'entries that day',
    'scores a second',
    'board median, ms',
    'board 99th percentile, ms',
    'peak memory, MB',
    'bytes an entry',
  );
  let players = 0;
  for (const entries of size.entries) {
    await fillDay(db, date, recordOf(0), entries - size.posts);
    const last = players + size.posts;
    const bodies = Array.from({ length: last }, (_, player) =>
      JSON.stringify({ date, name: 'Bench', record: recordOf(player) }),
    );
    const keepPosting = async (): Promise<void> => {
      while (players < last) await client.call('scores', players, bodies[players++]);
    };
    const start = performance.now();
    await Promise.all(Array.from({ length: CLIENTS }, keepPosting));
    const rate = (1000 * size.posts) / (performance.now() - start);
    const times = await timesOf(`boards/${date}`, players);
    printRow(entries, rate, ...times, peakMegabytes(server.pid), (await bytesOf(db)) / entries);
  }

  await fillCircle(db, date);
  printRow('members of the circle', 'its board’s median, ms', '99th percentile, ms');
  printRow(MOST_MEMBERS, ...(await timesOf(`circles/full/boards/${date}`, 1)));
  client.close();
  await server.stop();
}

async function benchOn(name: string, newDatabase: () => Promise<string> | string, size: Size): Promise<void> {
  console.log(`\nOn ${name}`);
  await benchFlood(await newDatabase(), size.floodSeconds);
  await benchLockedOut(await newDatabase());
  await benchLoad(await newDatabase(), size);
}

/** `small` only shows that it runs. */
export async function benchServer({ small = false }): Promise<void> {
  const size = small ? SMALL : FULL;
  const newFile = (): string => join(scratch(), 'board.db');
  await benchCostlyRequests(newFile());
  await benchOn('SQLite', newFile, size);
  const postgres = await startPostgres({ durable: true });
  await benchOn('PostgreSQL', () => postgres.create(), size).finally(() => postgres.stop());
}
