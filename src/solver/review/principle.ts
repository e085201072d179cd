import { goesHome, isCardMove, movedCard } from '../../engine/actions.ts';
import { type Play, playOf, type PlayReason } from '../../engine/advice.ts';
import type { Hindrance } from '../../engine/appraisal.ts';
import type { Decision } from '../../engine/decisions.ts';
import { cardsIn, isFoundation, isTableau, pileHolding, type Position } from '../../engine/position.ts';
import { type Principle, principlesFor } from '../../engine/principles.ts';
import type { Rules } from '../../engine/rules.ts';

/** How the better line starts, the first move of it that the mistake prevents, and how. */
interface Difference {
  readonly first: PlayReason;
  readonly key?: Play;
  readonly hindrance?: Hindrance;
}

/** The principle that a move broke, if it fits both the move and what the move cost. Many mistakes break none. */
export function principleOf(
  rules: Rules,
  { move, before }: Decision,
  difference: Difference,
): Principle | undefined {
  const { first, key, hindrance } = difference;
  const position = before as Position;
  const played = isCardMove(move) ? playOf(position, move) : undefined;
  const card = played && movedCard(played.move);
  const isFromWaste = card !== undefined && card === before.waste.at(-1);
  const lostSeat = hindrance === 'no-place' ? (key?.onto ?? 'space') : undefined;
  const better = movedCard(first.move);
  const source = pileHolding(position, better);
  const depth = cardsIn(position, source).indexOf(better);
  const breaks: [Principle, boolean][] = [
    ['keep', goesHome(move) && lostSeat === card],
    ['spare', hindrance === 'out-of-reach' && isFromWaste],
    ['hold-space', played !== undefined && !goesHome(move) && !played.onto && lostSeat === 'space'],
    [
      'read-reserve',
      played !== undefined && key !== undefined && before.reserve.slice(0, -1).includes(movedCard(key.move)),
    ],
    ['split', isTableau(source) && depth > 0 && !goesHome(first.move)],
    ['take-back', isFoundation(source)],
    ['patience', played !== undefined && rules.passes === Infinity && before.stock.includes(null)],
    ['reserve', isFromWaste && source === 'reserve'],
    ['space', isTableau(source) && depth === 0 && !goesHome(first.move) && better !== card],
    ['threes', hindrance === 'out-of-reach' && !played],
    ['patience', isFromWaste && !goesHome(move) && better !== card && hindrance !== undefined],
    ['plan', played !== undefined && hindrance !== undefined],
  ];
  const taught = principlesFor(rules);
  return breaks.find(([principle, isBroken]) => isBroken && taught.includes(principle))?.[0];
}
