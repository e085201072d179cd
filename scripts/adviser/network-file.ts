// Reads and writes the file of networks, in which each is stored over the earlier one that it is most like.
import { readFileSync, writeFileSync } from 'node:fs';
import { textOf } from '../../src/solver/adviser/network/number-text.ts';
import { type Stored, storedFor } from '../../src/solver/adviser/network/stored.ts';

const FILE = 'src/solver/adviser/network/networks.json';

interface Trained {
  readonly recipe: readonly string[];
  readonly grains: readonly number[];
}

export function readNetworks(): Map<string, Trained> {
  const all = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, Stored & Pick<Trained, 'recipe'>>;
  return new Map(Object.entries(all).map(([id, { recipe }]) => [id, { recipe, grains: storedFor(all, id) }]));
}

const roughBits = (numbers: readonly number[]): number =>
  numbers.reduce((sum, number) => sum + Math.log2(1 + Math.abs(number)), 0);

function smallest(grains: readonly number[], earlier: readonly [string, Trained][]): Stored {
  let best: { over?: string; numbers: readonly number[] } = { numbers: grains };
  for (const [over, base] of earlier) {
    const numbers = grains.map((grain, at) => grain - (base.grains.at(at) ?? 0));
    if (roughBits(numbers) < roughBits(best.numbers)) best = { over, numbers };
  }
  return { over: best.over, values: textOf(best.numbers) };
}

/** Replaces one rule set's network. The others keep their numbers, whatever they are then stored over. */
export function saveNetwork(id: string, trained: Trained): void {
  const all = [...readNetworks().set(id, trained)];
  const entries = all.map(([name, { recipe, grains }], at) => [
    name,
    { recipe, ...smallest(grains, all.slice(0, at)) },
  ]);
  writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}
