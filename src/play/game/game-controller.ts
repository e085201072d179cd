import { batch, type Signal, signal } from '@preact/signals-core';
import { type Action, type CardMove, isCardMove, movedCard, moveTo } from '../../engine/actions.ts';
import { bestFit } from '../../engine/best-fit.ts';
import type { Card } from '../../engine/cards.ts';
import { Game } from '../../engine/game.ts';
import { refuseLift, sitsOn } from '../../engine/moves.ts';
import { isFoundation, pileHolding, type PileId, type Position } from '../../engine/position.ts';
import type { Refusal } from '../../engine/refusals.ts';
import { Emitter } from '../emitter.ts';
import type { Notices } from '../navigation/notices.ts';
import type { Preferences } from '../saving/preferences.ts';
import type { SavedGames } from '../saving/saved-games.ts';
import { Clock } from './clock.ts';
import { safeCardsIn } from '../../engine/safe-cards.ts';
import { LiveGame } from './live-game.ts';
import { PassGuard } from './pass-guard.ts';
import { Playback } from './playback.ts';

/** Why what the player did plays nothing: the rules' reason, or that of a tap or a drop. */
export type Objection =
  | Refusal
  | { code: 'nowhere'; card: Card }
  | { code: 'fits-full-pile'; card: Card; under: Card }
  | { code: 'drag-it' }
  | { code: 'hurried'; pass: number }
  | { code: 'no-landing'; pile: PileId };

export type GameEvent =
  | { kind: 'opened' }
  | { kind: 'played'; actions: readonly Action[]; before: Position }
  | { kind: 'refused'; why: Objection; what?: Card | 'stock' | 'reserve' };

/** For a card that is free to move and has no move. A place that only a pile's limit denies it is named. */
function whyNowhere({ rules, position }: Game, card: Card): Objection {
  const under = position.tableau
    .filter((pile) => pile.length >= rules.pileLimit)
    .flatMap((pile) => pile.slice(-1))
    .find((top) => sitsOn(rules, position.base, card, top));
  return under ? { code: 'fits-full-pile', card, under } : { code: 'nowhere', card };
}

interface Needs {
  readonly games: Pick<SavedGames, 'save' | 'saveInPlaceOf'>;
  readonly notices: Notices;
  readonly preferences: Preferences;
  /** Runs work once the cards of a move have set off, or at once if none is setting off. */
  readonly afterTakeOff: (work: () => void) => void;
}

/** Plays the game on the table: turns what the player does into actions, and has each one saved. */
export class GameController extends Emitter<GameEvent> {
  readonly clock = new Clock();
  /** Changes when a different game comes onto the table. */
  dealKey = {};
  /** Says at once that the position has changed, and from what. The cards set off at this, before all other listeners hear. */
  readonly moves = new Emitter<Position>();
  /** The last move's event, until it has been emitted. */
  #unannounced?: GameEvent;
  readonly #current: Signal<LiveGame>;
  readonly #playback = new Playback();
  readonly #passGuard = new PassGuard();
  #inView = true;

  constructor(
    live: LiveGame,
    private readonly needs: Needs,
  ) {
    super();
    this.#current = signal(live);
    this.open(live);
  }

  get live(): LiveGame {
    return this.#current.value;
  }

  get game(): Game {
    return this.live.game;
  }

  /** The position to draw. After several moves at once, it passes through each on its way to the game's own. */
  get shown(): Position {
    return this.#playback.shown ?? this.game.position;
  }

  get isCatchingUp(): boolean {
    return this.#playback.shown !== undefined;
  }

  open(live: LiveGame): void {
    this.#announce();
    batch(() => {
      this.catchUp();
      if (live.details.id !== this.live.details.id) this.dealKey = {};
      this.#current.value = live;
      this.clock.reset(live.details.timePlayed);
      this.#setClock();
      this.emit({ kind: 'opened' });
    });
  }

  /** The clock runs only while the game is in view. */
  setInView(inView: boolean): void {
    if (inView === this.#inView) return;
    const wasRunning = this.clock.running;
    this.#inView = inView;
    this.#setClock();
    if (wasRunning && !inView) this.save();
  }

  tap(card: Card): void {
    const { rules, position } = this.game;
    const move = bestFit(rules, position, card);
    if (move) return this.move(move);
    const from = pileHolding(position, card);
    const refusal = this.game.refusal('e') ?? refuseLift(rules, position, card, from);
    this.#refuse(refusal ?? (isFoundation(from) ? { code: 'drag-it' } : whyNowhere(this.game, card)), card);
  }

  drop(card: Card, pile: PileId): void {
    if (pile === 'stock' || pile === 'waste' || pile === 'reserve')
      this.#refuse({ code: 'no-landing', pile }, card);
    else this.move(moveTo(card, pile));
  }

  turn(now: number): void {
    const { rules, position } = this.game;
    const spendsPass = rules.passes < Infinity && position.stock.length === 0 && !this.game.refusal('d');
    if (this.#passGuard.holdsBack(now, spendsPass))
      this.#refuse({ code: 'hurried', pass: position.pass }, 'stock');
    else this.move('d');
  }

  move(move: CardMove | 'd'): void {
    this.#playByHand([move], true);
  }

  undo(): void {
    this.#playByHand(['u']);
  }

  redo(): void {
    this.#playByHand(this.game.redoMoves);
  }

  goBack(steps: number): void {
    this.play(Array<Action>(steps).fill('u'));
  }

  /** Keeps only the game's first steps, as if no more had been played and nothing undone. Only in a guided game. */
  rewindTo(steps: number): void {
    const { live, game } = this;
    const actions = game.steps.slice(0, steps).flatMap(({ moves }) => moves);
    live.setTimePlayed(this.clock.ms);
    const rewound = new LiveGame({ game: Game.replay({ ...game.record, actions }), details: live.details });
    this.needs.notices.clear();
    this.needs.games.saveInPlaceOf(live, rewound);
    this.open(rewound);
  }

  /** Plays actions as one, up to the first that is refused. They are saved at once and shown in turn. */
  play(actions: readonly Action[], isFollowedBySafeCards = false): void {
    this.#play(actions, isFollowedBySafeCards);
    this.#announce();
  }

  markAssisted(): void {
    if (this.live.details.assisted || this.game.status !== 'playing') return;
    this.live.markAssisted();
    this.save();
  }

  save(): void {
    this.live.setTimePlayed(this.clock.ms);
    this.needs.games.save(this.live);
  }

  /** Shows the real position at once. */
  catchUp(): void {
    this.#playback.show();
  }

  /** Listeners wait for the cards to set off, so that the player's touch is answered first. */
  #playByHand(actions: readonly Action[], isFollowedBySafeCards = false): void {
    this.#play(actions, isFollowedBySafeCards);
    this.needs.afterTakeOff(() => this.#announce());
  }

  #play(actions: readonly Action[], isFollowedBySafeCards: boolean): void {
    this.#announce();
    if (actions.length === 0) return;
    const { live, game } = this;
    const [first] = actions;
    const refusal = game.refusal(first);
    if (refusal)
      return this.#refuse(
        refusal,
        isCardMove(first) ? movedCard(first) : first === 'd' ? 'stock' : undefined,
      );
    const [before, count] = [game.position, game.actions.length];
    batch(() => {
      const positions: Position[] = [];
      for (const action of this.#withSafeCards(actions, isFollowedBySafeCards)) {
        if (live.play(action)) break;
        positions.push(game.position);
      }
      this.#setClock();
      this.save();
      this.#playback.show(first === 'u' ? [] : positions);
      this.needs.notices.clear();
      this.#unannounced = { kind: 'played', actions: game.actions.slice(count), before };
      this.moves.emit(before);
    });
  }

  #announce(): void {
    const event = this.#unannounced;
    this.#unannounced = undefined;
    if (event) batch(() => this.emit(event));
  }

  *#withSafeCards(actions: readonly Action[], isWanted: boolean): Generator<Action> {
    for (const action of actions) {
      yield action;
      if (isWanted && this.needs.preferences.settings.autoHome) yield* safeCardsIn(this.game);
    }
  }

  #refuse(why: Objection, what?: Card | 'stock'): void {
    if (this.isCatchingUp) return this.catchUp();
    // A blind reserve's card has not been seen, so no listener is told which it is.
    this.emit({ kind: 'refused', why, what: why.code === 'blind' ? 'reserve' : what });
  }

  #setClock(): void {
    this.clock.running = this.#inView && this.live.isUnderWay;
  }
}
