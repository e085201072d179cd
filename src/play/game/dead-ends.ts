import { isCardMove } from '../../engine/actions.ts';
import type { Game } from '../../engine/game.ts';
import { cardsHome } from '../../engine/position.ts';
import { stockHidesCards } from '../../engine/shortcuts.ts';
import { isStuck } from '../../engine/stuck.ts';
import { DISMISSED_DEAD_END } from '../../storage/bookmarks.ts';
import { putKept, readKept } from '../../storage/kept.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { bankAndDeal, endGame, type LeavingNeeds } from '../dealing/leaving.ts';
import type { Choice, Notice } from '../navigation/notices.ts';
import type { DeadEndHelp } from '../navigation/slots.ts';
import type { Needs } from '../play.ts';
import { unlessStorage } from '../saving/store.ts';
import type { LiveGame } from './live-game.ts';

interface DeadEnd {
  readonly key: string;
  readonly left: AbortController;
  /** Once it is known what the notice should offer. */
  isReady?: boolean;
  help?: DeadEndHelp;
}

/** The same all through one dead end, however the stock is turned or the piles are rearranged. */
function keyOf({ game: { position }, details }: LiveGame): string {
  const { reserve, stock, waste } = position;
  return [details.id, reserve.length, cardsHome(position), ...[...stock, ...waste].sort()].join();
}

function whyStuck({ rules, position: { stock, waste, pass } }: Game): string {
  if (stock.length + waste.length === 0) return t`No more moves.`;
  if (stock.length === 0 && pass === rules.passes) return t`No more moves, and no passes left.`;
  return t`No more moves. Turning will not help: no card that can come up has a place.`;
}

/** Whether the stock has just run out, with no card played since the pass began. */
function isIdlePass({ steps, position }: Game): boolean {
  if (position.stock.length > 0) return false;
  const pass = steps.filter(({ before }) => before.pass === position.pass);
  return pass.length > 0 && !pass.some(({ moves }) => moves.some(isCardMove));
}

/** Says when play has come to a dead end, once for each, and when a whole pass has played nothing. */
export class DeadEnds {
  readonly #dismissed = new Set<string>();
  #present?: DeadEnd;

  constructor(private readonly needs: LeavingNeeds & Needs<'attempts' | 'slots' | 'store'>) {
    const { notices, table } = needs;
    table.listen((event) => {
      if (event.kind === 'refused') return;
      this.#review(event.kind === 'opened');
      const isTurn = event.kind === 'played' && event.actions.join() === 'd';
      if (isTurn && !this.#present && !table.live.isTrial && isIdlePass(table.game))
        notices.flash(t`That whole pass played nothing.`, ['stock']);
    });
    this.#review(true);
  }

  get #isStuck(): boolean {
    const { attempts, table } = this.needs;
    const { status, rules, position } = table.game;
    // To say so would tell something of the stock's unseen cards, which a daily attempt may not be told.
    const isTooSoon = stockHidesCards(position) && attempts.guards(table.live);
    return status === 'playing' && !isTooSoon && !table.live.isTrial && isStuck(rules, position);
  }

  #review(isNewGame: boolean): void {
    const key = this.#isStuck ? keyOf(this.needs.table.live) : undefined;
    if (isNewGame || key !== this.#present?.key) {
      this.#present?.left.abort();
      this.#present = key === undefined ? undefined : { key, left: new AbortController() };
      if (this.#present) void this.#enter(this.#present);
    }
    this.#offer();
  }

  async #enter(end: DeadEnd): Promise<void> {
    const { slots, store } = this.needs;
    const lastClosed =
      !store.trouble &&
      (await store.read((transaction) => readKept(transaction, DISMISSED_DEAD_END)).catch(unlessStorage));
    if (lastClosed === end.key) this.#dismissed.add(end.key);
    if (this.#dismissed.has(end.key) || end !== this.#present) return;
    end.help = await slots.deadEnd.entries.at(0)?.(end.left.signal);
    end.isReady = true;
    this.#offer();
  }

  #offer(): void {
    const end = this.#present;
    const isDue = end?.isReady && !this.#dismissed.has(end.key);
    this.needs.notices.offer(
      'stuck',
      isDue ? (): Notice => ({ ...this.#notice(end), dismissed: () => this.#dismiss(end) }) : undefined,
    );
  }

  #notice({ help }: DeadEnd): Notice {
    const { table } = this.needs;
    // A stuck daily attempt has nothing to come back to, so it ends like any other game.
    const newDeal: Choice = { label: t`New deal`, run: () => bankAndDeal(this.needs) };
    if (table.live.isBlank)
      return {
        text: t`No card can ever be played in this deal, however the stock is turned.`,
        choices: [newDeal],
      };
    const { text, choices = [{ label: t`End game`, run: () => endGame(this.needs) }] } = help?.() ?? {};
    return { text: sentences(whyStuck(table.game), text), choices: [...choices, newDeal] };
  }

  #dismiss({ key }: DeadEnd): void {
    this.#dismissed.add(key);
    this.needs.store.enqueue('dismissed', (database) =>
      database.write((transaction) => putKept(transaction, DISMISSED_DEAD_END, key)),
    );
  }
}
