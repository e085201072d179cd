import type { Move } from './actions.ts';
import { type Card, PACK } from './cards.ts';
import { Game, type Status } from './game.ts';
import type { Pile, Position } from './position.ts';
import { roomAfter } from './room.ts';
import { faceUpInReserve, type Rules } from './rules.ts';
import { takenBackIn } from './safe-cards.ts';

/** Cards in order, the top one last, with `null` for each that has never lain face up. */
export type SeenPile = readonly (Card | null)[];

/**
 * A position as a player with a perfect memory knows it. The waste hides a card only while it is being turned up.
 * The tableau hides none: while a blind reserve is filling a space, the space is open and its card is still in the reserve.
 */
export interface SeenPosition extends Omit<Position, 'reserve' | 'stock' | 'waste'> {
  readonly reserve: SeenPile;
  readonly waste: SeenPile;
  readonly stock: SeenPile;
}

/** A position, with all else that decides what a move from it brings about. */
export interface Table {
  readonly rules: Rules;
  readonly position: SeenPosition;
  /** The cards that are out, having been taken from a foundation. */
  readonly takenBack: readonly Card[];
  /** Whether safe cards go home by themselves. */
  readonly safeCards: boolean;
}

/** All that a game has shown. It has no deal number, and so no way to an unseen card. */
export interface Seen extends Table {
  readonly status: Status;
  /** How many more moves the record can take. */
  readonly room: number;
  /** How things stood after the last action that showed a new card or was an undo; failing those, at the deal. */
  readonly landmark: Pick<Table, 'position' | 'takenBack'>;
  /** The way from the landmark to the position. */
  readonly movesSince: readonly Move[];
}

/** The whole position, if nothing in it is hidden. A last unseen card is not, as it follows from all the others. */
export function laidOpen(position: SeenPosition): Position | undefined {
  const { reserve, stock, waste, tableau, foundations } = position;
  const seen = new Set([reserve, stock, waste, ...tableau, ...foundations].flat());
  const [last, another] = PACK.filter((card) => !seen.has(card));
  const fill = (pile: SeenPile): Pile => pile.map((card) => card ?? last);
  return another
    ? undefined
    : { ...position, reserve: fill(reserve), stock: fill(stock), waste: fill(waste) };
}

/** The cards that show where they first can: in the reserve, in the waste's fan, and in a space that was filled. */
export function showing(rules: Rules, { reserve, waste, fan, tableau }: Position): Card[] {
  return [
    ...reserve.slice(reserve.length - faceUpInReserve(rules, reserve.length)),
    ...waste.slice(waste.length - fan),
    ...(rules.reserve === 'blind' ? tableau.flatMap((pile) => pile.slice(0, 1)) : []),
  ];
}

export function masked(position: Position, seen: ReadonlySet<Card>): SeenPosition {
  const mask = (pile: Pile): SeenPile => pile.map((card) => (seen.has(card) ? card : null));
  const { reserve, stock, waste } = position;
  return { ...position, reserve: mask(reserve), stock: mask(stock), waste: mask(waste) };
}

export function seenIn({ rules, record, status }: Game, safeCards = false): Seen {
  const game = Game.replay({ ...record, actions: [] });
  const cards = new Set(showing(rules, game.position));
  let [landmark, stepsBefore] = [game.position, 0];
  let movesSince: Move[] = [];
  for (const action of record.actions) {
    const known = cards.size;
    game.play(action);
    for (const card of showing(rules, game.position)) cards.add(card);
    if (action === 'u' || cards.size > known)
      [landmark, stepsBefore, movesSince] = [game.position, game.steps.length, []];
    else if (action !== 'e') movesSince.push(action);
  }
  return {
    rules,
    status,
    room: roomAfter(record.actions.length),
    position: masked(game.position, cards),
    takenBack: takenBackIn(game),
    landmark: {
      position: masked(landmark, cards),
      takenBack: takenBackIn({ rules, steps: game.steps.slice(0, stepsBefore) }),
    },
    movesSince,
    safeCards,
  };
}
