import { movesFrom } from '../engine/moves.ts';
import { type GameRecord, RecordError } from '../engine/notation.ts';
import { cardsIn, isFoundation, type PileId } from '../engine/position.ts';
import type { PlayerRulesId } from '../engine/rules.ts';
import { capitalised } from '../engine/text.ts';
import { isAttempt, type LiveGame } from '../storage/stored-game.ts';
import { Archive } from './archive.ts';
import { Dealer } from './dealer.ts';
import { GameController } from './game-controller.ts';
import { type Link, parseLink } from './links.ts';
import { Navigation } from './navigation.ts';
import { Notices } from './notices.ts';
import { Observable } from './observable.ts';
import type { Services } from './services.ts';
import { pileName } from './words.ts';

/** Reads the address, and clears it so that a reload opens the last game played and not the link. */
function takeLink(): Link | undefined {
  const { search, hash, pathname } = location;
  history.replaceState(null, '', pathname);
  return parseLink({ search, hash });
}

/** Holds the controllers together, and decides which game is on the table. */
export class App {
  /** Fires whenever anything on screen may have changed. */
  readonly changes = new Observable();
  readonly notices = new Notices(this.changes);
  readonly navigation = new Navigation(this.changes);
  readonly archive = new Archive(this.notices);
  readonly dealer = new Dealer(this.archive);
  table!: GameController;
  /** What loads after the first cards show; undefined until it has. */
  services?: Services;
  /** The pile whose moves are listed. */
  chosenPile: PileId = 'waste';
  private loading?: Promise<Services>;

  static async start(): Promise<App> {
    const app = new App();
    const last = await app.archive.refresh();
    app.table = new GameController(
      last ?? app.dealer.fresh(app.archive.settings.rules),
      app.archive,
      app.notices,
    );
    if (!last) app.table.save();
    app.listen();
    await app.followAddress();
    return app;
  }

  loadServices(): Promise<Services> {
    return (this.loading ??= import('./services.ts').then(({ startServices }) => {
      this.services = startServices(this);
      this.changes.emit();
      return this.services;
    }));
  }

  get isGuarded(): boolean {
    return this.dealer.isGuarded(this.table.live);
  }

  /** Puts a game on the table. The one there is set aside, or dropped if nothing was played in it. */
  switchTo(next: LiveGame): void {
    const { table, archive } = this;
    if (next.details.id !== table.live.details.id) {
      if (table.game.actions.length === 0) archive.drop(table.live);
      else if (table.game.status === 'playing') table.save();
      this.notices.clear();
      table.open(next);
      archive.save(next);
    }
    this.navigation.set(next.game.status === 'playing' ? [] : ['result']);
  }

  /** Banks the present game, unless it is a daily attempt or the rule set changes, and deals another. */
  newDeal(rules = this.table.game.rules.id as PlayerRulesId): void {
    const { game, details } = this.table.live;
    this.archive.change({ rules });
    if (rules === game.rules.id && !isAttempt(details)) this.bankAndOpen(() => this.dealer.fresh(rules));
    else this.switchTo(this.dealer.fresh(rules));
  }

  restart(): void {
    const { live } = this.table;
    if (live.game.actions.length > 0) this.bankAndOpen(() => this.dealer.again(live));
    else this.navigation.set([]);
  }

  endGame(): void {
    if (this.table.game.actions.length === 0) return this.newDeal();
    this.table.play(['e']);
    this.navigation.set(['result']);
  }

  /** Plays a pile's only move, or lists its moves for the player to pick from. */
  choose(pile: PileId): void {
    const { rules, position, status } = this.table.game;
    const moves = status === 'playing' ? movesFrom(rules, position, pile) : [];
    const top = cardsIn(position, pile).at(-1);
    this.chosenPile = pile;
    if (moves.length > 1 || (moves.length === 1 && isFoundation(pile))) this.navigation.open('moves');
    else if (moves.length === 1) this.table.move(moves[0]);
    else if (top) this.table.tap(top);
    else this.notices.flash(`${capitalised(pileName(pile))} is empty`);
  }

  /** Opens what a link names. Throws a RecordError, and leaves the present game alone, if it cannot. */
  async follow(link: Link): Promise<void> {
    if (link.kind === 'watch') return this.watch(link.record);
    const { game, details } = this.table.live;
    const found = await this.dealer.find(link);
    const isOnTable =
      game.status === 'playing' && game.rules === found.game.rules && game.deal === found.game.deal;
    this.switchTo(
      isOnTable && (link.kind === 'deal' || details.origin === found.details.origin)
        ? this.table.live
        : found,
    );
  }

  private async watch(record: GameRecord): Promise<void> {
    if (this.dealer.guardedDay(record.deal))
      throw new RecordError('That is a daily deal. Finish your own attempt, and then you can watch it');
    (await this.loadServices()).review.watch(record);
  }

  private bankAndOpen(next: () => LiveGame): void {
    const { game } = this.table;
    const banks = game.status === 'playing' && game.actions.length > 0;
    if (banks) this.table.play(['e']);
    this.switchTo(next());
    if (banks) this.notices.flash(`Last game banked: ${game.score.total} points.`);
  }

  private async followAddress(): Promise<void> {
    try {
      const link = takeLink();
      if (link) await this.follow(link);
      else if (this.table.game.status !== 'playing') this.navigation.set(['result']);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.notices.show({ text: `That link cannot be opened. ${error.message}.` });
    }
  }

  /** Takes up what another tab has played in the game on this table. */
  private async catchUp(): Promise<void> {
    const { table, archive } = this;
    await archive.flush();
    const { live } = table;
    const { game, details } = live;
    let stored = await archive.refresh(details.id);
    const attempt = details.date && isAttempt(details) ? archive.attempts.get(details.date) : undefined;
    if (attempt && attempt.id !== details.id && game.actions.length === 0)
      stored = await archive.load(attempt.id);
    if (!stored || table.live !== live || archive.unsaved.has(live)) return;
    if (stored.details.id === details.id && stored.details.revision <= details.revision) return;
    if (stored.game.actions.length !== game.actions.length) return table.open(stored);
    Object.assign(details, stored.details);
  }

  private listen(): void {
    const { table, archive, changes } = this;
    table.listen(() => changes.emit());
    archive.listen((event) => {
      if (event === 'stale') void this.catchUp();
      if (event === 'erased') {
        archive.abandon();
        location.reload();
      }
      if (event === 'refreshed') changes.emit();
    });
    const setInView = (): void => table.setInView(!document.hidden && this.navigation.layers.length === 0);
    changes.listen(setInView);
    document.addEventListener('visibilitychange', () => {
      setInView();
      // A frozen page misses what other tabs tell it.
      if (!document.hidden) archive.emit('stale');
    });
    addEventListener('hashchange', () => location.hash && void this.followAddress());
  }
}
