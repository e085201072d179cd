// The commands that play and judge from the cards seen.
import { type CardMove, isCardMove } from '../engine/actions.ts';
import type { Game } from '../engine/game.ts';
import { formatRecord } from '../engine/notation.ts';
import { seenIn } from '../engine/seen.ts';
import { Adviser } from '../solver/adviser/adviser.ts';
import { autoplay, playSafeCards } from '../solver/adviser/autoplay.ts';
import { appraise } from '../solver/review/appraise.ts';
import { finish } from '../solver/slices.ts';
import { reasonText, safeCardText } from '../words/advice.ts';
import { betterText, costText, playedText } from '../words/mistakes.ts';
import { sentences } from '../words/prose.ts';
import type { Flags, Switches } from './options.ts';
import { answerEach } from './records.ts';

/** Plays the safe cards that the app would have sent after a record's last move, and gives them. */
function sendSafeCards(game: Game): CardMove[] {
  const { length } = game.actions;
  if (length > 0 && game.actions.at(-1) !== 'u') playSafeCards(game);
  return game.actions.slice(length).filter(isCardMove);
}

export function adviseAll(files: string[], _: Flags, switches: Switches): Promise<number> {
  const [adviser, safeCards] = [new Adviser(), switches.has('safe-cards')];
  return answerEach(files, (game) => {
    const due = safeCards ? sendSafeCards(game).at(0) : undefined;
    const { move = '', chance, reason } = adviser.advise(seenIn(game, safeCards));
    return due ? { move: due, chance, why: safeCardText(due) } : { move, chance, why: reasonText(reason) };
  });
}

export function autoplayAll(files: string[], _: Flags, switches: Switches): Promise<number> {
  const [adviser, safeCards] = [new Adviser(), switches.has('safe-cards')];
  return answerEach(files, (game) => {
    if (safeCards) sendSafeCards(game);
    autoplay(game, (seen) => adviser.advise(seen), safeCards);
    return { record: formatRecord(game.record) };
  });
}

export const reviewAll = (files: string[]): Promise<number> =>
  answerEach(files, ({ record, steps }) => ({
    mistakes: finish(appraise(record))
      .mistakes.toSorted((a, b) => a.at - b.at)
      .map((mistake) => {
        const { before, moves } = steps[mistake.step];
        const why = sentences(playedText(before, moves[0]), costText(mistake), betterText(mistake));
        return { at: mistake.at + 1, better: mistake.line.join(' '), why };
      }),
  }));
