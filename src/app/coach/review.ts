import type { Day } from '../../daily/dates.ts';
import type { Move } from '../../engine/actions.ts';
import { Game } from '../../engine/game.ts';
import type { GameRecord } from '../../engine/notation.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { unseenCards } from '../../engine/shortcuts.ts';
import { counted } from '../../engine/text.ts';
import type { LiveGame } from '../../storage/stored-game.ts';
import type { App } from '../app.ts';
import { moveName } from '../words.ts';
import { Analysis, type Slip } from './analysis.ts';
import type { SolverClient } from './solver-client.ts';

const PLAY_MS = 450;

/** A game under review: as it was played, or as it could have been won. */
export class Reel {
  readonly game: Game;
  readonly positions: Position[];
  /** Where it leaves the game that was played, if it does. */
  readonly branchesAt?: number;

  constructor(game: Game, branchesAt?: number) {
    this.game = game;
    this.positions = game.positions;
    this.branchesAt = branchesAt;
  }

  movesUpTo(index: number): Move[] {
    return this.game.steps.slice(0, index).flatMap((step) => step.moves);
  }
}

/** Steps through a finished or shared game on the table, and finds the move that lost it. */
export class Review {
  index = 0;
  slip?: Slip;
  private readonly app: App;
  private readonly solver: SolverClient;
  private subject?: { played: Reel; analysis: Analysis; date?: Day };
  private win?: Reel;
  private timer?: ReturnType<typeof setInterval>;
  private stepped = false;

  constructor(app: App, solver: SolverClient) {
    this.app = app;
    this.solver = solver;
    app.changes.listen(() => {
      if (!this.subject || app.navigation.layers.includes('review')) return;
      this.subject = this.win = undefined;
      this.pause();
      solver.stop();
    });
  }

  /** What is on the table, while a review is open. */
  get reel(): Reel | undefined {
    return this.win ?? this.subject?.played;
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  /** The move made from this position and, where it threw the win away, one that kept it. */
  get marks(): { played?: Move; lost?: Move; kept?: Move } {
    const played = this.reel?.game.steps.at(this.index)?.moves[0];
    if (this.win || !this.subject || this.index !== this.slip?.lastWinnable) return { played };
    const kept = this.subject.analysis.recall(this.subject.played.positions[this.index])?.line.at(0);
    return this.slip.firstLost === this.index + 1
      ? { lost: played, kept }
      : { played, kept: played ? undefined : kept };
  }

  get canShowWin(): boolean {
    return !this.win && this.subject?.played.game.status !== 'won' && (this.slip?.lastWinnable ?? -1) >= 0;
  }

  get commentary(): string {
    const { reel, slip, index } = this;
    if (!reel) return '';
    const position = reel.positions[index];
    const { played, lost, kept } = this.marks;
    const next = played
      ? `Next: ${moveName(position, played)}.`
      : isWon(position)
        ? 'All 52 cards are home.'
        : 'The game stopped here.';
    if (this.win) return `One way to win. ${next}`;
    if (!slip) return `Looking for where the game turned… ${next}`;
    if (lost && kept) {
      const unseen = unseenCards(reel.game.rules, position);
      const fairness =
        unseen > 0
          ? ` ${counted(unseen, 'card was', 'cards were')} still unseen, so you may not have known.`
          : ' Every card had been seen.';
      return `Move ${index + 1} lost the game: ${moveName(position, lost)}. The move that kept the win: ${moveName(position, kept)}.${fairness}`;
    }
    return isWon(position) ? next : `${this.outlook(slip, reel)} ${next}`;
  }

  open({ game, details }: LiveGame): void {
    if (this.app.dealer.guardedDay(game.deal)) {
      this.app.navigation.set([]);
      this.app.notices.flash('The review opens once your daily attempt is over.');
    } else void this.begin(game, details.date, true);
  }

  /** Plays a shared game from the start. Throws a RecordError if it breaks the rules. */
  watch(record: GameRecord): void {
    void this.begin(Game.replay(record), undefined, false);
    this.play();
  }

  seek(index: number): void {
    this.pause();
    this.stepped = true;
    this.show(index);
  }

  play(): void {
    this.pause();
    const last = (this.reel?.positions.length ?? 1) - 1;
    this.stepped = true;
    this.timer = setInterval(() => {
      if (this.index + 1 >= last) this.pause();
      this.show(this.index + 1);
    }, PLAY_MS);
    this.show(this.index === last ? 0 : this.index);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** Plays out a win from the last position that had one. */
  showWin(): void {
    if (!this.subject || !this.slip) return;
    const { played, analysis } = this.subject;
    const from = this.slip.lastWinnable;
    const line = analysis.recall(played.positions[from])?.line ?? [];
    this.win = new Reel(
      Game.replay({ ...played.game.record, actions: [...played.movesUpTo(from), ...line] }),
      from,
    );
    this.index = from;
    this.play();
  }

  showPlayed(): void {
    const from = this.win?.branchesAt ?? 0;
    this.win = undefined;
    this.seek(from);
  }

  /** Takes up the position on the table as a practice game. */
  tryFromHere(): void {
    const { reel, app } = this;
    if (reel)
      app.switchTo(
        app.dealer.practice(
          reel.game.rules.id,
          reel.game.deal,
          reel.movesUpTo(this.index),
          this.subject?.date,
        ),
      );
  }

  private outlook({ lastWinnable, firstLost }: Slip, { positions }: Reel): string {
    if (firstLost === 0) return 'This deal could not be won from the start, whatever you played.';
    if (this.index >= firstLost) return 'No longer winnable.';
    if (this.index > lastWinnable) return 'Whether it could be won from here is not known.';
    if (this.index < lastWinnable || this.index === positions.length - 1)
      return 'Still winnable, with every card known.';
    return firstLost < positions.length
      ? `Winnable here, and lost by move ${firstLost}; which move lost it is not known.`
      : 'Winnable here; after this it is not known.';
  }

  private async begin(game: Game, date: Day | undefined, goToSlip: boolean): Promise<void> {
    const { table, navigation, changes } = this.app;
    const subject = { played: new Reel(game), analysis: new Analysis(game.rules, this.solver), date };
    const { positions } = subject.played;
    navigation.set(['review']);
    this.subject = subject;
    this.slip = this.win = undefined;
    this.stepped = false;
    this.show(goToSlip && game.status !== 'won' ? positions.length - 1 : 0);
    // A review shows the hidden cards of any game in progress on the same deal.
    if (table.game.deal === game.deal && table.game.rules === game.rules && table.game.actions.length > 0)
      table.markAssisted();
    let slip: Slip | undefined;
    while (!slip && this.subject === subject) slip = await subject.analysis.findSlip(positions);
    if (!slip || this.subject !== subject) return;
    this.slip = slip;
    if (!this.stepped && game.status !== 'won') this.index = Math.max(0, slip.lastWinnable);
    changes.emit();
  }

  private show(index: number): void {
    this.index = Math.max(0, Math.min(index, (this.reel?.positions.length ?? 1) - 1));
    this.app.changes.emit();
  }
}
