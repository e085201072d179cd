import { computed } from '@preact/signals-core';
import { type Day, FIRST_DAY } from '../../daily/dates.ts';
import { isAtFormerDeal } from '../../daily/deals.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import { attemptDate } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';

/** Offers each new day's deal. Whatever the player is looking at stays. */
export function watchForNewDay(
  needs: Needs<'today' | 'table' | 'dealer' | 'attempts' | 'navigation' | 'notices' | 'session'>,
): void {
  const { today, table, attempts, dealer, navigation, notices, session } = needs;
  // An attempt starts with its first action, so a daily that was only looked at gives way to the new one.
  const isOutdated = computed(() => {
    const { isBlank, details } = table.live;
    return isBlank && details.origin === 'daily' && details.date !== today.date && today.date >= FIRST_DAY;
  });
  // So does one that an older app laid out, whose score the board would refuse.
  const dueDate = computed(() => {
    const date = table.live.isBlank && attemptDate(table.live);
    if (!date || !navigation.isClear) return undefined;
    if (isOutdated.value) return today.date;
    return isAtFormerDeal({ date, deal: table.game.deal }) ? date : undefined;
  });
  const deal = async (date: Day): Promise<void> => {
    const next = await dealer.find({ kind: 'daily', date });
    if (dueDate.value === date) session.replace(next);
  };
  // If it cannot be dealt, the Daily button will say why.
  dueDate.subscribe((date) => date && void deal(date).catch(() => undefined));
  let known = today.date;
  computed(() => today.date).subscribe((date) => {
    if (date === known) return;
    known = date;
    const isReady = date >= FIRST_DAY && !isOutdated.value && !attempts.on(date);
    const notice = (): Notice => ({
      text: t`A new daily deal is ready.`,
      choices: [{ label: t`Play it`, run: () => session.followOrExplain({ kind: 'daily' }) }],
    });
    notices.offer('day', isReady ? notice : undefined);
  });
  table.listen(
    ({ kind }) => kind === 'opened' && table.live.details.date === today.date && notices.offer('day'),
  );
}
