// What Hint would have played, at some point of a game under review.
import { byHand, isAutomatic, isCardMove, type Move, movedCard } from '../../engine/actions.ts';
import type { Doubt } from '../../engine/appraisal.ts';
import type { Card } from '../../engine/cards.ts';
import type { Decision } from '../../engine/decisions.ts';
import { Game } from '../../engine/game.ts';
import type { GameRecord } from '../../engine/notation.ts';
import { seenIn } from '../../engine/seen.ts';
import type { Adviser } from '../adviser/adviser.ts';

export const gameUpTo = (record: GameRecord, actions: number): Game =>
  Game.replay({ ...record, actions: record.actions.slice(0, actions) });

/** A record does not say whether safe cards were on, so a move counts as Hint's if it is so either way. */
export function* wasAdvised(
  adviser: Adviser,
  record: GameRecord,
  { at, move }: Decision,
): Generator<void, boolean> {
  const game = gameUpTo(record, at);
  const usedSafeCards = record.actions.some(isAutomatic);
  for (const safeCards of [usedSafeCards, !usedSafeCards])
    if ((yield* adviser.think(seenIn(game, safeCards))).move === byHand(move)) return true;
  return false;
}

/** Plays a game on by Hint, on the real cards, a card move at a time. */
export class HintedPlay {
  readonly game: Game;
  readonly line: Move[] = [];
  private readonly adviser: Adviser;

  constructor(adviser: Adviser, game: Game) {
    this.adviser = adviser;
    this.game = game;
  }

  get cardMoves(): number {
    return this.line.filter(isCardMove).length;
  }

  /** Gives the move's reason, with the turns that led to it. Undefined once there is nothing more to play. */
  *next(): Generator<void, Pick<Doubt, 'reason' | 'turnsFirst'> | undefined> {
    const { stock, waste } = this.game.position;
    const passedBy: (Card | undefined)[] = [];
    for (let turns = 0; ; turns++) {
      const { move, reason } = yield* this.adviser.think(seenIn(this.game));
      if (!move || move === 'e' || move === 'u') return undefined;
      if (move === 'd') passedBy.push(this.game.position.waste.at(-1));
      this.game.play(move);
      if (move === 'd' || reason.code !== 'play') continue;
      this.line.push(...Array<Move>(turns).fill('d'), move);
      const card = movedCard(reason.move);
      const isTurnedUp = [...stock, ...waste].includes(card);
      return {
        reason: { ...reason, turns: isTurnedUp ? turns : 0, showsSooner: passedBy.includes(card) },
        turnsFirst: turns > 0 && !isTurnedUp,
      };
    }
  }
}
