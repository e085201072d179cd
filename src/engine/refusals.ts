import type { Card } from './cards.ts';
import type { PileId } from './position.ts';
import type { Rules, RulesId } from './rules.ts';

/** The refusals that carry no data. */
export type PlainRefusal =
  | 'won'
  | 'ended'
  | 'too-long'
  | 'nothing-to-undo'
  | 'nothing-to-turn'
  | 'no-passes'
  | 'already-home'
  | 'one-at-a-time'
  | 'in-stock'
  | 'stays-home'
  | 'whole-only'
  | 'top-or-whole'
  | 'top-only'
  | 'blind'
  | 'same-pile'
  | 'space-takes-waste'
  | 'on-base';

/** Why an action is not allowed. */
export type Refusal =
  | { code: PlainRefusal }
  | { code: 'no-undo'; rules: RulesId }
  | { code: 'pile-full'; limit: number }
  | { code: 'covered'; pile: PileId }
  | { code: 'not-base' | 'not-next'; next: Card }
  | { code: 'no-fit'; under: Card; build: Rules['build'] };
