import { html, nothing, type TemplateResult } from 'lit';
import { type Principle, PRINCIPLES } from '../../engine/principles.ts';
import type { RulesId } from '../../engine/rules.ts';
import { goesOnFrom } from '../../storage/stored-game.ts';
import { ICONS } from '../../ui/icons.ts';
import { row } from '../../ui/kit/controls.ts';
import { plural, t } from '../../words/language.ts';
import { principleName } from '../../words/principles.ts';
import type { OwnMistake } from '../review/repository.ts';

/** The lesson that most of a rule set's mistakes went against. Of two that tie, it is the more valuable. */
export function commonestMistake(
  mistakes: readonly OwnMistake[],
  rules: RulesId,
): { principle: Principle; count: number } | undefined {
  const made = mistakes.filter(({ record }) => goesOnFrom(record, rules));
  return PRINCIPLES.map((principle) => ({
    principle,
    count: made.filter((mistake) => mistake.principle === principle).length,
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .at(0);
}

export function renderCommonestMistake(
  mistakes: readonly OwnMistake[],
  rules: RulesId,
  openLesson: (principle: Principle) => void,
): TemplateResult | typeof nothing {
  const commonest = commonestMistake(mistakes, rules);
  if (!commonest) return nothing;
  const { principle, count } = commonest;
  const times = plural(
    count,
    'You missed this once. Take its lesson',
    t`You missed this ${count} times. Take its lesson`,
  );
  return html`<h3>${t`Your commonest mistake`}</h3>
    ${row(ICONS.help, principleName(principle), () => openLesson(principle), times)}`;
}
