// Every description of a rule set is made here from its data, so the help cannot disagree with the game.
import type { Card } from '../engine/cards.ts';
import { wordsOf } from '../engine/mixes.ts';
import { faceUpInReserve, type Layout, RULES, type Rules } from '../engine/rules.ts';
import { POINTS } from '../engine/score.ts';
import { t } from './language.ts';
import { capitalised, listed, sentences, withFullStop } from './prose.ts';
import { phraseOf } from './rule-names.ts';

const builds = (piles: number): Record<Rules['build'], { long: string; example: Card[] }> => ({
  alternate: {
    long: t`The ${piles} piles build down in alternating colours.`,
    example: ['2S', 'AH', 'KC', 'QD'],
  },
  suit: {
    long: t`The ${piles} piles build down in suit.`,
    example: ['6H', '5H', '4H', '3H'],
  },
  any: {
    long: t`The ${piles} piles build down in any suit.`,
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
const RESERVE: Card[] = ['4C', 'JH', '9S', '7D'];
const TURNED: Card[] = ['8C', 'JD', '5S'];

const bases = (): Record<Layout['base'], { long: string; short?: string; example: Card[] }> => ({
  dealt: {
    long: t`The first card dealt there sets the base rank, from which all four start.`,
    example: ['QD', 'KD', 'AD', '2D'],
  },
  A: {
    long: t`The four aces start the foundations.`,
    short: t`aces start home`,
    example: ['AD', '2D', '3D', '4D'],
  },
  2: {
    long: t`The four twos start the foundations.`,
    short: t`twos start home`,
    example: ['2D', '3D', '4D', '5D'],
  },
});

/** A list of what sets a rule set apart: how the stock is turned, and whatever else is not as in Medium. */
export function summarise(rules: Rules): string {
  const { layout, pileLimit, reserve, runs, turnShrinks } = rules;
  const { turn, passes, ...others } = wordsOf(rules);
  const usual = Object.values(wordsOf(RULES.medium));
  const unusual = Object.values(others).filter((word) => !usual.includes(word));
  const piles =
    pileLimit < Infinity
      ? t`${layout.piles} piles of up to ${pileLimit} cards`
      : layout.piles !== RULES.medium.layout.piles && t`${layout.piles} piles`;
  return capitalised(
    listed([
      piles,
      phraseOf(turn),
      turnShrinks && t`then one fewer each pass`,
      ...[passes, ...unusual].map((word) => phraseOf(word)),
      runs === 'top' && t`top card only`,
      reserve === 'blind' && t`face-down reserve`,
      bases()[layout.base].short,
    ]),
  );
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

function foundationsLesson({ layout, backFromFoundation }: Rules): Lesson {
  const base = bases()[layout.base];
  return {
    title: t`The foundations`,
    text: sentences(
      t`Bring all 52 cards home.`,
      base.long,
      layout.base === 'A'
        ? t`They build up in suit to the king.`
        : t`They build up in suit, the ace following the king.`,
      backFromFoundation ? t`A top card may come back to the tableau.` : t`Cards there stay there.`,
    ),
    cards: base.example,
  };
}

function tableauLesson({ layout, build, runs, pileLimit }: Rules): Lesson {
  const { long, example } = builds(layout.piles)[build];
  return {
    title: t`The tableau`,
    text: sentences(
      long,
      layout.base !== 'A' && t`A king goes on an ace.`,
      pileLimit < Infinity && withFullStop(t`A pile holds at most ${pileLimit} cards`),
      runTexts()[runs],
    ),
    cards: example.slice(0, pileLimit),
    overlapped: true,
  };
}

function reserveLesson(rules: Rules): Lesson {
  const { reserve } = rules.layout;
  const shown = faceUpInReserve(rules, RESERVE.length);
  const texts = {
    open: [
      t`${reserve} cards, all face up.`,
      t`Only the top card plays.`,
      t`Touch a buried one to see which cards it can sit on.`,
      spacesRule(rules),
    ],
    closed: [
      t`${reserve} cards, face down but for the top one.`,
      t`Only the top card plays.`,
      spacesRule(rules),
    ],
    blind: [
      t`${reserve} cards, all face down.`,
      t`They fill any space at once, and only the last is turned up and plays. When the reserve is gone, a space takes only the top card of the waste.`,
    ],
  };
  return {
    title: t`The reserve`,
    text: sentences(...texts[rules.reserve]),
    cards: RESERVE.map((card, index) => (index >= RESERVE.length - shown ? card : undefined)),
    overlapped: true,
  };
}

export function lessons(rules: Rules): Lesson[] {
  return [
    foundationsLesson(rules),
    tableauLesson(rules),
    reserveLesson(rules),
    {
      title: t`The stock`,
      text: sentences(
        turnTexts()[rules.turn],
        passesRule(rules.passes),
        rules.turnShrinks && t`Each pass turns one card fewer than the last.`,
      ),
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
