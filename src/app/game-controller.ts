import { localDay } from '../daily/dates.ts';
import { type Action, type CardMove, isCardMove, movedCard, moveTo } from '../engine/actions.ts';
import { bestFit } from '../engine/best-fit.ts';
import { type Card, cardName } from '../engine/cards.ts';
import type { Game } from '../engine/game.ts';
import { refuseLift } from '../engine/moves.ts';
import { isFoundation, pileHolding, type PileId, type Position } from '../engine/position.ts';
import { safeMove } from '../engine/shortcuts.ts';
import type { LiveGame } from '../storage/stored-game.ts';
import type { Archive } from './archive.ts';
import { Clock } from './clock.ts';
import type { Notices } from './notices.ts';
import { Observable } from './observable.ts';

export type GameEvent =
  | { kind: 'opened' }
  | { kind: 'played'; actions: readonly Action[]; before: Position }
  | { kind: 'refused'; what?: Card | 'stock' }
  /** The table has moved on by one of several moves that were played together. */
  | { kind: 'shown' };

/** A tap on the stock this soon after the last does not spend a pass. */
const HURRIED_MS = 500;
const FRAME_MS = { few: 150, many: 60 };
/** A card taken from a foundation is not sent back automatically for this many steps. */
const STEPS_KEPT_OUT = 12;

/** Plays the game on the table: turns what the player does into actions, and has each one saved. */
export class GameController extends Observable<GameEvent> {
  live: LiveGame;
  clock = new Clock(0);
  /** Changes when a different game comes onto the table. */
  dealKey = {};
  private readonly archive: Archive;
  private readonly notices: Notices;
  private inView = true;
  private lastTurnAt = -Infinity;
  /** Positions already played through that the table has yet to show. */
  private frames: Position[] = [];
  private frameTimer?: ReturnType<typeof setInterval>;

  constructor(live: LiveGame, archive: Archive, notices: Notices) {
    super();
    this.live = live;
    this.archive = archive;
    this.notices = notices;
    this.open(live);
  }

  get game(): Game {
    return this.live.game;
  }

  get shown(): Position {
    return this.frames.at(0) ?? this.game.position;
  }

  get isCatchingUp(): boolean {
    return this.frames.length > 0;
  }

  open(live: LiveGame): void {
    this.dropFrames();
    if (live.details.id !== this.live.details.id) this.dealKey = {};
    this.live = live;
    this.clock = new Clock(live.details.timePlayed);
    this.setClock();
    this.emit({ kind: 'opened' });
  }

  /** The clock runs only while the game is in view. */
  setInView(inView: boolean): void {
    if (inView === this.inView) return;
    const wasRunning = this.clock.running;
    this.inView = inView;
    this.setClock();
    if (wasRunning && !inView) this.save();
  }

  tap(card: Card): void {
    const { rules, position } = this.game;
    const move = bestFit(rules, position, card);
    if (move) return this.move(move);
    const from = pileHolding(position, card);
    const reason =
      refuseLift(rules, position, card, from) ??
      (isFoundation(from) ? 'Drag a card to take it off its foundation' : undefined);
    this.refuse(this.game.refusal('e') ?? reason ?? `The ${cardName(card)} has nowhere to go`, card);
  }

  drop(card: Card, pile: PileId): void {
    if (pile === 'stock' || pile === 'waste' || pile === 'reserve')
      this.refuse(`Nothing moves onto the ${pile}`, card);
    else this.move(moveTo(card, pile));
  }

  turn(now: number): void {
    const { rules, position } = this.game;
    const spendsPass = rules.passes < Infinity && position.stock.length === 0 && !this.game.refusal('d');
    const hurried = now - this.lastTurnAt < HURRIED_MS;
    this.lastTurnAt = now;
    if (spendsPass && hurried)
      this.notices.flash(`That was the end of pass ${position.pass}. Tap again to start the next.`);
    else this.move('d');
  }

  /** Plays one move of the player's, and then the safe cards home if they have asked for that. */
  move(move: CardMove | 'd'): void {
    this.play([move], this.archive.settings.autoHome);
  }

  undo(steps = 1): void {
    this.play(Array<Action>(steps).fill('u'));
  }

  redo(): void {
    this.play(this.game.redoMoves);
  }

  /** Plays actions as one, up to the first that is refused. They are saved at once and shown in turn. */
  play(actions: readonly Action[], thenSafeCards = false): void {
    const { game, details } = this.live;
    const before = game.position;
    const first = game.actions.length;
    const frames: Position[] = [];
    const played = (action: Action | undefined): boolean =>
      !!action && !game.play(action) && frames.push(game.position) > 0;
    if (!actions.every(played) && frames.length === 0) {
      const [action] = actions;
      return this.refuse(
        game.refusal(action) ?? '',
        isCardMove(action) ? movedCard(action) : action === 'd' ? 'stock' : undefined,
      );
    }
    if (frames.length === 0) return;
    while (thenSafeCards && played(safeMove(game.rules, game.position, this.takenFromHome())));
    details.playedAt = Date.now();
    if (first === 0) {
      details.startedAt = details.playedAt;
      if (details.origin === 'daily' && details.date !== localDay(details.startedAt))
        details.origin = 'catch-up';
    }
    this.setClock();
    this.save();
    this.showInTurn(actions[0] === 'u' ? [] : frames);
    this.notices.clear();
    this.emit({ kind: 'played', actions: game.actions.slice(first), before });
  }

  markAssisted(): void {
    if (this.live.details.assisted || this.game.status !== 'playing') return;
    this.live.details.assisted = true;
    this.save();
  }

  save(): void {
    this.live.details.timePlayed = this.clock.ms;
    this.archive.save(this.live);
  }

  private refuse(reason: string, what?: Card | 'stock'): void {
    if (this.isCatchingUp) return this.catchUp();
    this.notices.flash(reason);
    this.emit({ kind: 'refused', what });
  }

  /** Shows the real position at once. */
  catchUp(): void {
    this.dropFrames();
    this.emit({ kind: 'shown' });
  }

  private setClock(): void {
    this.clock.running = this.inView && this.game.status === 'playing' && this.game.actions.length > 0;
  }

  private takenFromHome(): Card[] {
    return this.game.steps
      .slice(-STEPS_KEPT_OUT)
      .flatMap(({ before, moves: [move] }) =>
        isCardMove(move) && isFoundation(pileHolding(before, movedCard(move))) ? [movedCard(move)] : [],
      );
  }

  private showInTurn(frames: Position[]): void {
    this.dropFrames();
    this.frames = frames.slice(0, -1);
    if (this.frames.length === 0) return;
    this.frameTimer = setInterval(
      () => {
        this.frames.shift();
        if (this.frames.length === 0) this.dropFrames();
        this.emit({ kind: 'shown' });
      },
      frames.length > 8 ? FRAME_MS.many : FRAME_MS.few,
    );
  }

  private dropFrames(): void {
    clearInterval(this.frameTimer);
    this.frames = [];
  }
}
