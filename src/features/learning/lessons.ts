// What the first game says about a move. Each prompt is made from the position and the move, so it cannot be false.
import { type CardMove, destination, goesHome, type Move, movedCard } from '../../engine/actions.ts';
import { type Card, rankOf } from '../../engine/cards.ts';
import type { Step } from '../../engine/game.ts';
import { cardsIn, isTableau, pileHolding, type Position } from '../../engine/position.ts';
import { tapOrClick } from '../../play/device/pointer.ts';
import { anyOfRank, cardName } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';

/** A card move, as a lesson sees it. */
interface Facts {
  readonly card: Card;
  readonly isHome: boolean;
  /** The card that it lands on. */
  readonly onto?: Card;
  readonly isFromReserve: boolean;
  readonly isWholePile: boolean;
  readonly position: Position;
}

/** Each lesson's words, if the move shows it. A move teaches the first that has not been taught. */
const CARD_LESSONS = {
  base: ({ card, isHome, onto }) =>
    isHome && !onto && t`In this deal, each suit at home starts from ${anyOfRank(rankOf(card))}.`,
  corner: ({ card, isHome, onto }) =>
    !!onto &&
    rankOf(card) === (isHome ? 'A' : 'K') &&
    (isHome
      ? t`Ranks turn the corner: at home, the ace follows the king.`
      : t`Ranks turn the corner: on a pile, a king goes on an ace.`),
  wholePile: ({ isWholePile, position }) =>
    isWholePile &&
    (position.reserve.length > 0
      ? t`A whole pile can move onto another, and the reserve fills the space.`
      : t`A whole pile can move onto another.`),
  build: ({ isHome, onto }) => !isHome && !!onto && t`Piles build down, red on black and black on red.`,
  reserve: ({ isFromReserve }) =>
    isFromReserve && t`The reserve is the pile to clear. Play its top card whenever you can.`,
  home: ({ isHome, onto }) => isHome && !!onto && t`At home, on the foundations, each suit builds up.`,
} satisfies Record<string, (facts: Facts) => string | false>;

const stockLessons = (): Record<'stock' | 'again', string> => ({
  stock: tapOrClick(
    t`Tap the stock to turn three cards. Only the top one can be played.`,
    t`Click the stock to turn three cards. Only the top one can be played.`,
  ),
  again: tapOrClick(
    t`The stock is empty. Tap it to turn the cards over, as often as you like.`,
    t`The stock is empty. Click it to turn the cards over, as often as you like.`,
  ),
});

export type Lesson = keyof typeof CARD_LESSONS | 'stock' | 'again';

export interface Prompt {
  readonly text: string;
  readonly lesson?: Lesson;
}

function factsOf(position: Position, move: CardMove): Facts {
  const [card, isHome] = [movedCard(move), goesHome(move)];
  const from = pileHolding(position, card);
  const pile = cardsIn(position, from);
  return {
    card,
    isHome,
    onto: cardsIn(position, destination(move)).at(-1),
    isFromReserve: from === 'reserve',
    isWholePile: !isHome && isTableau(from) && pile.length > 1 && pile[0] === card,
    position,
  };
}

/** How to play a move, with what it shows if that is not among the lessons `taught`. */
export function promptFor(position: Position, move: Move, taught: ReadonlySet<Lesson>): Prompt {
  if (move === 'd') {
    const lesson = position.stock.length >= 3 ? 'stock' : position.stock.length === 0 && 'again';
    return lesson && !taught.has(lesson)
      ? { lesson, text: stockLessons()[lesson] }
      : { text: tapOrClick(t`Tap the stock.`, t`Click the stock.`) };
  }
  const facts = factsOf(position, move);
  const instruction = tapOrClick(t`Tap the ${cardName(facts.card)}.`, t`Click the ${cardName(facts.card)}.`);
  for (const lesson of Object.keys(CARD_LESSONS) as (keyof typeof CARD_LESSONS)[]) {
    const text = !taught.has(lesson) && CARD_LESSONS[lesson](facts);
    if (text) return { lesson, text: sentences(text, instruction) };
  }
  return { text: instruction };
}

/** The lessons that a game's moves have shown. An undo takes a lesson back, and a reload loses none. */
export function taughtBy(steps: readonly Step[]): Set<Lesson> {
  const taught = new Set<Lesson>();
  for (const { before, moves } of steps) {
    const { lesson } = promptFor(before, moves[0], taught);
    if (lesson) taught.add(lesson);
  }
  return taught;
}
