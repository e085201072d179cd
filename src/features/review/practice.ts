import { byHand, isCardMove } from '../../engine/actions.ts';
import { isTellingFall, type Mistake } from '../../engine/appraisal.ts';
import { decisionsIn } from '../../engine/decisions.ts';
import { Game } from '../../engine/game.ts';
import { nextRules } from '../../play/dealing/leaving.ts';
import { LiveGame } from '../../play/game/live-game.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Route } from '../../play/navigation/routes.ts';
import type { Needs } from '../../play/play.ts';
import type { SolverClient } from '../../solver/client/solver-client.ts';
import { roughPercent } from '../../words/advice.ts';
import { t } from '../../words/language.ts';
import { moveByCards } from '../../words/moves.ts';
import { tellOfFault } from '../coach/index.ts';

interface Puzzle {
  readonly review: Route<'review'>;
  readonly mistake: Mistake;
  readonly live: LiveGame;
  /** How many steps the game had when a move let the chance fall. An undo from there takes the puzzle up again. */
  failedAt?: number;
}

/** Plays on from a position of a review. From a mistake it is a puzzle, and each move is weighed until it is solved. */
export class Practice {
  #puzzle?: Puzzle;
  #weighing = new AbortController();

  constructor(
    private readonly needs: Needs<
      'games' | 'navigation' | 'notices' | 'preferences' | 'session' | 'store' | 'table'
    >,
    private readonly solver: SolverClient,
    private readonly hint: () => void,
  ) {
    const { table } = needs;
    table.listen((event) => {
      const puzzle = this.#puzzle;
      if (event.kind === 'refused' || !puzzle) return;
      this.#weighing.abort();
      const { steps, status } = table.game;
      if (puzzle.live !== table.live || status !== 'playing' || steps.length < puzzle.mistake.step)
        return this.#leave();
      if (steps.length < (puzzle.failedAt ?? 0)) this.#pose(puzzle);
      else if (event.kind === 'played' && event.actions[0] !== 'u' && !puzzle.failedAt)
        void this.#weigh(puzzle);
    });
  }

  begin({ game: reviewed, date }: Route<'review'>, game: Game): LiveGame {
    const { notices, preferences, session, table } = this.needs;
    preferences.change({ rules: nextRules(this.needs) });
    // A game is reviewed in progress only at a dead end, which is not worth setting aside.
    const isEnding = table.game === reviewed && table.live.isUnderWay;
    if (isEnding) table.play(['e']);
    const live = LiveGame.begin(game, 'practice', date);
    session.switchTo(live);
    if (isEnding) notices.flash(t`Your game ended with ${reviewed.score.total} points. This is practice.`);
    return live;
  }

  /** The record is kept as far as the mistake with its undos, so that the same cards have been seen. */
  setPuzzle(review: Route<'review'>, mistake: Mistake): void {
    const { record } = review.game;
    const live = this.begin(review, Game.replay({ ...record, actions: record.actions.slice(0, mistake.at) }));
    this.#pose({ review, mistake, live });
  }

  #pose(puzzle: Puzzle): void {
    const {
      before,
      moves: [wrong],
    } = puzzle.review.game.steps[puzzle.mistake.step];
    this.#puzzle = { ...puzzle, failedAt: undefined };
    this.#say(() => ({
      text:
        wrong === 'd'
          ? t`Find something better than turning the stock.`
          : t`Find something better than the ${moveByCards(before, wrong)}.`,
      choices: [{ label: t`Show me`, isAside: true, run: this.hint }],
    }));
  }

  #say(word: () => Notice): void {
    this.needs.notices.offer('puzzle', () => ({ ...word(), dismissed: () => this.#leave() }));
  }

  #leave(): void {
    this.#puzzle = undefined;
    this.needs.notices.offer('puzzle');
  }

  async #weigh(puzzle: Puzzle): Promise<void> {
    const { navigation, notices, table } = this.needs;
    const { record, steps } = table.game;
    const { signal } = (this.#weighing = new AbortController());
    const chance = await this.solver
      .ask({ kind: 'weigh', record }, signal)
      .catch((error: unknown) => tellOfFault(error, notices));
    if (chance === undefined || puzzle !== this.#puzzle) return;
    const { from, line, step } = puzzle.mistake;
    const answer = line.find(isCardMove);
    const hasAnswered = steps.slice(step).some(({ moves }) => moves.some((move) => byHand(move) === answer));
    const hasShownCard = decisionsIn(record)
      .decisions.slice(step)
      .some(({ shown }) => shown.length > 0);
    if (isTellingFall(from, chance)) {
      // An undo would not take back a card that has shown, and with it the same puzzle.
      puzzle.failedAt = hasShownCard ? -1 : steps.length;
      notices.clear();
      this.#say(() => ({
        text: t`That lets the chance fall from ${roughPercent(from)} to ${roughPercent(chance)}.`,
        choices: [{ label: t`Try again`, run: () => void this.#retry(puzzle) }],
      }));
    } else if (hasAnswered || hasShownCard) {
      this.#leave();
      notices.show({
        text: t`Solved: that keeps a chance of about ${roughPercent(chance)}. You can play on, as practice.`,
        choices: [
          { label: t`Back to the review`, run: () => navigation.open({ ...puzzle.review, agreed: true }) },
        ],
      });
    }
  }

  /** Starts afresh. The try is not kept. */
  async #retry({ review, mistake, live }: Puzzle): Promise<void> {
    const { games, store } = this.needs;
    this.setPuzzle(review, mistake);
    await store.flush();
    games.drop(live);
  }
}
