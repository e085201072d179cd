import { type Par, parOf } from '../../daily/pars.ts';
import { MAX_SCORE } from '../../engine/score.ts';
import { type Attempt, isOver } from '../../storage/attempts.ts';
import { t } from '../../words/language.ts';
import { gradeName } from '../../words/rule-names.ts';

/** Undos count against par as they do against the score, except that a win always makes it. */
export function madePar(attempt: Attempt): boolean {
  const par = parOf(attempt.date, attempt.deal);
  return !!par && isOver(attempt) && (attempt.status === 'won' || attempt.score >= par.points);
}

/** Most players win such a deal. Any win makes its par, so a figure would mislead. */
export const asksForWin = ({ points }: Par): boolean => points === MAX_SCORE;

export const gradeText = ({ grade }: Par): string => t`${gradeName(grade)} deal`;

/** How a finished attempt stands against its par. */
export function againstPar(attempt: Attempt, par: Par): string {
  const points = par.points - attempt.score;
  return madePar(attempt) ? t`Made par` : t`${points} short of par`;
}
