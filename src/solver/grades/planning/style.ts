import { type Principle, principlesFor } from '../../../engine/principles.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Random } from '../../random.ts';
import { CERTAIN } from '../temperament.ts';

export const MOVES_AHEAD = { least: 2, most: 4 };

/** What a planner would give to gain each of these, or to be rid of it. */
export interface Worth {
  readonly reserveCard: number;
  readonly talonCard: number;
  readonly homeCard: number;
  readonly firstSpace: number;
  readonly furtherSpace: number;
  /** A place for the reserve's next card to go. */
  readonly seat: number;
  /** A base card with others on it, which holds up its whole suit. */
  readonly buriedBase: number;
}

/** What sets one planner apart. `words/principles.ts` puts its habits into words, and must change with them. */
export interface Style {
  /** The most card moves in a plan. Turns of the stock do not count. */
  readonly movesAhead: number;
  /** The chance of overlooking a move. */
  readonly blindness: number;
  readonly worth: Worth;
  readonly readsReserve: boolean;
  readonly splits: boolean;
  readonly takesBack: boolean;
}

// Set by trial on Superior's deals above 20,000,000, until about one in three was won.
const RESERVE_CARD = 100;
const USUAL = { homeCard: 35, heldSpace: 200, space: 60, seat: 50, buriedBase: 150 };
/** With endless passes a talon card can wait. With counted ones, it may not come round again. */
const TALON_CARD = { endless: 4, counted: 60 };
const MOST_BLINDNESS = { endless: (5 / 32) * CERTAIN, counted: (2 / 32) * CERTAIN };

/** A space that is worth less than a reserve card is given to the first that comes. */
const firstSpaceWorth = (principles: readonly Principle[]): number =>
  principles.includes('hold-space') ? USUAL.heldSpace : USUAL.space;

const habitsOf = (
  principles: readonly Principle[],
): Pick<Style, 'readsReserve' | 'splits' | 'takesBack'> => ({
  readsReserve: principles.includes('read-reserve'),
  splits: principles.includes('split'),
  takesBack: principles.includes('take-back'),
});

export function drawStyle(rules: Rules, random: Random): Style {
  const upToHalfOff = (usual: number): number => Math.floor(usual / 2) + random(usual + 1);
  const passes = rules.passes === Infinity ? 'endless' : 'counted';
  const principles = principlesFor(rules);
  return {
    movesAhead: MOVES_AHEAD.least + random(MOVES_AHEAD.most - MOVES_AHEAD.least + 1),
    blindness: random(MOST_BLINDNESS[passes]),
    worth: {
      reserveCard: RESERVE_CARD,
      talonCard: upToHalfOff(TALON_CARD[passes]),
      homeCard: upToHalfOff(USUAL.homeCard),
      firstSpace: upToHalfOff(firstSpaceWorth(principles)),
      furtherSpace: upToHalfOff(USUAL.space),
      seat: upToHalfOff(USUAL.seat),
      buriedBase: upToHalfOff(USUAL.buriedBase),
    },
    ...habitsOf(principles),
  };
}

/** One who has had some of the lessons of Superior's course. None is about base cards, so it gives them no thought. */
export const pupilsStyle = (lessons: readonly Principle[]): Style => ({
  movesAhead: lessons.includes('plan') ? MOVES_AHEAD.most : 1,
  blindness: 0,
  worth: {
    reserveCard: RESERVE_CARD,
    talonCard: TALON_CARD.endless,
    homeCard: USUAL.homeCard,
    firstSpace: firstSpaceWorth(lessons),
    furtherSpace: USUAL.space,
    seat: USUAL.seat,
    buriedBase: 0,
  },
  ...habitsOf(lessons),
});
