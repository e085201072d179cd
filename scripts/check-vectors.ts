// Holds the built command against a folder of expected results from other implementations.
// *.jsonl has a record and its report on each line; *.tsv has a record, a tab and its verdict.
// usage: npm run test:vectors -- FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { canfield, jsonLines } from '../test/support/servers.js';

type Fields = Record<string, unknown>;

const folder = process.argv[2];
const run = (args: string[], records: string[]): Fields[] =>
  jsonLines(canfield(args, records.join('\n')).stdout) as Fields[];

function wrongReports(lines: string[]): string[] {
  const cases = lines.map((line) => JSON.parse(line) as { record: string; report: Fields });
  const reports = run(
    ['replay'],
    cases.map(({ record }) => record),
  );
  return cases
    .filter(({ report }, index) =>
      Object.keys(report).some((key) => !isDeepStrictEqual(report[key], reports[index][key])),
    )
    .map(({ record }) => record);
}

/** Unknown is never wrong. A win must also replay. */
function wrongVerdicts(lines: string[]): string[] {
  const cases = lines.map((line) => line.split('\t'));
  const answers = run(
    ['solve', '--ms', '100'],
    cases.map(([record]) => record),
  );
  const ends = run(
    ['replay'],
    cases.map(([record], index) => `${record} ${String(answers[index].moves)}`),
  );
  console.log(`  ${answers.filter(({ verdict }) => verdict === 'unknown').length} not decided in 100 ms`);
  const isRight = (expected: string, { verdict }: Fields, { status }: Fields): boolean =>
    verdict === 'unknown' || (verdict === expected && (status === 'won') === (verdict === 'winnable'));
  return cases
    .filter(([, expected], index) => !isRight(expected, answers[index], ends[index]))
    .map(([record]) => record);
}

for (const name of readdirSync(folder).filter((file) => /\.(jsonl|tsv)$/.test(file))) {
  const lines = readFileSync(join(folder, name), 'utf8').trim().split(/\r?\n/);
  console.log(name);
  const wrong = name.endsWith('.tsv') ? wrongVerdicts(lines) : wrongReports(lines);
  for (const record of wrong) console.log(`  wrong: ${record}`);
  console.log(`${lines.length - wrong.length} passed, ${wrong.length} failed`);
  if (wrong.length > 0) process.exitCode = 1;
}
