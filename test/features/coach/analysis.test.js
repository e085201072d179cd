import { expect } from 'chai';
import { positionKey } from '../../../src/engine/position.ts';
import { seenIn } from '../../../src/engine/seen.ts';
import { explainLine } from '../../../src/solver/adviser/explain.ts';
import { Analysis } from '../../../src/solver/client/analysis.ts';
import { SolverClient, WorkerFault } from '../../../src/solver/client/solver-client.ts';
import { reasonText } from '../../../src/words/advice.ts';
import { replay } from '../../support/games.js';

const WORKER = new URL('../../../src/worker.ts', import.meta.url);

const solving = (record, ms = 20_000) => ({
  kind: 'solve',
  rules: record.split(' ')[0],
  position: replay(record).position,
  ms,
});

describe('the coach, with the real worker', () => {
  let workers, solver;
  beforeEach(() => {
    workers = [];
    solver = new SolverClient(
      () => workers[workers.push(new Worker(WORKER, { type: 'module', name: 'solver' })) - 1],
    );
  });
  afterEach(() => workers.forEach((worker) => worker.terminate()));
  const ask = (record, ...how) => solver.ask(solving(record), ...how);

  for (const record of [
    'easy 3001',
    'medium 4',
    'hard 5003',
    'superior 4',
    'storehouse 95',
    'rainbow 8004',
  ]) {
    it(`wins ${record} by all-seeing hints, each with its reason, and meets no position twice`, async () => {
      const game = replay(record);
      const [analysis, met] = [new Analysis(game.rules, solver), new Set()];
      while (game.status === 'playing') {
        const { line } = await analysis.solve(game.position);
        const reason = explainLine({ ...seenIn(game), position: game.position }, line);
        expect(reason.turns > 0 ? 'd' : reason.move).to.equal(line[0]);
        expect(reasonText(reason)).to.match(/(Send|Put) .+\.$/);
        expect(met.size).to.be.below(met.add(positionKey(game.position, game.rules.passes)).size);
        game.play(line[0]);
      }
      expect(game.status).to.equal('won');
    });
  }

  it('answers the latest question first, then those before it, and what can wait last', async () => {
    const order = [];
    const asked = (name, ...how) => ask('medium 4', ...how).then(() => order.push(name));
    await Promise.all([asked('first'), asked('chore', undefined, true), asked('latest')]);
    expect(order).to.eql(['latest', 'first', 'chore']);
  });

  it('drops a question that is stopped', async () => {
    const stop = new AbortController();
    const answers = [ask('medium 4'), ask('rainbow 3', stop.signal)];
    stop.abort();
    expect((await Promise.all(answers)).map((answer) => answer?.verdict)).to.eql(['winnable', undefined]);
  });

  it('reports a fault when the worker dies, and starts another for the next question', async () => {
    const answer = ask('rainbow 3');
    // A rule set that does not exist makes the worker throw.
    workers[0].postMessage({ id: -1, question: { kind: 'solve', rules: 'none' } });
    expect(await answer.catch((fault) => fault)).to.be.instanceOf(WorkerFault);
    expect([(await ask('medium 4')).verdict, workers.length]).to.eql(['winnable', 2]);
  });

  it('rests while the app is hidden', async () => {
    const setHidden = (value) => Object.defineProperty(document, 'hidden', { value, configurable: true });
    const yardstick = new SolverClient(
      () => workers[workers.push(new Worker(WORKER, { type: 'module', name: 'solver' })) - 1],
    );
    const longer = yardstick.ask(solving('rainbow 3', 1000));
    setHidden(true);
    const quick = ask('medium 4');
    expect((await Promise.race([quick, longer])).verdict).to.equal('unknown');
    setHidden(false);
    document.dispatchEvent(new Event('visibilitychange'));
    expect((await quick).verdict).to.equal('winnable');
  });

  it('knows a deal that was lost from the start', async () => {
    const game = replay('medium 3 d d');
    expect(await new Analysis(game.rules, solver).findSlip(game.positions)).to.eql({
      lastWinnable: -1,
      firstLost: 0,
    });
  });
});
