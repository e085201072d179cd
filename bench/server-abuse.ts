// What one address, or a database that does not answer, can do to everyone else.
import { setTimeout as pause } from 'node:timers/promises';
import { COSTLY_REQUESTS, send } from '../test/server/costly-requests.js';
import { lock } from '../test/server/databases.js';
import { entry } from '../test/server/support.js';
import { TODAY } from '../test/support/clock.js';
import { serve } from '../test/support/servers.js';
import { LeaderboardClient } from './leaderboard-client.ts';
import { median, percentile, printRow, sum } from './support.ts';

const FLOODS_A_SECOND = 19;
const BOARD_EVERY_MS = 10;
/** Enough addresses for the honest readers to stay within the rate limit. */
const READERS = 20;

/** No request within the limits should cost much more than the first of these, the longest record. */
export async function benchCostlyRequests(db: string): Promise<void> {
  const server = await serve({ db });
  printRow('the costliest requests', 'ms to answer');
  for (const { kind, text } of COSTLY_REQUESTS) {
    const before = performance.now();
    await send(server, text);
    printRow(kind, performance.now() - before);
  }
  await server.stop();
}

/** Starts each on time, whether or not the one before has been answered, so that a stall counts in full. */
async function atIntervals<T>(
  ms: number,
  seconds: number,
  start: (index: number) => Promise<T>,
): Promise<T[]> {
  const [started, begun] = [[] as Promise<T>[], performance.now()];
  for (let index = 0; index * ms < 1000 * seconds; index++) {
    await pause(Math.max(0, begun + index * ms - performance.now()));
    started.push(start(index));
  }
  return Promise.all(started);
}

/** Under the default limits, one address posts the longest record under new secrets, while others ask for boards. */
export async function benchFlood(db: string, seconds: number): Promise<void> {
  const server = await serve({ db, flags: ['--trust-proxy', '1'] });
  const flooder = new LeaderboardClient(server.url);
  const readers = Array.from(
    { length: READERS },
    (_, index) => new LeaderboardClient(server.url, `198.51.100.${index}`),
  );
  for (const [player, reader] of readers.entries())
    await reader.call('scores', player, JSON.stringify(entry(`${'d '.repeat(player + 1)}e`)));
  const boardTimes = (time: number): Promise<number[]> =>
    atIntervals(BOARD_EVERY_MS, time, (index) =>
      readers[index % READERS].time(`boards/${TODAY}`, index % READERS),
    );
  const longest = JSON.stringify(entry(`${'d '.repeat(20_000)}e`));

  // To warm the server up.
  await boardTimes(2);
  const usual = await boardTimes(seconds);
  const [flooded, replies] = await Promise.all([
    boardTimes(seconds),
    atIntervals(1000 / FLOODS_A_SECOND, seconds, (index) => flooder.send('scores', READERS + index, longest)),
  ]);
  const figures = (times: number[]): number[] => [
    median(times),
    sum(times) / times.length,
    percentile(times, 0.99),
    Math.max(...times),
  ];
  const taken = replies.filter(({ status }) => status === 201).length;
  printRow('others’ boards', 'median, ms', 'mean, ms', '99th percentile, ms', 'slowest, ms');
  printRow('as usual', ...figures(usual));
  printRow(`in a flood, with ${taken} of ${replies.length} taken`, ...figures(flooded));
  printRow('times the usual', ...figures(flooded).map((figure, index) => figure / figures(usual)[index]));
  for (const client of [flooder, ...readers]) client.close();
  await server.stop();
}

export async function benchLockedOut(db: string): Promise<void> {
  const server = await serve({ db, quiet: true });
  const client = new LeaderboardClient(server.url);
  const release = await lock(db);
  const answers = await atIntervals(20, 2, async (player) => {
    const before = performance.now();
    const { status, text } = await client.send('scores', player, JSON.stringify(entry()));
    if (status !== 503) throw new Error(text);
    return performance.now() - before;
  });
  await release();
  printRow('posts while the database is locked', 'slowest 503, ms');
  printRow(answers.length, Math.max(...answers));
  client.close();
  await server.stop();
}
