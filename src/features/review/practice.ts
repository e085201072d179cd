import type { Mistake } from '../../engine/appraisal.ts';
import type { Game } from '../../engine/game.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Route } from '../../play/navigation/routes.ts';
import type { Needs } from '../../play/play.ts';
import type { SolverClient } from '../../solver/client/solver-client.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { tellOfFault } from '../coach/index.ts';
import { puzzleOf, reviewedIn, rulingOn, startOf, taskOf } from './puzzle.ts';
import type { Puzzle } from './repository.ts';
import { Tries, type TriesNeeds } from './tries.ts';

const endedText = ({ score }: Game): string =>
  t`Your game ended with ${score.total} points. This is practice.`;

/** Plays on from a position of a review. From a mistake it is a puzzle, and each move is weighed until it is solved. */
export class Practice {
  readonly #tries: Tries;
  /** How many steps the game had when a move let the chance fall. An undo from there takes the puzzle up again. */
  #failedAt?: number;
  /** A game that was ended for the puzzle's sake. That is said after the task, as a notice of its own would hide it. */
  #justEnded?: Game;
  #weighing = new AbortController();

  constructor(
    private readonly needs: TriesNeeds & Needs<'navigation' | 'notices'>,
    private readonly solver: SolverClient,
    private readonly hint: () => void,
  ) {
    this.#tries = new Tries(needs);
    needs.table.listen((event) => {
      if (event.kind === 'opened') this.#takeUp();
      if (event.kind === 'played') this.#follow(event.actions[0] === 'u');
    });
    void this.#tries.ready.then(() => this.#takeUp());
  }

  begin({ game: reviewed, date }: Route<'review'>, game: Game): void {
    const hasEnded = this.#endIfOnTable(reviewed);
    this.#tries.begin(game, date);
    if (hasEnded) this.needs.notices.flash(endedText(reviewed));
  }

  setPuzzle({ game, date, shared, by }: Route<'review'>, mistake: Mistake): void {
    this.#justEnded = this.#endIfOnTable(game) ? game : undefined;
    this.#tryAfresh({ ...puzzleOf(game.record, mistake), date, shared, by });
  }

  /** A game is reviewed in progress only at a dead end, which is not worth setting aside. */
  #endIfOnTable(reviewed: Game): boolean {
    const { table } = this.needs;
    const isEnding = table.game === reviewed && table.live.isUnderWay;
    if (isEnding) table.play(['e']);
    return isEnding;
  }

  #tryAfresh(puzzle: Puzzle): void {
    this.#tries.begin(startOf(puzzle), puzzle.date, puzzle);
  }

  /** For a game that has come to the table, which may be a try that was left half way. */
  #takeUp(): void {
    const { notices, table } = this.needs;
    const { puzzle } = this.#tries;
    this.#weighing.abort();
    if (!puzzle || table.game.status !== 'playing') return notices.offer('puzzle');
    this.#pose(puzzle);
    if (table.game.steps.length > puzzle.step) void this.#weigh(puzzle);
  }

  #follow(isUndo: boolean): void {
    const { puzzle } = this.#tries;
    const { steps, status } = this.needs.table.game;
    this.#weighing.abort();
    if (!puzzle || status !== 'playing' || steps.length < puzzle.step) this.#leave();
    else if (steps.length < (this.#failedAt ?? 0)) this.#pose(puzzle);
    else if (!isUndo && !this.#failedAt) void this.#weigh(puzzle);
  }

  #pose(puzzle: Puzzle): void {
    const ended = this.#justEnded;
    this.#failedAt = this.#justEnded = undefined;
    this.#say(() => ({
      text: sentences(taskOf(puzzle), ended && endedText(ended)),
      choices: [{ label: t`Show me`, isAside: true, run: this.hint }],
    }));
  }

  #say(word: () => Notice): void {
    this.needs.notices.offer('puzzle', () => ({ ...word(), dismissed: () => this.#leave() }));
  }

  #leave(): void {
    this.#weighing.abort();
    this.#tries.closePuzzle();
    this.needs.notices.offer('puzzle');
  }

  async #weigh(puzzle: Puzzle): Promise<void> {
    const { notices, table } = this.needs;
    const { record, steps } = table.game;
    const { signal } = (this.#weighing = new AbortController());
    const weight = await this.solver
      .ask({ kind: 'weigh', record }, signal)
      .catch((error: unknown) => tellOfFault(error, notices));
    if (!weight || signal.aborted) return;
    const ruling = rulingOn(puzzle, table.game, weight);
    if (ruling?.kind === 'failed') {
      this.#failedAt = ruling.hasShownCard ? -1 : steps.length;
      notices.clear();
      this.#say(() => ({
        text: ruling.word(),
        choices: [{ label: t`Try again`, run: () => this.#tryAfresh(puzzle) }],
      }));
    } else if (ruling) {
      this.#leave();
      notices.show({
        text: sentences(ruling.word(), t`You can play on, as practice.`),
        choices: [{ label: t`Back to the review`, run: () => this.#backToReview(puzzle) }],
      });
    }
  }

  #backToReview(puzzle: Puzzle): void {
    const { date, shared, by, step: at } = puzzle;
    const game = reviewedIn(puzzle);
    this.needs.navigation.open({ name: 'review', game, date, shared, by, at, agreed: true, isSolved: true });
  }
}
