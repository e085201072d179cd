import { parOf } from '../../daily/pars.ts';
import type { Needs } from '../../play/play.ts';
import type { Attempt } from '../../storage/attempts.ts';
import { attemptDate } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { gradeName } from '../../words/rule-names.ts';
import type { AdviserScores } from './adviser-scores.ts';
import { asksForWin, madePar } from './par.ts';
import { resultLead } from './result-lead.ts';
import type { SolvedDays } from './solved-days.ts';
import { DAYS_FOR, monthOf, trophyOf } from './trophy.ts';
import { trophyName } from './trophy-words.ts';

/** What the result's sheet has of an attempt: its lead, a trophy just earned, its par and the adviser's score. */
export function showInResult(
  needs: Needs<'attempts' | 'slots' | 'table' | 'today'>,
  adviser: AdviserScores,
  solved: SolvedDays,
): void {
  const { attempts, slots, table } = needs;
  const ofAttempt =
    <Entry>(entry: (attempt: Attempt) => Entry) =>
    (): Entry | undefined => {
      const date = attemptDate(table.live);
      const attempt = date && attempts.on(date);
      return attempt && attempt.id === table.live.details.id ? entry(attempt) : undefined;
    };
  slots.resultLead.add(
    10,
    ofAttempt((attempt) => resultLead(attempt, needs)),
  );
  slots.resultMarks.add(
    5,
    ofAttempt((attempt) => {
      if (!solved.all || !madePar(attempt)) return undefined;
      const { days, held } = trophyOf(monthOf(attempt.date), attempts.all, solved.all);
      return held && days === DAYS_FOR[held] && trophyName(held);
    }),
  );
  slots.resultRows.add(
    10,
    ofAttempt(({ date, deal }) => {
      const par = parOf(date, deal);
      return (
        par && {
          name: t`Par on this ${gradeName(par.grade)} deal`,
          value: asksForWin(par) ? t`A win` : par.points,
        }
      );
    }),
  );
  slots.resultRows.add(
    20,
    ofAttempt(({ date }) => {
      const score = adviser.on(date);
      const value = score === 'working' ? '' : score === 'failed' ? t`not known` : score;
      return value !== undefined && { name: t`Adviser’s score`, value };
    }),
  );
}
