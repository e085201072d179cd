import * as v from 'valibot';
import { type Day, isDay } from '../../daily/dates.ts';
import { PACK } from '../../engine/cards.ts';
import { Game } from '../../engine/game.ts';
import { parseRecord } from '../../engine/notation.ts';
import { PRINCIPLES } from '../../engine/principles.ts';
import { figures } from '../../storage/figures.ts';
import { type Kept, readKept } from '../../storage/kept.ts';
import type { Reading } from '../../storage/schema.ts';

/** How many mistakes were found in each finished game that has been gone through, by the game's id. */
export const MISTAKES = figures('mistakes', 1000);

export const readMistakes = async (transaction: Reading): Promise<Map<string, number>> =>
  new Map(await readKept(transaction, MISTAKES));

export function isPlayable({ record, step }: { record: string; step: number }): boolean {
  try {
    return step in Game.replay(parseRecord(record)).steps;
  } catch {
    return false;
  }
}

const PuzzleFields = v.object({
  /** The game under review, with what its review was opened with. */
  record: v.string(),
  date: v.optional(v.custom<Day>(isDay)),
  shared: v.optional(v.boolean()),
  by: v.optional(v.string()),
  /** The mistake, and the chance before it. */
  step: v.number(),
  from: v.number(),
  /** How many actions of the record came before it. */
  at: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** The card of the better line's key move, and whether that sends it home. */
  answer: v.object({ card: v.picklist(PACK), isHome: v.boolean() }),
});
const StoredPuzzle = v.pipe(
  PuzzleFields,
  v.check((puzzle) => isPlayable(puzzle)),
);
const StoredTry = v.object({ id: v.string(), puzzle: v.fallback(v.optional(StoredPuzzle), undefined) });

export type Puzzle = Readonly<v.InferOutput<typeof StoredPuzzle>>;
export type Try = Readonly<v.InferOutput<typeof StoredTry>>;

/** The id of the last game that was begun from a review, and its puzzle until that is solved or closed. */
export const LATEST_TRY: Kept<Try> = {
  key: 'try',
  from: (stored) => v.parse(v.fallback(StoredTry, { id: '' }), stored),
  merged: (_earlier, later) => later,
};

const StoredOwnMistake = v.object({
  ...PuzzleFields.entries,
  principle: v.fallback(v.optional(v.picklist(PRINCIPLES)), undefined),
  /** The date on which it comes back. */
  due: v.custom<Day>(isDay),
  isSolved: v.boolean(),
});
export type OwnMistake = Readonly<v.InferOutput<typeof StoredOwnMistake>>;

const MOST_OWN_MISTAKES = 300;

/** The player's latest mistakes, each with its record as far as that move. Replaying waits until one is asked for. */
export const OWN_MISTAKES: Kept<readonly OwnMistake[]> = {
  key: 'own-mistakes',
  from: (stored) =>
    Array.isArray(stored)
      ? stored
          .map((one) => v.safeParse(StoredOwnMistake, one))
          .flatMap((read) => (read.success ? read.output : []))
      : [],
  merged(earlier, later) {
    const byRecord = new Map<string, OwnMistake>();
    for (const mistake of [...earlier, ...later]) {
      const { due, isSolved } = byRecord.get(mistake.record) ?? mistake;
      byRecord.set(mistake.record, {
        ...mistake,
        due: due > mistake.due ? due : mistake.due,
        isSolved: isSolved || mistake.isSolved,
      });
    }
    return [...byRecord.values()].slice(-MOST_OWN_MISTAKES);
  },
};
