import { isCardMove } from '../engine/actions.ts';
import type { Game } from '../engine/game.ts';
import { cardsHome } from '../engine/position.ts';
import { isStuck } from '../engine/stuck.ts';
import type { Choice, Notice } from './notices.ts';
import type { Needs } from './play.ts';
import type { DeadEndHelp } from './slots.ts';

/** The same all through one dead end, however the stock is turned or the piles are rearranged. */
function deadEndKey({ position }: Game): string {
  const { reserve, stock, waste } = position;
  return [reserve.length, cardsHome(position), ...[...stock, ...waste].sort()].join();
}

function whyStuck({ rules, position: { stock, waste, pass } }: Game): string {
  if (stock.length + waste.length === 0) return 'No more moves.';
  if (stock.length === 0 && pass === rules.passes) return 'No more moves, and no passes left.';
  return 'No more moves. Turning will not help: no card that can come up has a place.';
}

/** Whether the stock has just run out, with no card played since the pass began. */
function isIdlePass({ steps, position }: Game): boolean {
  const pass = steps.filter(({ before }) => before.pass === position.pass);
  return position.stock.length === 0 && pass.length > 0 && !pass.some(({ moves }) => moves.some(isCardMove));
}

/** Says when play has come to a dead end, once for each, and when a whole pass has played nothing. */
export function watchForDeadEnds(needs: Needs<'notices' | 'session' | 'slots' | 'table'>): void {
  const { notices, session, slots, table } = needs;
  const dismissed = new Set<string>();
  let present: { key: string; left: AbortController; isReady: boolean; help?: DeadEndHelp } | undefined;

  const notice = (key: string, help?: DeadEndHelp): Notice => {
    // A stuck daily attempt has nothing to come back to, so it ends like any other game.
    const newDeal: Choice = { label: 'New deal', run: () => session.bankAndDeal() };
    const dismiss = (): unknown => dismissed.add(key);
    if (table.live.isBlank)
      return {
        text: 'No card can ever be played in this deal, however the stock is turned.',
        choices: [newDeal],
        dismissed: dismiss,
      };
    const { text, choices = [{ label: 'End game', run: () => session.endGame() }] } = help?.() ?? {};
    return {
      text: [whyStuck(table.game), text ?? []].flat().join(' '),
      choices: [...choices, newDeal],
      dismissed: dismiss,
    };
  };
  const offer = (): void =>
    notices.offer(
      'stuck',
      present?.isReady && !dismissed.has(present.key) ? notice(present.key, present.help) : undefined,
    );

  const enter = async (key: string): Promise<void> => {
    const end: typeof present = (present = { key, left: new AbortController(), isReady: false });
    end.help = await slots.deadEnd.entries.at(0)?.(end.left.signal);
    end.isReady = true;
    if (present === end) offer();
  };
  const review = (isNew: boolean): void => {
    const { game } = table;
    const key =
      game.status === 'playing' && isStuck(game.rules, game.position) ? deadEndKey(game) : undefined;
    if (isNew || key !== present?.key) {
      present?.left.abort();
      present = undefined;
      if (key) void enter(key);
    }
    offer();
  };
  table.listen((event) => {
    if (event.kind === 'refused') return;
    if (event.kind === 'opened') dismissed.clear();
    review(event.kind === 'opened');
    if (event.kind === 'played' && event.actions.join() === 'd' && !present && isIdlePass(table.game))
      notices.flash('That whole pass played nothing.');
  });
  review(true);
}
