import type { Position } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { Panel } from '../../src/solver/grades/panel.ts';
import { seededRandom } from '../../src/solver/random.ts';

export interface Trial {
  readonly seed: number;
  readonly tries: number;
  /** The count stops at one past this. */
  readonly most?: number;
}

/** The tries that ordinary players lose from a position, with no undo and no guide. */
export function losses(rules: Rules, position: Position, { seed, tries, most = tries }: Trial): number {
  const [panel, random] = [new Panel(rules, position), seededRandom(seed)];
  let lost = 0;
  for (let tried = 0; tried < tries && lost <= most; tried++) if (!panel.wins(random)) lost++;
  return lost;
}
