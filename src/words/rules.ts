// Every description of a rule set is made here from its data, so the help cannot disagree with the game.
import type { Card } from '../engine/cards.ts';
import { wordsOf } from '../engine/mixes.ts';
import { RULES, type Rules } from '../engine/rules.ts';
import { POINTS } from '../engine/score.ts';
import { t } from './language.ts';
import { capitalised, listed, sentences } from './prose.ts';
import { phraseOf } from './rule-names.ts';

const builds = (piles: number): Record<Rules['build'], { long: string; example: Card[] }> => ({
  alternate: {
    long: t`The ${piles} piles build down in alternating colours, and a king goes on an ace.`,
    example: ['2S', 'AH', 'KC', 'QD'],
  },
  suit: {
    long: t`The ${piles} piles build down in suit, and a king goes on an ace.`,
    example: ['6H', '5H', '4H', '3H'],
  },
  any: {
    long: t`The ${piles} piles build down in any suit, and a king goes on an ace.`,
    example: ['2S', 'AC', 'KH', 'QD'],
  },
});
const runTexts = (): Record<Rules['runs'], string> => ({
  top: t`Only a pile’s top card moves.`,
  'top-or-whole': t`Move the top card or the whole pile, never part of one.`,
  whole: t`Only a whole pile moves to another, though its top card may go home.`,
  any: t`Move any card, with all the cards on it.`,
});
const turnTexts = (): Record<Rules['turn'], string> => ({
  1: t`From the stock, turn one card onto the waste, whose top card plays.`,
  2: t`From the stock, turn two cards onto the waste, whose top card plays.`,
  3: t`From the stock, turn three cards onto the waste, whose top card plays.`,
});
const TURNED: Card[] = ['8C', 'JD', '5S'];

/** A list of what sets a rule set apart: how the stock is turned, and whatever else is not as in Medium. */
export function summarise(rules: Rules): string {
  const { turn, passes, ...others } = wordsOf(rules);
  const usual = Object.values(wordsOf(RULES.medium));
  const words = [turn, passes, ...Object.values(others).filter((word) => !usual.includes(word))];
  return capitalised(listed(words.map((word) => phraseOf(word))));
}

export interface Lesson {
  readonly title: string;
  readonly text: string;
  /** A missing card is drawn face down. */
  readonly cards: readonly (Card | undefined)[];
  readonly overlapped?: boolean;
}

function passesRule(passes: number): string {
  if (passes === 1) return t`You go through the stock only once.`;
  return passes === Infinity
    ? t`When the stock is empty, turn the waste over, as often as you like.`
    : t`When the stock is empty, turn the waste over: you have ${passes} passes in all.`;
}

function spacesRule({ spaces, runs }: Rules): string {
  if (spaces === 'filled')
    return t`It fills any space at once. When the reserve is gone, a space takes only the top card of the waste.`;
  return runs === 'any'
    ? t`A space stays open as long as you like, and takes any card or run.`
    : t`A space stays open as long as you like, and takes any card that is free to move.`;
}

export function lessons(rules: Rules): Lesson[] {
  const { piles, reserve } = rules.layout;
  const build = builds(piles)[rules.build];
  return [
    {
      title: t`The foundations`,
      text: sentences(
        t`Bring all 52 cards home.`,
        rules.layout.base === '2'
          ? t`The four twos start the foundations.`
          : t`The first card dealt there sets the base rank, from which all four start.`,
        t`They build up in suit, the ace following the king.`,
        rules.backFromFoundation ? t`A top card may come back to the tableau.` : t`Cards there stay there.`,
      ),
      cards: rules.layout.base === '2' ? ['2D', '3D', '4D', '5D'] : ['QD', 'KD', 'AD', '2D'],
    },
    {
      title: t`The tableau`,
      text: sentences(build.long, runTexts()[rules.runs]),
      cards: build.example,
      overlapped: true,
    },
    {
      title: t`The reserve`,
      text: sentences(
        rules.reserve === 'open'
          ? t`${reserve} cards, all face up.`
          : t`${reserve} cards, face down but for the top one.`,
        t`Only the top card plays.`,
        rules.reserve === 'open' && t`Touch a buried one to see which cards it can sit on.`,
        spacesRule(rules),
      ),
      cards: rules.reserve === 'open' ? ['4C', 'JH', '9S', '7D'] : [undefined, undefined, undefined, '7D'],
      overlapped: true,
    },
    {
      title: t`The stock`,
      text: sentences(turnTexts()[rules.turn], passesRule(rules.passes)),
      cards: [undefined, ...TURNED.slice(-rules.turn)],
      overlapped: rules.turn > 1,
    },
    {
      title: t`The score`,
      text: sentences(
        t`${POINTS.card} points for each card home, and ${POINTS.win} more for a win.`,
        rules.undo ? t`Each undo costs ${POINTS.undo}.` : t`There is no undo.`,
      ),
      cards: [],
    },
  ];
}
