import type { Move } from '../../engine/actions.ts';
import { POINTS } from '../../engine/score.ts';
import { counted } from '../../engine/text.ts';
import type { Solution, Verdict } from '../../solver/messages.ts';
import type { App } from '../app.ts';
import { Analysis } from './analysis.ts';
import { explainMove } from './purpose.ts';
import type { SolverClient } from './solver-client.ts';

const GUARDED = 'The coach is off until your daily attempt is over.';

/** Hints and verdicts for the game in play. Using either marks it as assisted. */
export class Coach {
  /** The move that the table should point out. */
  hinted?: Move;
  /** The verdict on the present position, where the player has it always on. */
  verdict?: Verdict | 'thinking';
  private readonly app: App;
  private readonly solver: SolverClient;
  private analysis: Analysis;
  /** Counts questions and moves, so that an answer which comes late is dropped. */
  private turn = 0;

  constructor(app: App, solver: SolverClient) {
    this.app = app;
    this.solver = solver;
    this.analysis = new Analysis(app.table.game.rules, solver);
    app.table.listen(({ kind }) => {
      if (kind === 'opened') this.analysis = new Analysis(app.table.game.rules, solver);
      if (kind === 'opened' || kind === 'played') this.reset();
    });
    let wanted = false;
    const watchSetting = (): void => {
      if (wanted === this.wantsVerdict) return;
      wanted = !wanted;
      void this.updateVerdict();
    };
    app.changes.listen(watchSetting);
    watchSetting();
  }

  async hint(): Promise<void> {
    const { rules, position } = this.app.table.game;
    const solution = await this.consult(true);
    if (!solution) return;
    const { verdict, line } = solution;
    this.hinted = line.at(0);
    const advice = line.length > 0 ? explainMove(rules, position, line) : '';
    if (verdict === 'winnable') return this.app.notices.show({ text: advice });
    const outlook =
      verdict === 'unwinnable' ? 'This game can no longer be won.' : 'No win is known from here.';
    const text = `${outlook} ${advice ? `For the most cards home: ${advice}` : 'No way was found to bring more cards home.'}`;
    this.app.notices.show({ text });
  }

  /** Answers “Can I still win?”, and offers the way back if not. */
  async judge(): Promise<void> {
    const { table, notices } = this.app;
    const solution = await this.consult(false);
    if (!solution) return;
    if (solution.verdict === 'winnable') return notices.show({ text: 'Yes, this game can still be won.' });
    if (solution.verdict === 'unknown')
      return notices.show({ text: 'Not known: there are too many ways to go on to try them all.' });
    const no = 'No, this game can no longer be won.';
    notices.show({ text: no });
    if (!table.game.rules.undo) return;
    const { turn } = this;
    const { positions } = table.game;
    const slip = await this.analysis.findSlip(positions);
    if (!slip || turn !== this.turn) return;
    if (slip.lastWinnable < 0)
      return notices.show({
        text:
          slip.firstLost === 0
            ? 'No. This deal could not be won from the start.'
            : `${no} Whether it ever could is not known.`,
      });
    const steps = positions.length - 1 - slip.lastWinnable;
    const sure = slip.firstLost === slip.lastWinnable + 1 ? 'last winnable' : 'last known to be winnable';
    notices.show({
      text: `${no} It was ${sure} ${counted(steps, 'move')} ago.`,
      choices: [{ label: `Go back (−${steps * POINTS.undo})`, run: () => table.undo(steps) }],
    });
  }

  private get wantsVerdict(): boolean {
    const { archive, table, navigation } = this.app;
    return (
      archive.settings.alwaysVerdict &&
      table.game.status === 'playing' &&
      !navigation.layers.includes('review') &&
      !this.app.isGuarded
    );
  }

  /** A hint may follow a line already found, even where no win is known; a verdict is worth another search. */
  private async consult(forHint: boolean): Promise<Solution | undefined> {
    const { table, notices } = this.app;
    const refusal = table.game.refusal('e') ?? (this.app.isGuarded ? GUARDED : undefined);
    if (refusal) return void notices.flash(refusal);
    table.catchUp();
    const turn = ++this.turn;
    const known = this.analysis.recall(table.game.position);
    if (!known) notices.show({ text: 'Thinking…', silent: true });
    const solution = forHint && known?.line.length ? known : await this.analysis.solve(table.game.position);
    if (!solution || turn !== this.turn) return undefined;
    if (this.wantsVerdict) this.verdict = solution.verdict;
    table.markAssisted();
    return solution;
  }

  private reset(): void {
    this.turn++;
    this.hinted = undefined;
    this.solver.stop();
    void this.updateVerdict();
  }

  private async updateVerdict(): Promise<void> {
    const { table, changes, notices } = this.app;
    const [turn, before] = [this.turn, this.verdict];
    this.verdict = this.wantsVerdict ? 'thinking' : undefined;
    const solution = this.verdict && (await this.analysis.solve(table.game.position));
    if (solution && turn === this.turn && this.wantsVerdict) {
      this.verdict = solution.verdict;
      table.markAssisted();
      if (solution.verdict === 'unwinnable' && before !== 'unwinnable')
        notices.speak('This game can no longer be won');
    }
    changes.emit();
  }
}
