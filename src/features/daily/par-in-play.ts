import type { Day } from '../../daily/dates.ts';
import { parOf } from '../../daily/pars.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import { attemptDate } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { gradeName } from '../../words/rule-names.ts';
import { asksForWin, madePar } from './par.ts';

function terms(date: Day, deal: number, isCatchUp: boolean): string {
  const par = parOf(date, deal);
  const counts = isCatchUp
    ? t`Catching up is unranked, and only your first attempt counts.`
    : t`Only your first attempt counts.`;
  if (!par) return counts;
  const grade = gradeName(par.grade);
  return sentences(
    counts,
    asksForWin(par)
      ? t`Par is a win on this ${grade} deal.`
      : t`Par is ${par.points} points on this ${grade} deal.`,
  );
}

/** Says what an attempt is for until its first move, and then keeps its par under the score. */
export function showParInPlay(needs: Needs<'attempts' | 'navigation' | 'notices' | 'slots' | 'table'>): void {
  const { attempts, navigation, notices, slots, table } = needs;
  const announce = (): void => {
    const { isBlank, details, game } = table.live;
    const date = isBlank && attemptDate(table.live);
    notices.offer(
      'attempt',
      date ? (): Notice => ({ text: terms(date, game.deal, details.origin === 'catch-up') }) : undefined,
    );
  };
  table.listen(({ kind }) => kind !== 'refused' && announce());
  announce();

  // A restart, or a new deal from a dead end, ends an attempt with no sheet to give its result.
  table.listen(({ kind }) => {
    const { live } = table;
    const date = kind === 'played' && attemptDate(live);
    const attempt = date && attempts.on(date);
    if (attempt && madePar(attempt))
      queueMicrotask(() => {
        if (table.live !== live)
          notices.flash(t`Your daily result is ${attempt.score} points. You made par.`);
      });
  });

  slots.scoreNote.add(20, () => {
    const date = attemptDate(table.live);
    const par = date && parOf(date, table.game.deal);
    if (!par) return false;
    const { status, score } = table.game;
    return {
      label:
        (asksForWin(par) ? t`Par is a win` : t`Par ${par.points}`) +
        (status === 'won' || score.total >= par.points ? ' ✓' : ''),
      warns: false,
      run: () => navigation.open({ name: 'daily', date }),
    };
  });
}
