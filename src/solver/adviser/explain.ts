// Why each move of a rehearsed plan is made.
import { isAutomatic, isCardMove, type Move, movedCard } from '../../engine/actions.ts';
import { type Outlook, playOf, type Reason } from '../../engine/advice.ts';
import { movesOf } from '../../engine/moves.ts';
import { isFoundation, isTableau, pileHolding } from '../../engine/position.ts';
import type { Table } from '../../engine/seen.ts';
import { NEXT_PASS, type Stride } from '../search/full-line.ts';
import { cardsAtHand, purposeOf } from './purpose.ts';
import { Rehearsal } from './rehearsal.ts';
import { stagesLeft } from './stages.ts';

/** Turning towards new cards, past any play of the reserve's card, the waste's or a whole pile. */
function drawReason({ rules, positions, moves }: Rehearsal, at: number): Reason {
  const position = positions[at];
  const passed = cardsAtHand(rules, position)
    .flatMap((card) => movesOf(rules, position, card))
    .find((move) => !isTableau(pileHolding(position, movedCard(move))) || playOf(position, move).onto);
  const turns = moves.slice(at).filter((move) => move === 'd').length;
  return { code: 'draw', turns, passes: passed && playOf(position, passed) };
}

export function reasonAt(plan: Rehearsal, at: number, outlook: Outlook): Reason {
  const { moves, positions } = plan;
  const plays = moves.flatMap((move, index) =>
    index >= at && isCardMove(move)
      ? [{ move, index, from: pileHolding(positions[index], movedCard(move)) }]
      : [],
  );
  // Of the cards that go home by themselves, only one that is turned up is worth turning to.
  const next = plays.find(({ move, index, from }) => index === at || !isAutomatic(move) || from === 'waste');
  if (!next) return drawReason(plan, at);
  const purpose = purposeOf(plan, next.index, next.move);
  const isNoGamble = outlook === 'gamble' && purpose?.code === 'safe';
  return {
    code: 'play',
    ...playOf(positions[next.index], next.move),
    turns: moves.slice(at, next.index).filter((move) => move === 'd').length,
    showsSooner: positions
      .slice(at, next.index)
      .some(({ waste, pass }) => pass < positions[next.index].pass && waste.at(-1) === movedCard(next.move)),
    isTakenBack: isFoundation(next.from),
    purpose,
    digsOut: plays
      .filter(({ index, from }) => index > next.index && from === 'reserve')
      .map(({ move, index }) => playOf(positions[index], move)),
    outlook: isNoGamble ? 'open' : outlook,
  };
}

/** A line without its turns, but for those that begin a pass of another kind. */
function stridesOf(table: Table, line: readonly Move[]): Stride[] {
  if (!table.rules.turnShrinks) return line.filter(isCardMove);
  const game = new Rehearsal(table);
  return line.flatMap((move): Stride[] => {
    const { pass } = game.position;
    game.note(move);
    if (isCardMove(move)) return [move];
    return game.position.pass > pass ? [NEXT_PASS] : [];
  });
}

/** The reason for the first card move of a line that the solver has found, with every card known. */
export function explainLine(table: Table, line: readonly Move[]): Reason {
  const plan = new Rehearsal(table);
  const left = stagesLeft(table.position);
  plan.follow(stridesOf(table, line), () => stagesLeft(plan.position) < left);
  return reasonAt(plan, 0, 'open');
}
