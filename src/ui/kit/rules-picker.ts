import type { TemplateResult } from 'lit';
import { OFFERED_RULES } from '../../engine/mixes.ts';
import type { RulesId } from '../../engine/rules.ts';
import { tAs } from '../../words/prose.ts';
import { fullName } from '../../words/rule-names.ts';
import { select } from './controls.ts';

/** Offers the `named` rule sets, and then the player's `own`. */
export function rulesPicker(
  current: RulesId,
  own: readonly RulesId[],
  pick: (id: RulesId) => void,
  label = tAs('a kind of solitaire')`Game`,
  named: readonly RulesId[] = OFFERED_RULES,
): TemplateResult {
  const ids = [...new Set([...named, ...own, current])];
  return select(
    label,
    ids.map((id) => [id, fullName(id)]),
    current,
    pick,
  );
}
