import { byHand, isCardMove } from '../../engine/actions.ts';
import { isTellingFall, type Mistake } from '../../engine/appraisal.ts';
import { decisionsIn } from '../../engine/decisions.ts';
import { Game } from '../../engine/game.ts';
import { LiveGame } from '../../play/live-game.ts';
import type { Choice } from '../../play/notices.ts';
import type { Needs } from '../../play/play.ts';
import type { Route } from '../../play/routes.ts';
import { roughPercent } from '../../words/advice.ts';
import { moveByCards } from '../../words/moves.ts';
import { COACH_FAILED } from './asking.ts';
import { type SolverClient, unlessFault } from './solver-client.ts';

/** The game that was under review. */
type Source = Pick<Route<'review'>, 'game' | 'date'>;

interface Puzzle {
  readonly source: Source;
  readonly mistake: Mistake;
  readonly live: LiveGame;
}

/** Plays on from a position of a review. From a mistake it is a puzzle, and each move is weighed until it is solved. */
export class Practice {
  private puzzle?: Puzzle;
  private weighing = new AbortController();

  constructor(
    private readonly needs: Needs<'games' | 'notices' | 'session' | 'store' | 'table'>,
    private readonly solver: SolverClient,
    private readonly hint: () => void,
  ) {
    needs.table.listen((event) => {
      const { puzzle } = this;
      if (event.kind !== 'refused') this.weighing.abort();
      if (event.kind === 'played' && puzzle?.live === needs.table.live && event.actions[0] !== 'u')
        void this.weigh(puzzle);
    });
  }

  begin({ game: reviewed, date }: Source, game: Game): LiveGame {
    const { session, table } = this.needs;
    // A game is reviewed in progress only at a dead end, which is not worth setting aside.
    if (table.game === reviewed && table.live.isUnderWay) table.play(['e']);
    const live = LiveGame.begin(game, 'practice', date);
    session.switchTo(live);
    return live;
  }

  /** The record is kept as far as the mistake with its undos, so that the same cards have been seen. */
  setPuzzle(source: Source, mistake: Mistake): void {
    const { record, steps } = source.game;
    const { before, moves } = steps[mistake.step];
    const live = this.begin(source, Game.replay({ ...record, actions: record.actions.slice(0, mistake.at) }));
    this.puzzle = { source, mistake, live };
    const [wrong] = moves;
    this.needs.notices.show({
      text:
        wrong === 'd'
          ? 'Find something better than turning the stock.'
          : `Find something better than the ${moveByCards(before, wrong)}.`,
      choices: [{ label: 'Show me', isAside: true, run: this.hint }],
    });
  }

  private async weigh(puzzle: Puzzle): Promise<void> {
    const { notices, table } = this.needs;
    const { record, status } = table.game;
    if (status !== 'playing') return;
    const { signal } = (this.weighing = new AbortController());
    const chance = await this.solver.ask({ kind: 'weigh', record }, signal).catch((error: unknown) => {
      unlessFault(error);
      notices.show({ text: COACH_FAILED });
      return undefined;
    });
    const last = decisionsIn(record).decisions.at(-1);
    if (chance === undefined || !last) return;
    const { from, line } = puzzle.mistake;
    if (isTellingFall(from, chance)) {
      this.puzzle = undefined;
      const again: Choice = { label: 'Try again', run: () => void this.retry(puzzle) };
      notices.show({
        text: `That lets the chance fall from ${roughPercent(from)} to ${roughPercent(chance)}.`,
        choices: [again],
      });
    } else if (last.shown.length > 0 || byHand(last.move) === line.find(isCardMove)) {
      this.puzzle = undefined;
      notices.show({
        text: `Solved: that keeps a chance of about ${roughPercent(chance)}. Play on, as practice.`,
      });
    } else if (last.move !== 'd')
      notices.show({
        text: 'No harm done. Go on.',
        choices: [{ label: 'Show me', isAside: true, run: this.hint }],
      });
  }

  /** Starts afresh, as an undo would not take back a card that the try turned up. The try is not kept. */
  private async retry({ source, mistake, live }: Puzzle): Promise<void> {
    const { games, store } = this.needs;
    this.setPuzzle(source, mistake);
    await store.flush();
    games.drop(live);
  }
}
