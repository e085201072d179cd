import { signal } from '@preact/signals-core';
import { isCardMove, type Move, movedCard } from '../../engine/actions.ts';
import type { Card } from '../../engine/cards.ts';
import { applyMove } from '../../engine/moves.ts';
import { cardsIn, pileHolding, type Position } from '../../engine/position.ts';
import { type Seen, showing } from '../../engine/seen.ts';
import type { GhostPlay } from '../../play/navigation/slots.ts';
import type { Needs } from '../../play/play.ts';
import { PileElement } from '../../ui/piles/pile-element.ts';
import { moveByCards } from '../../words/moves.ts';
import { listed } from '../../words/prose.ts';
import { SeenDock } from './seen-dock.ts';

/** How long each position stays, by the move that comes next. */
const STAY_MS = { card: 750, turn: 130, end: 1500 };

/** The positions along a line, each with its next move. It stops short of a move that would show an unseen card. */
function framesOf(seen: Seen, start: Position, line: readonly Move[]): GhostPlay[] {
  const { rules } = seen;
  const { reserve, stock, waste, tableau } = seen.position;
  const known = new Set([reserve, stock, waste, ...tableau].flat());
  const frames: GhostPlay[] = [];
  let [position, ghosts] = [start, [] as Card[]];
  for (const next of line) {
    frames.push({ position, ghosts, next });
    if (isCardMove(next)) {
      const pile = cardsIn(position, pileHolding(position, movedCard(next)));
      ghosts = [...ghosts, ...pile.slice(pile.indexOf(movedCard(next)))];
    }
    position = applyMove(rules, position, next);
    if (showing(rules, position).some((card) => !known.has(card))) return frames;
  }
  return [...frames, { position, ghosts }];
}

/** Plays a plan out on the table and then takes it back, leaving the game as it was. Any touch or key ends it. */
export class Ghost {
  readonly #frames = signal<readonly GhostPlay[]>([]);
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly needs: Needs<'notices' | 'table'>) {
    const stop = (): void => this.#show([]);
    needs.table.listen(stop);
    addEventListener('keydown', stop, true);
    const clicked = (event: Event): void => {
      // The cards were not where they really lie, so a tap on a pile, or on the cards seen, plays nothing.
      const isOnCards = event
        .composedPath()
        .some((target) => target instanceof PileElement || target instanceof SeenDock);
      if (this.#frames.peek().length > 0 && isOnCards) event.stopPropagation();
      stop();
    };
    addEventListener('click', clicked, true);
  }

  get shown(): GhostPlay | undefined {
    return this.#frames.value.at(0);
  }

  play(seen: Seen, line: readonly Move[]): void {
    const frames = framesOf(seen, this.needs.table.game.position, line);
    this.#show(frames);
    this.needs.notices.speak(
      listed(frames.map(({ position, next }) => next && isCardMove(next) && moveByCards(position, next))),
    );
  }

  #show(frames: readonly GhostPlay[]): void {
    clearTimeout(this.#timer);
    if (frames.length + this.#frames.peek().length > 0) this.#frames.value = frames;
    if (frames.length === 0) return;
    const stay = frames.length === 1 ? STAY_MS.end : frames[0].next === 'd' ? STAY_MS.turn : STAY_MS.card;
    this.#timer = setTimeout(() => this.#show(frames.slice(1)), stay);
  }
}
