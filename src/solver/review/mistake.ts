// Works out what a mistake cost, and what would have been better.
import { byHand, isCardMove } from '../../engine/actions.ts';
import type { Play, PlayReason } from '../../engine/advice.ts';
import type { Doubt, Hindrance, Mistake } from '../../engine/appraisal.ts';
import type { Decision } from '../../engine/decisions.ts';
import type { GameRecord } from '../../engine/notation.ts';
import type { Adviser } from '../adviser/adviser.ts';
import { Catchup, costOf } from './cost.ts';
import { gameUpTo, HintedPlay } from './hinted.ts';
import { principleOf } from './principle.ts';

/**
 * In card moves: how much of a line is shown, and how far its key move is sought. Where the mistake is proved, so that
 * there must be one, it is sought further.
 */
const LINE = { shown: 8, searched: 12, searchedIfProved: 60 };

type Account = Omit<Mistake, 'step' | 'from' | 'to'>;

function* sequelOf(
  adviser: Adviser,
  record: GameRecord,
  { at }: Decision,
  cardMoves: number,
): Generator<void, Mistake['sequel']> {
  const play = new HintedPlay(adviser, gameUpTo(record, at + 1));
  while (play.cardMoves < cardMoves) if (!(yield* play.next())) break;
  return play.line;
}

/** Undefined if the move did no harm: Hint has no card move to offer, or would have made this one a little later. */
export function* accountOf(
  adviser: Adviser,
  record: GameRecord,
  decision: Decision,
  isProved: boolean,
): Generator<void, Account | undefined> {
  const { at, before } = decision;
  const better = new HintedPlay(adviser, gameUpTo(record, at));
  const { rules, position } = better.game;
  const catchup = new Catchup(rules, gameUpTo(record, at + 1).position);
  const plays: PlayReason[] = [];
  let first: Pick<Doubt, 'reason' | 'turnsFirst'> | undefined;
  let shown: number | undefined;
  let key: Play | undefined;
  let hindrance: Hindrance | undefined;
  while (!shown || (!key && plays.length < (isProved ? LINE.searchedIfProved : LINE.searched))) {
    const next = yield* better.next();
    if (!next) break;
    const play = next.reason;
    first ??= next;
    plays.push(play);
    if (!key && (hindrance = catchup.tryNext(play, better.game.position.pass)))
      key = { move: play.move, onto: play.onto };
    const isShown = better.game.position.reserve.length < before.reserve.length || plays.length >= LINE.shown;
    if (isShown) shown ??= better.line.length;
    const isPlayedAnyway = plays.some(({ move }) => move === byHand(decision.move));
    if (isPlayedAnyway && !isProved && (plays.length === 1 || (isShown && !key))) return undefined;
  }
  if (!first) return undefined;

  const line = key ? better.line : better.line.slice(0, shown);
  const cost = costOf(rules, position, decision, hindrance);
  const sequel = yield* sequelOf(
    adviser,
    record,
    decision,
    Math.max(LINE.shown, line.filter(isCardMove).length),
  );
  const principle = principleOf(rules, decision, { first: first.reason, key, hindrance });
  return { at, ...first, line, key, cost, sequel, principle };
}
