// The openings of a deal that teach a whole syllabus.
import type { Move } from '../../src/engine/actions.ts';
import { bestFit } from '../../src/engine/best-fit.ts';
import type { Card } from '../../src/engine/cards.ts';
import { applyMove, movesOf } from '../../src/engine/moves.ts';
import { type Position, positionKey } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { safeMove } from '../../src/engine/safe-cards.ts';
import { type Facts, factsOf, type Lesson, lessonIn } from '../../src/features/learning/lessons.ts';
import type { Syllabus } from './syllabus.ts';

export interface Opening {
  readonly steps: readonly { move: Move; lesson?: Lesson }[];
  readonly position: Position;
}

/** What a tap would play with no guide, and what can be dragged from home. */
function movesToAskFor(rules: Rules, position: Position): Move[] {
  const { reserve, tableau, waste, foundations } = position;
  const tapped = [...reserve.slice(-1), ...tableau.flat(), ...waste.slice(-1)].flatMap(
    (card) => bestFit(rules, position, card) ?? [],
  );
  const dragged = foundations
    .flatMap((pile) => pile.slice(-1))
    .flatMap((card) => movesOf(rules, position, card));
  return [...new Set([...tapped, ...dragged]), 'd'];
}

/** A move that gains nothing by itself is asked for only if the next shows what it was for. */
function payoffOf({ card, onto, under }: Facts, lesson?: Lesson): ((next: Facts) => boolean) | undefined {
  const seats = (seat: Card | undefined, next: Facts): boolean =>
    next.onto === seat && !next.isHome && (next.from === 'reserve' || next.from === 'waste');
  if (lesson === 'backFromHome') return (next) => seats(card, next);
  if (lesson !== 'partPile') return undefined;
  return (next) => (next.card === under && next.isHome) || (!onto && seats(under, next));
}

/** Only a lesson may be a move from home, or one between piles that leaves no space. */
const isIdle = ({ from, isHome, under }: Facts): boolean =>
  from.startsWith('foundation') || (from.startsWith('tableau') && !isHome && !!under);

export function* openingsOf(
  rules: Rules,
  syllabus: Syllabus,
  opening: Opening,
  payoff?: (next: Facts) => boolean,
  met = new Set<string>(),
): Generator<Opening, void, void> {
  const { steps, position } = opening;
  const left = syllabus.lessons.filter((lesson) => !steps.some((step) => step.lesson === lesson));
  const key = [positionKey(position, rules.passes), steps.length, !payoff, ...left].join();
  if (met.has(key)) return;
  met.add(key);
  if (left.length === 0 && !payoff) return yield opening;
  const due = left.filter((lesson) => !syllabus.needs[lesson]?.some((need) => left.includes(need)));
  const early = left.filter((lesson) => syllabus.neverEarly.includes(lesson));
  const mayBePlain = steps.length > 0 && steps.filter((step) => !step.lesson).length < syllabus.mostPlain;
  for (const move of movesToAskFor(rules, position)) {
    const [lesson, facts] = [lessonIn(position, move, due), move !== 'd' && factsOf(position, move)];
    if (payoff && !(facts && payoff(facts))) continue;
    if (!lesson && (!mayBePlain || (facts && isIdle(facts)))) continue;
    if (
      lessonIn(
        position,
        move,
        early.filter((other) => other !== lesson),
      )
    )
      continue;
    // The first prompt plays a card, and no two running turn the stock.
    if (move === 'd' && (steps.at(-1)?.move ?? 'd') === 'd') continue;
    const next = { steps: [...steps, { move, lesson }], position: applyMove(rules, position, move) };
    // A card that went home by itself would take the player off the guide's way.
    if (safeMove(rules, next.position, [])) continue;
    yield* openingsOf(rules, syllabus, next, facts ? payoffOf(facts, lesson) : undefined, met);
  }
}
