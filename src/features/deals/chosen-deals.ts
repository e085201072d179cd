import { computed, signal } from '@preact/signals-core';
import { type Grade, GRADES } from '../../engine/grades.ts';
import type { RulesId } from '../../engine/rules.ts';
import type { Needs } from '../../play/play.ts';
import type { IdleSolver, Solvers } from '../../solver/client/idle-solver.ts';
import { unlessFault } from '../../solver/client/solver-client.ts';

export type ChosenNeeds = Needs<'attempts' | 'gradedDeals' | 'slots' | 'table'> & Pick<Solvers, 'idleSolver'>;

/** Undefined for a deal with no proved win, or if it is stopped. */
async function workOutGrade(
  solver: IdleSolver,
  rules: RulesId,
  deal: number,
  stop: AbortSignal,
): Promise<Grade | undefined> {
  for (const grade of GRADES) {
    const found = await solver.ask({ kind: 'find', rules, grade, from: deal, reach: { deals: 1 } }, stop);
    if (found?.deal === deal) return grade;
  }
  return undefined;
}

/** Shows the grade of a deal that was opened by its number. Its origin stays `chosen`, so it counts towards no grade. */
export function gradeChosenDeals({ attempts, gradedDeals, idleSolver, slots, table }: ChosenNeeds): void {
  const shown = signal<Grade>();
  let grading = new AbortController();
  const chosen = computed(() => {
    const { game, details } = table.live;
    return details.origin === 'chosen' && !attempts.guards(table.live) && `${game.rules.id} ${game.deal}`;
  });
  chosen.subscribe((isChosen) => {
    const { rules, deal } = table.game;
    const listed = isChosen ? gradedDeals.listedGrade(rules.id, deal) : undefined;
    grading.abort();
    shown.value = listed;
    if (!isChosen || listed) return;
    const { signal: stop } = (grading = new AbortController());
    void workOutGrade(idleSolver, rules.id, deal, stop).then((grade) => {
      if (!stop.aborted) shown.value = grade;
    }, unlessFault);
  });
  slots.chosenGrade.add(10, () => shown.value);
}
