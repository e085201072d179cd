// What a move took away from the better line.
import { goesHome, isCardMove, type Move, movedCard } from '../../engine/actions.ts';
import { type Play, playOf } from '../../engine/advice.ts';
import type { Cost, Hindrance } from '../../engine/appraisal.ts';
import type { Card } from '../../engine/cards.ts';
import type { Decision } from '../../engine/decisions.ts';
import { applyMove, movesOf, refuseLift, sitsOn } from '../../engine/moves.ts';
import { cardsIn, isFoundation, isTableau, pileHolding, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { laidOpen, type SeenPosition } from '../../engine/seen.ts';
import { playsIfTurnedUp, reachableCards } from '../../engine/stuck.ts';
import { lastResort } from '../adviser/last-resort.ts';
import { pileHeads } from '../adviser/purpose.ts';
import { Rehearsal } from '../adviser/rehearsal.ts';
import { SeenBoard } from '../adviser/seen-board.ts';
import { NEXT_PASS } from '../search/full-line.ts';

/** The reserve card that no play can bring out, if the cards seen prove that there is one. */
function stuckCard(rules: Rules, position: SeenPosition): Card | undefined {
  const board = new SeenBoard(rules, laidOpen(position) ?? position);
  let fewest = board.reserveSize;
  const isWayOn = (): boolean => {
    fewest = Math.min(fewest, board.reserveSize);
    return board.isWaiting || fewest === 0;
  };
  const isStuck = !board.hasUnseenStock && !isWayOn() && lastResort(board, position, isWayOn).isImpossible;
  return (isStuck && position.reserve[fewest - 1]) || undefined;
}

/** What a move plainly does that may do harm, as the cards really lay. */
function plainCost(rules: Rules, before: Position, move: Move): Cost | undefined {
  const after = applyMove(rules, before, move);
  const played = isCardMove(move) ? movedCard(move) : undefined;
  const canPlay = (card: Card): boolean => playsIfTurnedUp(rules, before, card);
  const inReach = reachableCards(rules, after);
  const dropped = reachableCards(rules, before).filter((card) => card !== played && !inReach.includes(card));
  const wanted = dropped.find(canPlay);
  if (wanted) return { code: 'dropped', card: wanted };
  if (!isCardMove(move))
    return before.waste
      .slice(-1)
      .filter(canPlay)
      .map((card): Cost => ({ code: 'passed', card }))
      .at(0);

  const seat = goesHome(move) ? played : playOf(before, move).onto;
  const waiting = [after.reserve, after.waste, after.stock, pileHeads(rules, after)];
  const sitter = seat && waiting.flat().find((card) => sitsOn(rules, before.base, card, seat));
  const filler = before.reserve.at(after.reserve.length);
  if (seat && sitter) return { code: 'unseated', card: sitter, seat };
  if (filler && filler !== played) return { code: 'forced', card: filler };
  return dropped.length > 0 ? { code: 'dropped', card: dropped[0] } : undefined;
}

/** The most that can be said of what a move cost. `position` is the one that it was played in, with every card. */
export function costOf(
  rules: Rules,
  position: Position,
  { move, after }: Decision,
  hindrance?: Hindrance,
): Cost | undefined {
  const card = stuckCard(rules, after);
  if (card) return { code: 'stuck', card };
  return hindrance ? { code: hindrance } : plainCost(rules, position, move);
}

/** Tries the better line all the same, from where the move that was played has left the cards. */
export class Catchup {
  private readonly game: Rehearsal;

  constructor(rules: Rules, position: Position) {
    this.game = new Rehearsal({ rules, position, takenBack: [], safeCards: false });
  }

  /** Makes the line's next move, or one like it, or says why it cannot. `pass` is the one that the line makes it in. */
  tryNext(play: Play, pass: number): Hindrance | undefined {
    const { game } = this;
    // Where the turn shrinks, a card taken a pass early leaves others out of step, and that is not the mistake's doing.
    while (game.rules.turnShrinks && game.position.pass < pass) if (!game.follow([NEXT_PASS])) break;
    const { rules, position } = game;
    const card = movedCard(play.move);
    const from = pileHolding(position, card);
    const pile = cardsIn(position, from);
    if (isFoundation(from) && (goesHome(play.move) || !rules.backFromFoundation)) return undefined;
    if (isTableau(from) && !goesHome(play.move) && pile[pile.indexOf(card) - 1] === play.onto)
      return undefined;
    const isInTalon = from === 'stock' || from === 'waste';
    if (isInTalon && !reachableCards(rules, position).includes(card)) return 'out-of-reach';
    const atHand = isInTalon ? { ...position, waste: [card] } : position;
    const alike = movesOf(rules, atHand, card).filter((move) => goesHome(move) === goesHome(play.move));
    const move = alike.find((one) => playOf(position, one).onto === play.onto) ?? alike.at(0);
    if (move && game.follow([move])) return undefined;
    const isCovered = goesHome(play.move) || (!isInTalon && refuseLift(rules, position, card, from));
    return isCovered ? 'covered' : 'no-place';
  }
}
