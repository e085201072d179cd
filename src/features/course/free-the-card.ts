import { goesHome, movedCard } from '../../engine/actions.ts';
import type { Card } from '../../engine/cards.ts';
import { answerOf, type CoursePosition } from '../../engine/course-positions.ts';
import { Game } from '../../engine/game.ts';
import { applyLine } from '../../engine/moves.ts';
import { parseRecord } from '../../engine/notation.ts';
import { laidOpen, seenIn } from '../../engine/seen.ts';
import type { Setback, Way } from '../../engine/way.ts';
import type { SolverClient } from '../../solver/client/solver-client.ts';
import { cardName } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { hindranceText } from '../../words/mistakes.ts';
import { sentences } from '../../words/prose.ts';
import type { Exercise, Help, Outcome } from './exercise.ts';

/** A loss that takes longer than this to prove is none that the player could have seen. */
const PROOF_MS = 300;

function setbackText({ key, hindrance }: Setback): string {
  const isCoveredOnItsWay = hindrance === 'covered' && goesHome(key.move);
  return isCoveredOnItsWay
    ? t`Now the ${cardName(movedCard(key.move))} cannot go home.`
    : hindranceText(key, hindrance);
}

/** A position of a course. Any play that frees its card is right, unless that is proved to lose the game. */
export class FreeTheCard implements Exercise {
  readonly #card: Card;
  /** How many cards the reserve has once that one is out. */
  readonly #left: number;
  readonly #since: number;
  readonly #hidesNothing: boolean;

  constructor(
    private readonly position: CoursePosition,
    private readonly solver: SolverClient,
    readonly solved: Exercise['solved'] = () => undefined,
  ) {
    const game = this.start();
    const { rules, position: start, steps } = game;
    this.#hidesNothing = laidOpen(seenIn(game).position) !== undefined;
    this.#left = applyLine(rules, start, answerOf(position))?.reserve.length ?? 0;
    this.#card = start.reserve[this.#left];
    this.#since = steps.length;
  }

  get task(): string {
    return t`Get the ${cardName(this.#card)} out of the reserve.`;
  }

  start(): Game {
    return Game.replay(parseRecord(this.position.record));
  }

  async judge(game: Game, stop: AbortSignal): Promise<Outcome | undefined> {
    const card = cardName(this.#card);
    if (game.position.reserve.length <= this.#left)
      return (await this.#isLost(game, stop))
        ? {
            kind: 'wrong',
            text: t`The ${card} is out, but this way the game cannot be won. There is a better one.`,
          }
        : { kind: 'solved', text: t`The ${card} is out of the reserve.` };
    const way = await this.#wayIn(game, stop);
    if (way?.kind !== 'shut') return undefined;
    const text = sentences(way.setback && setbackText(way.setback), t`The ${card} is stuck for good.`);
    return { kind: 'wrong', text, sequel: way.sequel };
  }

  async help(game: Game, stop: AbortSignal): Promise<Help | undefined> {
    const way = await this.#wayIn(game, stop);
    return way?.kind === 'open' ? way : undefined;
  }

  #wayIn({ record }: Game, stop: AbortSignal): Promise<Way | undefined> {
    return this.solver.ask({ kind: 'way', record, left: this.#left, since: this.#since }, stop);
  }

  /** Only where the player could see every card. */
  async #isLost({ rules, position }: Game, stop: AbortSignal): Promise<boolean> {
    if (!this.#hidesNothing) return false;
    const solution = await this.solver.ask({ kind: 'solve', rules: rules.id, position, ms: PROOF_MS }, stop);
    return solution?.verdict === 'unwinnable';
  }
}
