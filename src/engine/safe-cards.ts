// The cards that go home by themselves, for a player who has asked for that.
import { type CardMove, goesHome, isCardMove, type Move, movedCard } from './actions.ts';
import { type Card, PACK, rankOf, stepsAbove, suitIndex } from './cards.ts';
import type { Game } from './game.ts';
import { sitsOn } from './moves.ts';
import { isFoundation, pileHolding, type Position } from './position.ts';
import { faceUpInReserve, type Rules, turnIn } from './rules.ts';
import { homeward } from './shortcuts.ts';

/**
 * Whether a card is of no use on the tableau: each card that could sit on it is home, or can go home now and is
 * itself of no use. The last rank sits on a base card, so that is of use almost to the end. The proof is in solver/board/board.ts.
 */
export function isSpare(rules: Rules, position: Position, card: Card): boolean {
  const { base, foundations } = position;
  return PACK.filter((other) => sitsOn(rules, base, other, card)).every((sitter) => {
    const wait = stepsAbove(rankOf(sitter), base) - foundations[suitIndex(sitter)].length;
    return wait < 0 || (wait === 0 && rankOf(card) !== base && isSpare(rules, position, sitter));
  });
}

/** The next card to send home automatically, leaving alone the cards in `keep`. It never turns a win into a loss. */
export function safeMove(rules: Rules, position: Position, keep: readonly Card[]): CardMove | undefined {
  const { reserve, tableau, waste } = position;
  // Where cards come back from the foundations, any card may be needed, so one goes only if it can come straight back.
  // Where three are turned, taking a waste card changes which cards come up on the next pass.
  const piles = rules.backFromFoundation
    ? tableau.filter((pile) => pile.length > 1 || rules.spaces === 'free')
    : [
        faceUpInReserve(rules, reserve.length) > 0 ? reserve : [],
        ...tableau,
        turnIn(rules, position.pass) === 1 ? waste : [],
      ];
  const card = homeward(rules, position, piles)
    .map(movedCard)
    .find((candidate) => !keep.includes(candidate) && isSpare(rules, position, candidate));
  return card && `${card}a`;
}

/** The cards that are out after a move, having been taken from a foundation. Only the player sends those back. */
export function takenBackAfter(taken: readonly Card[], before: Position, move: Move): readonly Card[] {
  if (!isCardMove(move)) return taken;
  const card = movedCard(move);
  if (goesHome(move)) return taken.filter((other) => other !== card);
  return isFoundation(pileHolding(before, card)) ? [...taken, card] : taken;
}

export function takenBackIn({ rules, steps }: Pick<Game, 'rules' | 'steps'>): readonly Card[] {
  if (!rules.backFromFoundation) return [];
  return steps.reduce<readonly Card[]>(
    (taken, { before, moves }) => takenBackAfter(taken, before, moves[0]),
    [],
  );
}

const nextSafeCard = (game: Game): CardMove | undefined =>
  safeMove(game.rules, game.position, takenBackIn(game));

/** The safe cards that follow a move. Each is looked for once the game has played the one before it. */
export function* safeCardsIn(game: Game): Generator<CardMove> {
  for (let safe = nextSafeCard(game); safe && !game.refusal(safe); safe = nextSafeCard(game)) yield safe;
}
