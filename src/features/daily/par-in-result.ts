import { parOf } from '../../daily/pars.ts';
import type { Needs } from '../../play/play.ts';
import type { Attempt } from '../../storage/attempts.ts';
import { attemptDate } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { gradeName } from '../../words/rule-names.ts';
import type { AdviserScores } from './adviser-scores.ts';
import { madePar } from './par.ts';

/** Holds a finished attempt against its par and the adviser, on the result's sheet. */
export function showParInResult(
  { attempts, slots, table }: Needs<'attempts' | 'slots' | 'table'>,
  adviser: AdviserScores,
): void {
  const ofAttempt =
    <Entry>(entry: (attempt: Attempt) => Entry) =>
    (): Entry | undefined => {
      const date = attemptDate(table.live);
      const attempt = date && attempts.on(date);
      return attempt ? entry(attempt) : undefined;
    };
  slots.resultMarks.add(
    5,
    ofAttempt((attempt) => madePar(attempt) && t`Made par`),
  );
  slots.resultRows.add(
    10,
    ofAttempt(({ date }) => {
      const par = parOf(date);
      return par && { name: t`Par on this ${gradeName(par.grade)} deal`, value: par.points };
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
