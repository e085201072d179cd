import { expect, test } from '@playwright/test';
import { PLANTED, replay, wonRecord } from '../support/games.js';
import { canfield, jsonLines } from '../support/servers.js';

const answers = (command, records) => jsonLines(canfield(command.split(' '), records.join('\n')).stdout);

test('advise gives a legal move, a chance and a reason, the same each time', () => {
  const records = [
    'medium 1',
    `medium 1 ${'d '.repeat(12)}`,
    'hard 2 d',
    'rainbow 3',
    'rush 1 d',
    'chameleon 1',
    'acme 1',
    'eagle 1',
  ];
  const advice = answers('advise', records);
  expect(answers('advise', records.toReversed()).toReversed()).toEqual(advice);
  advice.forEach(({ move, chance, why, ...rest }, index) => {
    expect(replay(records[index]).legalActions).toContain(move);
    expect(chance).toBeGreaterThan(0);
    expect(chance).toBeLessThan(1);
    expect(why).toMatch(/^[A-Z].+\.$/);
    expect(rest).toEqual({});
  });
});

test('autoplay plays the same record on to its end, by what advise says', () => {
  const start = 'medium 6 d u';
  const [{ record }] = answers('autoplay', [start]);
  const words = record.split(' ');
  expect(words.slice(0, 4).join(' ')).toBe(start);
  expect(words.slice(4)).not.toContain('u');
  expect(replay(record).status).not.toBe('playing');
  const lengths = [4, 20, 30, words.length - 1].filter((length) => length < words.length);
  const prefixes = lengths.map((length) => words.slice(0, length).join(' '));
  expect(answers('advise', prefixes).map(({ move }) => move)).toEqual(lengths.map((length) => words[length]));
});

test('a finished game gets no move, and is played no further', () => {
  const records = [wonRecord('medium 4'), 'medium 1 d e'];
  expect(answers('advise', records)).toEqual([
    { move: '', chance: 1, why: 'The game is already won.' },
    { move: '', chance: 0, why: 'The game has ended.' },
  ]);
  expect(answers('autoplay', records)).toEqual(records.map((record) => ({ record })));
});

test('with --safe-cards, autoplay writes the moves that the app makes, and advise agrees', () => {
  const [{ record }] = answers('autoplay --safe-cards', ['superior 36']);
  const words = record.split(' ');
  const automatic = words.findIndex((word) => /^..a$/.test(word));
  expect(replay(record).status).toBe('won');
  expect(automatic).toBeGreaterThan(2);
  const lengths = [automatic - 1, automatic, automatic + 1, automatic + 2];
  const prefixes = lengths.map((length) => words.slice(0, length).join(' '));
  expect(answers('advise --safe-cards', prefixes).map(({ move }) => move)).toEqual(
    lengths.map((length) => words[length]),
  );
  expect(answers('autoplay --safe-cards', [prefixes[1]])).toEqual([{ record }]);
  expect(answers('autoplay', ['superior 36'])[0].record).not.toMatch(/ ..a /);
});

for (const start of ['rush 4', 'chameleon 4', 'acme 4', 'eagle 4']) {
  test(`autoplay plays ${start} to its end, and review blames none of it`, () => {
    const [{ record }] = answers('autoplay --safe-cards', [start]);
    expect(replay(record).status).not.toBe('playing');
    expect(replay(record).actions.length).toBeGreaterThan(20);
    expect(answers('review', [record])).toEqual([{ mistakes: [] }]);
  });
}

test('review counts a mistake’s action from 1, undos and all, and gives a better line that plays', () => {
  const before = `${PLANTED.needed} d u`;
  const [{ mistakes }, none] = answers('review', [`${before} 5Sf`, 'medium 1 d']);
  const { at, better, why, ...rest } = mistakes.at(-1);
  expect([at, rest]).toEqual([replay(before).actions.length + 1, {}]);
  expect(replay(`${before} ${better}`).position.tableau.flat()).toContain('4D');
  expect(why).toMatch(/^Played: 5 of spades to its foundation\. After that, .+ Better: .*4 of diamonds.+\.$/);
  expect(none).toEqual({ mistakes: [] });
});

for (const command of ['advise', 'autoplay', 'review']) {
  test(`${command} answers bad records as replay does`, () => {
    const bad = ['medium 1 d KH2', 'klondike 1', 'medium 0', 'hard 1 d u', 'medium 1 x'];
    const { stdout, status } = canfield([command], [...bad, '', 'medium 1 e'].join('\n'));
    expect(jsonLines(stdout)).toHaveLength(bad.length + 1);
    expect(jsonLines(stdout).slice(0, -1)).toEqual(answers('replay', bad));
    expect(status).toBe(1);
  });
}

test('puzzles lists every position of the courses, with an answer and a trap that can be played', () => {
  const puzzles = answers('puzzles', []);
  expect(puzzles).toHaveLength(99);
  for (const { lesson, record, answer, trap, ...rest } of puzzles) {
    expect([lesson, rest]).toEqual([expect.stringMatching(/^[a-z-]+$/), {}]);
    for (const line of [answer, trap]) expect(replay(`${record} ${line}`).actions.at(-1)).toHaveLength(3);
  }
  expect(canfield(['puzzles', 'medium'])).toMatchObject({ status: 2, stdout: '' });
});
