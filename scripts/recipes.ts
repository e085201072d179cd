// The files of learnt values hold, for each rule set, the values and the steps that made them.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { rulesOf } from '../src/engine/house-rules.ts';
import { parseRules } from '../src/engine/notation.ts';
import type { Rules } from '../src/engine/rules.ts';

/** Learning draws its deals from here on, far from those of the benchmarks and the published odds. */
export const FIRST_LEARNING_DEAL = 10_000_000;

interface Learnt<Values> {
  /** In order. Where each step is a command, running them gives these values again. */
  readonly recipe: readonly string[];
  readonly values: Values;
}

interface Run<Name extends string> {
  readonly rules: Rules;
  /** The rule set whose stored values it goes on from, or `fresh`. */
  readonly from: string;
  readonly settings: Record<Name, number>;
  /** With every setting spelt out, so that it outlives a change of the defaults. */
  readonly command: string;
}

/** Reads `RULES [--from RULES|fresh] [--SETTING NUMBER]...` from the command line of an npm script. */
export function readRun<Name extends string>(script: string, defaults: Record<Name, number>): Run<Name> {
  const names = Object.keys(defaults) as Name[];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: Object.fromEntries(['from', ...names].map((name) => [name, { type: 'string' } as const])),
  });
  if (positionals.length !== 1) throw new Error(`Name one rule set, as in: npm run ${script} -- medium`);
  const rules = rulesOf(parseRules(positionals[0]));
  const settings = { ...defaults };
  for (const name of names) {
    settings[name] = Number(values[name] ?? defaults[name]);
    if (!(settings[name] > 0)) throw new Error(`--${name} takes a number above 0`);
  }
  const flags = [
    ...(values.from ? [`--from ${values.from}`] : []),
    ...names.map((name) => `--${name} ${settings[name]}`),
  ];
  return {
    rules,
    from: values.from ?? rules.id,
    settings,
    command: `npm run ${script} -- ${rules.id} ${flags.join(' ')}`,
  };
}

const readAll = <Values>(file: string): Record<string, Learnt<Values>> =>
  JSON.parse(readFileSync(file, 'utf8')) as Record<string, Learnt<Values>>;

/** What a run starts from. */
export function startOf<Values>(file: string, from: string, fresh: () => Values): Learnt<Values> {
  if (from === 'fresh') return { recipe: [], values: fresh() };
  const stored = readAll<Values>(file);
  if (!(from in stored))
    throw new Error(`${file} has nothing for ${from}: give --from another rule set, or fresh`);
  return stored[from];
}

/** Replaces one rule set's entry. */
export async function save<Values>(file: string, rules: Rules, learnt: Learnt<Values>): Promise<void> {
  const text = JSON.stringify({ ...readAll(file), [rules.id]: learnt }, null, 2).replace(
    /\[[-\d.,\s]+\]/g,
    (numbers) => numbers.replace(/\s/g, ''),
  );
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}
