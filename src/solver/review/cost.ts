// What a move took away from the better line.
import { goesHome, movedCard } from '../../engine/actions.ts';
import { type Play, playOf } from '../../engine/advice.ts';
import type { Cost } from '../../engine/appraisal.ts';
import type { Card } from '../../engine/cards.ts';
import { movesOf, refuseLift } from '../../engine/moves.ts';
import { cardsIn, isFoundation, isTableau, pileHolding, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { laidOpen, type SeenPosition } from '../../engine/seen.ts';
import { reachableCards } from '../../engine/stuck.ts';
import { lastResort } from '../adviser/last-resort.ts';
import { Rehearsal } from '../adviser/rehearsal.ts';
import { SeenBoard } from '../adviser/seen-board.ts';

/** The reserve card that no play can bring out, if the cards seen prove that there is one. */
export function stuckCard(rules: Rules, position: SeenPosition): Card | undefined {
  const board = new SeenBoard(rules, laidOpen(position) ?? position);
  let fewest = board.reserveSize;
  const isWayOn = (): boolean => {
    fewest = Math.min(fewest, board.reserveSize);
    return board.isWaiting || fewest === 0;
  };
  const isStuck = !isWayOn() && lastResort(board, position, isWayOn).isImpossible;
  return (isStuck && position.reserve[fewest - 1]) || undefined;
}

/** Tries the better line all the same, from where the move that was played has left the cards. */
export class Catchup {
  private readonly game: Rehearsal;

  constructor(rules: Rules, position: Position) {
    this.game = new Rehearsal({ rules, position, takenBack: [], safeCards: false });
  }

  /** Makes the line's next move, or one like it, or says why it cannot. */
  tryNext(play: Play): Cost | undefined {
    const { rules, position } = this.game;
    const card = movedCard(play.move);
    const from = pileHolding(position, card);
    const pile = cardsIn(position, from);
    if (isFoundation(from) && (goesHome(play.move) || !rules.backFromFoundation)) return undefined;
    if (isTableau(from) && !goesHome(play.move) && pile[pile.indexOf(card) - 1] === play.onto)
      return undefined;
    const isInTalon = from === 'stock' || from === 'waste';
    if (isInTalon && !reachableCards(rules, position).includes(card)) return { code: 'out-of-reach' };
    const atHand = isInTalon ? { ...position, waste: [card] } : position;
    const alike = movesOf(rules, atHand, card).filter((move) => goesHome(move) === goesHome(play.move));
    const move = alike.find((one) => playOf(position, one).onto === play.onto) ?? alike.at(0);
    if (move && this.game.follow([move])) return undefined;
    const isCovered = goesHome(play.move) || (!isInTalon && refuseLift(rules, position, card, from));
    return { code: isCovered ? 'covered' : 'no-place' };
  }
}
