import { signal } from '@preact/signals-core';
import type { CardMove, Move } from '../../engine/actions.ts';
import { applyMove, refuseMove } from '../../engine/moves.ts';
import { type Position, positionKey } from '../../engine/position.ts';
import { finishingLine } from '../../engine/shortcuts.ts';
import FIRST_DEAL from '../../play/dealing/first-deal.json' with { type: 'json' };
import { type Notice, subjectsOf } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import PLAN from './first-plan.json' with { type: 'json' };
import { promptFor, taughtBy } from './lessons.ts';
import { wayHome } from './way-home.ts';

export type GuideNeeds = Needs<'dealer' | 'notices' | 'preferences' | 'session' | 'slots' | 'table'>;

interface Guidance {
  readonly notice: () => Notice;
  readonly ringed?: Move;
}

/** The card moves of a win, without the turns of the stock between them. */
const plan = PLAN.split(' ') as CardMove[];

/** The next prompt is worked out while the player reads this one, so that their tap does not wait for it. */
const READ_AHEAD_MS = 300;

/** Leads the player through the first game, one prompt at a time, with its card ringed. */
export class Guide {
  readonly #moves = new Map<string, Move | undefined>();
  readonly #guidance = signal<Guidance>();
  /** A refusal hides the prompt for a moment, and that is when the ring is most needed. */
  readonly #refusal = signal<Notice>();
  /** The game may still be winnable, so this claims only that the guide does not know how. */
  readonly #astray: Guidance = {
    notice: () => ({
      text: t`You have left the guided way. Play on by yourself, or go back to it.`,
      choices: [{ label: t`Go back`, run: () => this.#goBack() }],
    }),
  };

  constructor(private readonly needs: GuideNeeds) {
    const { notices, slots, table } = needs;
    slots.pointedMoves.add(20, () => this.#ringed);
    table.listen(({ kind }) => (kind === 'refused' ? (this.#refusal.value = notices.shown) : this.#update()));
    this.#update();
  }

  /** Nothing while something else is being said, such as a hint about another card. */
  get #ringed(): Move | undefined {
    const [guidance, { shown, shownOffer }] = [this.#guidance.value, this.needs.notices];
    return shownOffer === 'lesson' || (shown && shown === this.#refusal.value) ? guidance?.ringed : undefined;
  }

  #update(): void {
    const { notices, table } = this.needs;
    const { game, details } = table.live;
    const isGuided = details.origin === 'lesson' && game.deal === FIRST_DEAL && game.status === 'playing';
    const guidance = isGuided ? (this.#toFinish() ?? this.#onward() ?? this.#astray) : undefined;
    // Said once, so that whoever has dismissed it can play on in peace.
    if (guidance === this.#guidance.peek()) return;
    this.#guidance.value = guidance;
    notices.offer('lesson', guidance?.notice);
  }

  #toFinish(): Guidance | undefined {
    const { table } = this.needs;
    const line = finishingLine(table.game.rules, table.game.position);
    return (
      line && {
        notice: () => ({
          text: t`Well played. Every card can go home from here.`,
          choices: [{ label: t`Finish`, run: () => table.play(line) }],
        }),
      }
    );
  }

  #onward(): Guidance | undefined {
    const { rules, position, steps } = this.needs.table.game;
    const move = this.#moveFrom(position);
    if (!move) return undefined;
    const likely = [move, 'd' as const].filter((next) => !refuseMove(rules, position, next));
    setTimeout(() => likely.map((next) => this.#moveFrom(applyMove(rules, position, next))), READ_AHEAD_MS);
    const [isFirst, taught] = [steps.length === 0, taughtBy(steps)];
    const notice = (): Notice => ({
      text: sentences(isFirst && t`Bring all 52 cards home to win.`, promptFor(position, move, taught).text),
      about: subjectsOf(move),
      exit: { label: t`Skip`, run: () => this.#skip() },
    });
    return { ringed: move, notice };
  }

  #moveFrom(position: Position): Move | undefined {
    const key = positionKey(position, Infinity);
    if (!this.#moves.has(key)) this.#moves.set(key, wayHome(position, plan)?.at(0));
    return this.#moves.get(key);
  }

  #goBack(): void {
    const { table } = this.needs;
    const earlier = table.game.steps.map(({ before }) => before).reverse();
    table.goBack(1 + earlier.findIndex((position) => this.#moveFrom(position)));
  }

  /** The game is only set aside, since Skip lies near the stock and a thumb may slip. */
  #skip(): void {
    const { dealer, notices, preferences, session } = this.needs;
    session.switchTo(dealer.fresh(preferences.settings.rules));
    notices.flash(t`Here is a deal of your own. The guided game waits under Menu, in How to play.`);
  }
}
