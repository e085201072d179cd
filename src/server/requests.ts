// Makes sense of what clients send: names, dates and records. Each function gives a value or throws a Refused that names the cause.
import * as v from 'valibot';
import { takesScores } from '../daily/api.ts';
import { DAILY_RULES } from '../daily/candidates.ts';
import { type Day, FIRST_DAY, isDay, latestToday } from '../daily/dates.ts';
import { dailyDeal } from '../daily/deals.ts';
import { cleanName, NameError } from '../daily/names.ts';
import type { Game } from '../engine/game.ts';
import { formatRecord, parseRecord, RecordError } from '../engine/notation.ts';
import { nameFault } from '../words/names.ts';
import { recordFaultText } from '../words/records.ts';
import { type MergeBody, type ScoreBody, SCORES_RULE, Secret, SECRET_RULE } from './bodies.ts';
import type { Caller } from './caller.ts';
import { hashOf, recordDigest } from './digests.ts';
import type { Entrant } from './memberships.ts';
import type { Merge } from './merges.ts';
import type { Post } from './posts.ts';
import { accepted, badField, Refused } from './refused.ts';
import { replay } from './replays.ts';

export function readSecret(authorization = ''): string {
  const secret = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
  if (v.is(Secret, secret)) return secret;
  throw new Refused(401, 'no-secret', `Send “Authorization: Bearer SECRET”, with a secret of ${SECRET_RULE}`);
}

/** The refusal is given, not thrown, for requests that can fall back on the name that the player has. */
function nameOrRefusal(text: string): string | Refused {
  try {
    return cleanName(text);
  } catch (error) {
    if (error instanceof NameError) return new Refused(422, 'bad-name', nameFault(error.code));
    throw error;
  }
}

export const readName = (text: string): string => accepted(nameOrRefusal(text));

export function readDate(text: string, now: number): Day {
  const date = text.trim();
  if (!isDay(date)) throw new Refused(400, 'bad-date', 'The date must be a real one, written as YYYY-MM-DD');
  if (date < FIRST_DAY) throw new Refused(422, 'bad-date', `The first daily deal is that of ${FIRST_DAY}`);
  if (date > latestToday(now))
    throw new Refused(422, 'future-date', `${date} has not begun anywhere on Earth`);
  return date;
}

/** Told how many actions are about to be replayed. */
type Charge = (actions: number) => void;

async function replayDaily(text: string, date: Day, charge: Charge): Promise<Game> {
  try {
    const record = parseRecord(text);
    charge(record.actions.length);
    if (record.rules === DAILY_RULES && record.deal === dailyDeal(date)) return await replay(record);
  } catch (error) {
    throw error instanceof RecordError ? new Refused(422, 'illegal-record', recordFaultText(error)) : error;
  }
  throw new Refused(422, 'wrong-deal', `That record is not of the daily deal for ${date}`);
}

/** Replays a posted record and scores it. */
export async function readPost(
  body: v.InferOutput<typeof ScoreBody>,
  caller: Caller,
  now: number,
  charge: Charge,
): Promise<Post> {
  const { unlessRemoved } = body;
  const date = readDate(body.date, now);
  const name = unlessRemoved ? nameOrRefusal(body.name) : readName(body.name);
  const game = await replayDaily(body.record, date, charge);
  if (game.status === 'playing') throw new Refused(422, 'unfinished', 'The game is neither won nor ended');
  const record = formatRecord(game.record);
  return {
    date,
    caller,
    name,
    unlessRemoved,
    isOpen: takesScores(date, now),
    score: game.score.total,
    actions: game.actions.length,
    record,
    digest: recordDigest(date, record),
  };
}

export function readMerge(body: v.InferOutput<typeof MergeBody>, caller: Caller): Merge {
  const keep = body.agreed ?? body.keep;
  if (!keep) throw badField('keep', `${SCORES_RULE}, unless it has “agreed”`);
  const name = nameOrRefusal(body.name);
  return {
    caller,
    otherHash: hashOf(body.secret),
    name: name instanceof Refused ? undefined : name,
    keep,
    isStrict: body.agreed !== undefined,
  };
}

export function readEntrant(body: { name: string; date: string }, caller: Caller, now: number): Entrant {
  return { caller, name: nameOrRefusal(body.name), date: readDate(body.date, now) };
}
