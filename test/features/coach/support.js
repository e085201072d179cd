import { startCoach } from '../../../src/features/coach/index.ts';
import { startReview } from '../../../src/features/review/index.ts';
import { DeadEnds } from '../../../src/play/game/dead-ends.ts';
import { IdleSolver } from '../../../src/solver/client/idle-solver.ts';
import { SolverClient } from '../../../src/solver/client/solver-client.ts';
import { dealt, until } from '../../play/support.js';

const WORKER = new URL('../../../src/worker.ts', import.meta.url);
const workers = [];
afterEach(() => workers.splice(0).forEach((worker) => worker.terminate()));

export const newSolver = (address = WORKER) =>
  new SolverClient(() => workers[workers.push(new Worker(address, { type: 'module', name: 'solver' })) - 1]);

/** Gives a tab the coach, with a real worker from some address, and ways to use it as a player does. */
export function withCoach(tab, address = WORKER) {
  const solver = newSolver(address);
  const services = { ...tab, solver, idleSolver: new IdleSolver(solver, tab.table) };
  startReview(services, startCoach({ ...services, cardTable: document.createElement('div') }));
  new DeadEnds(tab);
  const { notices, slots } = tab;
  /** Does something, and gives the text of the notice that answers it. */
  const answerTo = async (act) => {
    const before = notices.shown;
    act();
    await until(() => notices.shown && notices.shown !== before && !notices.shown.silent);
    return notices.shown.text;
  };
  const choice = (label) =>
    [...(notices.shown.choices ?? []), ...(notices.shown.more?.choices ?? [])].find(
      (one) => one.label === label,
    );
  const key = (name) => slots.shortcuts.entries.find(({ keys }) => keys.includes(name)).run;
  return {
    ...tab,
    answerTo,
    choice,
    key,
    hint: () => (notices.clear(), answerTo(key('h'))),
    hintAgain: () => answerTo(key('h')),
    choose: (label) => answerTo(choice(label).run),
    labels: () => notices.shown.choices.map(({ label }) => label),
    hinted: () => slots.pointedMoves.entries.at(0),
    isAssisted: () => tab.table.live.details.assisted,
  };
}

export const coached = async (record, device) => withCoach(await dealt(record, device));
