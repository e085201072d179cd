import { parOf } from '../../daily/pars.ts';
import { MAX_SCORE } from '../../engine/score.ts';
import { formatLink } from '../../play/links/shared-links.ts';
import type { Attempt } from '../../storage/attempts.ts';
import { plural, t } from '../../words/language.ts';
import { dotted } from '../../words/prose.ts';
import { gradeName } from '../../words/rule-names.ts';
import { dayName } from '../../words/times.ts';
import { againstPar, madePar } from './par.ts';

/** A result to share, with nothing in it about the cards. */
export function resultLines(attempt: Attempt, streak: number): string {
  const { date, deal, status, score, onTheDay } = attempt;
  const par = parOf(date, deal);
  const filled = Math.round((10 * score) / MAX_SCORE);
  const points = status === 'won' ? t`Won with ${score} points` : t`${score} points`;
  const standing = onTheDay ? plural(streak, 'streak: 1 day', t`streak: ${streak} days`) : t`caught up`;
  return [
    t`Canfield daily, ${dayName(date, { dateStyle: 'medium' })}`,
    `${'🟩'.repeat(filled)}${'⬜'.repeat(10 - filled)}`,
    dotted(points, standing),
    ...(par
      ? [
          dotted(
            t`${gradeName(par.grade)} deal, par ${par.points}`,
            madePar(attempt) ? `${t`made par`} ✅` : againstPar(attempt, par),
          ),
        ]
      : []),
    formatLink({ kind: 'daily', date }, location.href),
  ].join('\n');
}
