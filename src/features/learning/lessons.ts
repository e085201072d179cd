// The rules that a guide can teach, and which moves show each.
import { type CardMove, destination, goesHome, type Move, movedCard } from '../../engine/actions.ts';
import { type Card, rankOf } from '../../engine/cards.ts';
import {
  cardsIn,
  isFoundation,
  isTableau,
  pileHolding,
  type PileId,
  type Position,
} from '../../engine/position.ts';

/** A card move, as a lesson sees it. */
export interface Facts {
  readonly card: Card;
  readonly from: PileId;
  readonly isHome: boolean;
  /** The card that it lands on, and the one that it lay on. */
  readonly onto?: Card;
  readonly under?: Card;
  /** How many cards move. */
  readonly count: number;
}

export function factsOf(position: Position, move: CardMove): Facts {
  const card = movedCard(move);
  const from = pileHolding(position, card);
  const pile = cardsIn(position, from);
  const index = pile.indexOf(card);
  const onto = cardsIn(position, destination(move)).at(-1);
  return { card, from, isHome: goesHome(move), onto, under: pile[index - 1], count: pile.length - index };
}

const builds = ({ isHome, onto }: Facts): boolean => !isHome && !!onto;
const leavesSpace = ({ from, under }: Facts): boolean => isTableau(from) && !under;

const SHOWS = {
  base: ({ isHome, onto }) => isHome && !onto,
  home: ({ isHome, onto }) => isHome && !!onto,
  build: (facts) => builds(facts) && facts.count === 1 && rankOf(facts.card) !== 'K',
  corner: ({ card, isHome, onto }) => !!onto && rankOf(card) === (isHome ? 'A' : 'K'),
  wholePile: (facts) => leavesSpace(facts) && facts.count > 1,
  reserve: ({ from }) => from === 'reserve',
  waste: ({ from }) => from === 'waste',
  openReserve: ({ from, isHome, onto }) => from === 'reserve' && (isHome || !!onto),
  freeSpace: leavesSpace,
  intoSpace: ({ from, isHome, onto }) => from === 'reserve' && !isHome && !onto,
  partPile: ({ under, count }) => !!under && count > 1,
  backFromHome: (facts) => builds(facts) && isFoundation(facts.from),
} satisfies Record<string, (facts: Facts) => boolean>;

export type CardLesson = keyof typeof SHOWS;
export type Lesson = CardLesson | 'stock';

/** The first of some lessons that a move shows. */
export function lessonIn(position: Position, move: Move, lessons: readonly Lesson[]): Lesson | undefined {
  if (move === 'd') return lessons.find((lesson) => lesson === 'stock');
  const facts = factsOf(position, move);
  return lessons.find((lesson) => lesson !== 'stock' && SHOWS[lesson](facts));
}
