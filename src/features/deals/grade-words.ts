import type { Grade } from '../../engine/grades.ts';
import { isOffered } from '../../engine/mixes.ts';
import type { RulesId } from '../../engine/rules.ts';
import type { GradedDeals } from '../../play/dealing/graded-deals.ts';
import type { Settings } from '../../storage/settings.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { gradeName, noDealsOf } from '../../words/rule-names.ts';
import { MOST_TRIED } from './deal-finder.ts';

export const choiceName = (grade: Settings['grade']): string =>
  grade === 'any' ? t`Any deal` : String(gradeName(grade));

export const meaningOf = (grade: Settings['grade']): string =>
  ({
    gentle: t`It can be won, and usually is.`,
    moderate: t`It can be won, with some care.`,
    tough: t`It can be won, but seldom is.`,
    any: t`Straight from the shuffle. It may have no win at all.`,
  })[grade];

export function noWins(): string {
  const deals = MOST_TRIED.tough;
  return t`Next to no deals can be won under these rules: no win was found in ${deals}.`;
}

/** Why the next deal will not be of the grade wanted, if it will not. */
export function shortage(gradedDeals: GradedDeals, rules: RulesId, wanted: Grade): string | undefined {
  const given = gradedDeals.gradeFor(rules, wanted);
  if (given === wanted) return undefined;
  const existing = gradedDeals.nearestExisting(rules, wanted);
  const instead = given ? t`You get ${gradeName(given)} ones instead.` : t`You get any deal instead.`;
  if (existing !== undefined && existing !== given) {
    const grade = gradeName(existing);
    return sentences(t`You have had every ${grade} deal found so far.`, instead);
  }
  return sentences(given || isOffered(rules) ? noDealsOf(rules, wanted) : noWins(), instead);
}
