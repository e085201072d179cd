import { rulesOf } from '../engine/house-rules.ts';
import { isOtherLayout, type Rules, type RulesId } from '../engine/rules.ts';

/** How unlike two rule sets play. What matters most is how the stock comes round. */
function distance(a: Rules, b: Rules): number {
  const differences: [weight: number, differs: boolean][] = [
    [16, (a.passes === Infinity) !== (b.passes === Infinity)],
    [8, (a.turn === 1) !== (b.turn === 1)],
    [4, a.build !== b.build],
    [3, a.spaces !== b.spaces],
    [2, (a.passes === 1) !== (b.passes === 1)],
    [1, a.reserve !== b.reserve],
    [1, (a.runs === 'any') !== (b.runs === 'any')],
    [0.5, (a.runs === 'whole') !== (b.runs === 'whole')],
  ];
  return differences.reduce((sum, [weight, differs]) => sum + (differs ? weight : 0), 0);
}

/**
 * The key, in a table of what was tuned or learnt for some rule sets, of the one most like this. What was learnt on
 * another layout is lent to none.
 */
export function nearestIn<Id extends RulesId>(table: Readonly<Record<Id, unknown>>, rules: Rules): Id {
  if (rules.id in table) return rules.id as Id;
  const ids = (Object.keys(table) as Id[]).filter((id) => !isOtherLayout(id));
  return ids.reduce((best, id) =>
    distance(rules, rulesOf(id)) < distance(rules, rulesOf(best)) ? id : best,
  );
}
