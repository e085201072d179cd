import type { CardMove, Move } from '../../engine/actions.ts';
import type { Purpose, Reason } from '../../engine/advice.ts';
import type { Rules } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import { GROUND, IN_RESERVE, IN_TALON, TOP } from '../board.ts';
import { NONE } from '../puzzle.ts';
import type { Plan } from './plan.ts';
import { StepList } from './step-list.ts';
import { cardOf, DRAW, hasShift, placeOf, shiftOf, targetOf, TO_HOME, withoutShift } from './step.ts';
import { Table, TALON, TALON_SIZE, WASTE_SIZE } from './table.ts';

export interface ExplainedMove {
  readonly move: Move;
  readonly reason: Reason;
}

/** A later step, and the card that it lands on. */
interface Landing {
  readonly step: number;
  readonly onto: number;
}

const ontoOf = (table: Table, step: number): number =>
  cardOf(step) === DRAW || targetOf(step) === TO_HOME ? NONE : table.bytes[TOP + targetOf(step)];

/** The turns that take the waste from one size to another. */
function turnsBetween({ turn }: Rules, talonSize: number, from: number, to: number): number {
  let turns = 0;
  for (let waste = from; waste !== to; turns++)
    waste = waste === talonSize ? 0 : Math.min(talonSize, waste + turn);
  return turns;
}

/** Whether turning alone can bring a talon card to the top of the waste. */
function isInReach({ bytes, rules }: Table, card: number): boolean {
  const place = bytes.indexOf(card, TALON) - TALON + 1;
  const ahead = place - bytes[WASTE_SIZE];
  return place === bytes[TALON_SIZE] || place % rules.turn === 0 || (ahead >= 0 && ahead % rules.turn === 0);
}

/** What a step is for, as told by the first later step that needs it. */
function purposeOf(table: Table, step: number, later: readonly Landing[]): Purpose {
  const { bytes, rules, reserveTop } = table;
  const { names } = table.puzzle;
  const card = cardOf(step);
  const under = bytes[card];
  const goesHome = targetOf(step) === TO_HOME;
  if (goesHome && new StepList(table).safeCard() === card) return { code: 'safe' };
  if (under === IN_RESERVE) return { code: 'reserve' };
  if (under === GROUND) {
    const isRefilled = reserveTop !== NONE && rules.spaces === 'filled';
    return isRefilled ? { code: 'refill', opens: names[reserveTop] } : { code: 'space' };
  }
  for (const { step: next, onto } of later) {
    const other = cardOf(next);
    if (other === DRAW) break;
    if (under < GROUND && (other === under || onto === under))
      return { code: 'uncover', opens: names[under] };
    if (!goesHome && onto === card) return { code: 'seat', opens: names[other] };
    if (goesHome && other === card + 4 && targetOf(next) === TO_HOME)
      return { code: 'follow', opens: names[other] };
    if (under === IN_TALON && next === later[0].step && bytes[other] === IN_TALON && !isInReach(table, other))
      return { code: 'bring-up', opens: names[other] };
  }
  if (under < GROUND) return { code: 'uncover', opens: names[under] };
  return { code: goesHome ? 'home' : 'build' };
}

/** A plan as the moves of the real game, each with its reason. */
export function explain(rules: Rules, position: SeenPosition, plan: Omit<Plan, 'worth'>): ExplainedMove[] {
  const table = new Table(rules, position);
  const start = table.words.slice();
  const { names } = table.puzzle;
  const landings = plan.steps
    .flatMap((step) => (hasShift(step) ? [shiftOf(step), withoutShift(step)] : [step]))
    .map((step): Landing => {
      const onto = ontoOf(table, step);
      table.play(step);
      return { step, onto };
    });
  table.load(start);

  const moves: ExplainedMove[] = [];
  let waste = position.waste.length;
  landings.forEach(({ step, onto }, index) => {
    const place = placeOf(step);
    const allTurns = place > 0 ? turnsBetween(rules, table.bytes[TALON_SIZE], waste, place) : 0;
    if (cardOf(step) === DRAW) {
      for (let turns = allTurns; turns > 0; turns--)
        moves.push({ move: 'd', reason: { code: 'draw', turns } });
      return;
    }
    const play = `${names[cardOf(step)]}${'1234f'[targetOf(step)]}` as CardMove;
    const purpose = purposeOf(table, step, landings.slice(index + 1));
    const isNoGamble = plan.outlook === 'gamble' && purpose.code === 'safe';
    const outlook = isNoGamble ? 'open' : plan.outlook;
    for (let turns = allTurns; turns >= 0; turns--) {
      const reason: Reason = { code: 'play', play, turns, onto: names.at(onto), purpose, outlook };
      moves.push({ move: turns > 0 ? 'd' : play, reason });
    }
    if (place > 0) waste = place - 1;
    table.play(step);
  });
  return moves;
}
