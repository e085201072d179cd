// Every description of a rule set is made here from its data, so the help cannot disagree with the game.
import type { Card } from '../../engine/cards.ts';
import { RULES, type Rules } from '../../engine/rules.ts';
import { POINTS } from '../../engine/score.ts';
import { capitalised, counted } from '../../engine/text.ts';

const BUILDS = { alternate: 'in alternating colours', suit: 'in suit', any: 'in any suit' };
const EXAMPLES: Record<Rules['build'], Card[]> = {
  alternate: ['2S', 'AH', 'KC', 'QD'],
  suit: ['6H', '5H', '4H', '3H'],
  any: ['2S', 'AC', 'KH', 'QD'],
};
const RUNS = {
  'top-or-whole': 'Move the top card or the whole pile, never part of one.',
  whole: 'Only a whole pile moves.',
  any: 'Move any card, with all the cards on it.',
};

export function summarise(rules: Rules): string {
  const parts = [
    `turn ${rules.turn === 1 ? 'one' : 'three'}`,
    rules.passes === Infinity ? 'any number of passes' : counted(rules.passes, 'pass', 'passes'),
    rules.build !== RULES.medium.build && `build ${BUILDS[rules.build]}`,
    rules.openReserve && 'open reserve',
    rules.spaces === 'free' && 'free spaces',
    !rules.undo && 'no undo',
  ];
  return capitalised(parts.filter(Boolean).join(', '));
}

export interface Lesson {
  readonly title: string;
  readonly text: string;
  /** A missing card is drawn face down. */
  readonly cards: readonly (Card | undefined)[];
  readonly overlapped?: boolean;
}

export function lessons(rules: Rules): Lesson[] {
  const turning = `Tap the stock to turn ${rules.turn === 1 ? 'one card' : 'three cards'} onto the waste, whose top card plays.`;
  const passes =
    rules.passes === 1
      ? 'You go through the stock only once.'
      : `When the stock is empty, tap to turn the waste over${rules.passes === Infinity ? ', as often as you like' : `: you have ${rules.passes} passes in all`}.`;
  return [
    {
      title: 'The foundations',
      text: `Bring all 52 cards home. ${rules.twosStartHome ? 'The four twos start the foundations' : 'The first card dealt there sets the base rank, from which all four start'}. They build up in suit, the ace following the king. ${rules.backFromFoundation ? 'A top card may come back to the tableau.' : 'Cards there stay there.'}`,
      cards: rules.twosStartHome ? ['2D', '3D', '4D', '5D'] : ['QD', 'KD', 'AD', '2D'],
    },
    {
      title: 'The tableau',
      text: `The four piles build down ${BUILDS[rules.build]}, and a king goes on an ace. ${RUNS[rules.runs]}`,
      cards: EXAMPLES[rules.build],
      overlapped: true,
    },
    {
      title: 'The reserve',
      text: `Thirteen cards, ${rules.openReserve ? 'all face up' : 'face down but for the top one'}. Only the top card plays. ${rules.spaces === 'filled' ? 'It fills any space at once. When the reserve is gone, a space takes the top card of the waste.' : 'A space stays open as long as you like, and takes any card or run.'}`,
      cards: rules.openReserve ? ['4C', 'JH', '9S', '7D'] : [undefined, undefined, undefined, '7D'],
      overlapped: true,
    },
    {
      title: 'The stock',
      text: `${turning} ${passes}`,
      cards: rules.turn === 1 ? [undefined, '5S'] : [undefined, '8C', 'JD', '5S'],
      overlapped: rules.turn > 1,
    },
    {
      title: 'The score',
      text: `${POINTS.card} points for each card home, and ${POINTS.win} more for a win. ${rules.undo ? `Each undo costs ${POINTS.undo}.` : 'There is no undo.'}`,
      cards: [],
    },
  ];
}
