import type { Advice } from '../../engine/advice.ts';
import type { Game } from '../../engine/game.ts';
import { safeCardsIn } from '../../engine/safe-cards.ts';
import { type Seen, seenIn } from '../../engine/seen.ts';
import type { Adviser } from './adviser.ts';

export function playSafeCards(game: Game): void {
  for (const safe of safeCardsIn(game)) game.play(safe);
}

/** Plays the move that is advised, as the app would. */
export function follow(game: Game, { move = 'e' }: Advice, safeCards = false): void {
  if (game.play(move)) throw new Error(`The advice fails at ${move}`);
  if (safeCards) playSafeCards(game);
}

/** Plays a game on by some advice until it is won or ended. */
export function autoplay(game: Game, advise: (seen: Seen) => Advice, safeCards = false): void {
  while (game.status === 'playing') follow(game, advise(seenIn(game, safeCards)), safeCards);
}

/** The same in slices, for its score. It may be dropped after any of them. */
export function* autoplayedScore(game: Game, adviser: Adviser): Generator<void, number> {
  for (; game.status === 'playing'; yield) follow(game, yield* adviser.think(seenIn(game)));
  return game.score.total;
}
