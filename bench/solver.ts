import { spawnSync } from 'node:child_process';
import { dealPosition } from '../src/engine/deal.ts';
import { NAMED_MIXES } from '../src/engine/mixes.ts';
import { parseRules } from '../src/engine/notation.ts';
import { ALL_RULES, RULES } from '../src/engine/rules.ts';
import type { Verdict } from '../src/solver/messages.ts';
import { Solver } from '../src/solver/search/solver.ts';
import { canfield, jsonLines } from '../test/support/servers.js';
import { median, printRow, sum } from './support.ts';

interface Answer {
  verdict: Verdict;
  moves: string;
  ms: number;
}

export interface SolverOptions {
  rules?: string;
  first: string;
  count: string;
  ms: string;
  /** Another solver's command, in which {rules} and {ms} are filled in. It reads reports and prints what `solve` does. */
  beside?: string;
}

const HARD_DEALS = [
  ['rainbow', 3],
  ['medium', 40059],
  ['superior', 83],
  ['hard', 40093],
] as const;

function printAnswers(rules: string, solver: string, answers: Answer[]): void {
  const having = (verdict: Verdict): Answer[] => answers.filter((answer) => answer.verdict === verdict);
  const lengths = having('winnable').map(
    ({ moves }) => moves.split(' ').filter((move) => move !== 'd').length,
  );
  printRow(
    rules,
    solver,
    lengths.length,
    having('unwinnable').length,
    having('unknown').length,
    sum(answers.map(({ ms }) => ms)) / 1000,
    median(lengths) ?? '',
  );
}

/** The most memory that one search holds, in megabytes, over a few seconds on deals that it cannot decide. */
function peakMemory(): number {
  const held = (): number => (gc?.(), process.memoryUsage().arrayBuffers + process.memoryUsage().heapUsed);
  const before = held();
  let peak = 0;
  for (const [rules, deal] of HARD_DEALS) {
    const solver = new Solver(RULES[rules], dealPosition(RULES[rules], deal));
    for (let step = 0; solver.positions < 5e6 && !solver.step(); step++)
      if (step % 50 === 0) peak = Math.max(peak, held() - before);
  }
  return peak / 2 ** 20;
}

export function benchMemory(): void {
  printRow('most memory held by the solver, MB', peakMemory());
}

export function benchSolver({ rules, first, count, ms, beside }: SolverOptions): void {
  printRow('rule set', 'solver', 'winnable', 'unwinnable', 'unknown', 'seconds', 'median card moves');
  for (const id of rules?.split(',').map((name) => parseRules(name)) ?? [...ALL_RULES, ...NAMED_MIXES]) {
    const records = Array.from({ length: Number(count) }, (_, index) => `${id} ${Number(first) + index}`);
    const ours = jsonLines(canfield(['solve', '--ms', ms], records.join('\n')).stdout) as Answer[];
    printAnswers(id, 'ours', ours);
    if (!beside) continue;
    const input = canfield(['replay'], records.join('\n')).stdout;
    const command = beside.replaceAll('{rules}', id).replaceAll('{ms}', ms);
    const theirs = jsonLines(
      spawnSync(command, {
        shell: true,
        input,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        stdio: ['pipe', 'pipe', 'inherit'],
      }).stdout,
    ) as Answer[];
    printAnswers(id, 'other', theirs);
    const disputed = records.filter(
      (_, index) =>
        [ours, theirs]
          .map((answers) => answers[index].verdict)
          .sort()
          .join() === 'unwinnable,winnable',
    );
    if (disputed.length > 0) throw new Error(`The solvers disagree on ${disputed.join(', ')}`);
  }
}
