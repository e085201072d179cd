import type { Day } from '../../daily/dates.ts';
import type { Needs } from '../../play/play.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { attemptDate } from '../../storage/stored-game.ts';
import { ICONS } from '../../ui/icons.ts';
import { t } from '../../words/language.ts';
import { AdviserScores } from './adviser-scores.ts';
import { CalendarSheet } from './calendar-sheet.ts';
import { DailySheet, type DailySheetNeeds } from './daily-sheet.ts';
import { showInResult } from './in-result.ts';
import { watchForNewDay } from './new-day.ts';
import { showParInPlay } from './par-in-play.ts';
import { SolvedDays } from './solved-days.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    calendar: { date: Day };
  }
}

/** The daily deal's sheet and calendar, its par, its streak and the month's trophy. */
export function startDaily(needs: DailySheetNeeds & Needs<'store' | 'notices' | 'table'> & Solvers): void {
  const { navigation, slots, table, today } = needs;
  const isShown = (name: string): boolean => navigation.routes.at(-1)?.name === name;
  const resultDate = (): Day | undefined => (isShown('result') ? attemptDate(table.live) : undefined);
  const adviser = new AdviserScores(needs, () => {
    const { sheet } = navigation;
    return sheet instanceof DailySheet ? sheet.date.value : resultDate();
  });
  const solved = new SolvedDays(needs, () => isShown('calendar') || !!resultDate());
  watchForNewDay(needs);
  showParInPlay(needs);
  showInResult(needs, adviser, solved);
  navigation.define('daily', ({ date }) => new DailySheet(needs, adviser, date));
  navigation.define('calendar', ({ date }) => new CalendarSheet(needs, solved, date));
  const open = (date = today.date): void => navigation.open({ name: 'daily', date });
  slots.playMenu.add(30, () => ({
    icon: ICONS.daily,
    label: t`Daily deal`,
    run: () => open(),
  }));
  slots.afterGame.add(10, () => {
    const date = attemptDate(table.live);
    return !!date && { label: t`Leaderboard and streak`, run: () => open(date) };
  });
}
