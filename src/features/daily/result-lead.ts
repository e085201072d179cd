// What a daily's result says first: what was achieved, the streak, and what comes next.
import { addDays, type Day } from '../../daily/dates.ts';
import { parOf } from '../../daily/pars.ts';
import { cardsHome } from '../../engine/position.ts';
import type { Needs } from '../../play/play.ts';
import type { Attempt } from '../../storage/attempts.ts';
import { plural, t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { gradeName } from '../../words/rule-names.ts';
import { madePar } from './par.ts';
import { streakOf } from './streak.ts';

type LeadNeeds = Needs<'attempts' | 'table' | 'today'>;

function achieved(attempt: Attempt, home: number): string {
  if (attempt.status === 'won') return t`You won`;
  return madePar(attempt) ? t`You made par` : plural(home, '1 card home', t`${home} cards home`);
}

function streakText(attempts: readonly Attempt[], today: Day): string {
  const days = streakOf(attempts, today).current;
  return days > 0 ? plural(days, 'Your streak is 1 day.', t`Your streak is ${days} days.`) : '';
}

/** After a catch-up, or a game that ran past midnight, the next deal may be today's. */
function nextDeal({ attempts, today }: LeadNeeds): string {
  const isTomorrow = attempts.isOver(today.date);
  const date = addDays(today.date, isTomorrow ? 1 : 0);
  const par = parOf(date, attempts.dealOn(date));
  if (!par) return '';
  const grade = gradeName(par.grade);
  return isTomorrow ? t`Tomorrow’s deal is ${grade}.` : t`Today’s deal is ${grade}.`;
}

export function resultLead(attempt: Attempt, needs: LeadNeeds): { heading: string; text: string } {
  const { attempts, table, today } = needs;
  return {
    heading: achieved(attempt, cardsHome(table.game.position)),
    text: sentences(attempts.isWhole ? streakText(attempts.all, today.date) : '', nextDeal(needs)),
  };
}
