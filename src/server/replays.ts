// Replays posted records. A long one is played a slice at a time, so that other requests are answered in between.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Game } from '../engine/game.ts';
import type { GameRecord } from '../engine/notation.ts';

const LONGEST_AT_ONCE = 500;
const SLICE = 100;
/** The last of them must still be answered in time. */
const MOST_WAITING = 8;

let waiting = 0;
let last: Promise<unknown> = Promise.resolve();

async function replayInSlices({ rules, deal, actions }: GameRecord): Promise<Game> {
  const game = new Game(rules, deal);
  for (const [index, action] of actions.entries()) {
    if (index % SLICE === 0) await nextTurn();
    game.insist(action);
  }
  return game;
}

/** Throws a RecordError that names the first action refused. Long records take turns. */
export async function replay(record: GameRecord): Promise<Game> {
  if (record.actions.length <= LONGEST_AT_ONCE) return Game.replay(record);
  if (waiting >= MOST_WAITING)
    throw new Error(`${MOST_WAITING} long records are waiting to be checked already`);
  waiting++;
  const game = last.then(() => replayInSlices(record)).finally(() => waiting--);
  last = game.then(
    () => undefined,
    () => undefined,
  );
  return game;
}
