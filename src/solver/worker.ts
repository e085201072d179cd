import { RULES } from '../engine/rules.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { Solver } from './solve.ts';

/** How long the solver works before it looks for messages. */
const SLICE_MS = 8;

let job: { id: number; solver: Solver; msLeft: number } | undefined;
let resting = false;
let scheduled = false;
// A message to itself lets other messages in, without the 4 ms that a nested timer waits.
const loop = new MessageChannel();

function schedule(): void {
  if (scheduled || resting || !job) return;
  scheduled = true;
  loop.port2.postMessage(undefined);
}

loop.port1.onmessage = (): void => {
  scheduled = false;
  if (resting || !job) return;
  const start = performance.now();
  let done = false;
  while (!done && performance.now() - start < SLICE_MS) done = job.solver.step();
  job.msLeft -= performance.now() - start;
  if (done || job.msLeft <= 0) {
    postMessage({ id: job.id, solution: job.solver.solution() } satisfies FromWorker);
    job = undefined;
  }
  schedule();
};

onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if (data === 'stop') job = undefined;
  else if (typeof data === 'string') resting = data === 'rest';
  else job = { id: data.id, solver: new Solver(RULES[data.rules], data.position), msLeft: data.ms };
  schedule();
};
