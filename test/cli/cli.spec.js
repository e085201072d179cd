import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { replay, winningLine, withRoom } from '../support/games.js';
import { canfield, jsonLines, scratch } from '../support/servers.js';

test('replay answers every line, skips blank ones, and exits with 1 after a bad one', () => {
  const { stdout, status } = canfield(['replay'], 'medium 1 d\n\n  \nmedium 1 d KH2\nklondike 1\nmedium 1 e');
  expect(jsonLines(stdout)).toMatchObject([
    {
      status: 'playing',
      score: 5,
      base: 'Q',
      pass: 1,
      waste: '9D QD JS',
      tableau: ['KH', '3H', '2S', 'KS'],
      foundations: ['QC', '', '', ''],
      legal: ['2S2', 'AD3', 'd', 'e', 'u'],
    },
    { error: expect.stringContaining('Only a black 2'), at: 2 },
    { error: expect.stringContaining('not a rule set'), at: 0 },
    { status: 'ended', legal: [] },
  ]);
  expect(status).toBe(1);
});

test('a file of records reads the same however it was saved', () => {
  const text = 'medium 1 2♠2 d\neasy 2\n';
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  const files = [
    text.replaceAll('\n', '\r\n'),
    text.replaceAll('\n', '\r'),
    `\uFEFF${text}`,
    utf16,
    Buffer.from(utf16).swap16(),
    utf16.subarray(2),
  ].map((content) => {
    const file = join(scratch(), 'my games.txt');
    writeFileSync(file, content);
    return file;
  });
  const { stdout, status } = canfield(['replay', ...files]);
  expect([stdout, status]).toEqual([canfield(['replay'], text).stdout.repeat(files.length), 0]);
});

test('a line past the limit is refused, and the next is still answered', () => {
  const { stdout } = canfield(['replay'], `medium 1${' d'.repeat(3e6)}\nmedium 1`);
  expect(jsonLines(stdout)).toMatchObject([{ at: 20_001 }, { score: 5 }]);
});

test('a line past the limit is answered even if it begins with blanks, and skipped if it has nothing else', () => {
  const blanks = ' '.repeat(1_100_000);
  const { stdout, status } = canfield(
    ['replay'],
    `${blanks}medium 1\n${blanks}\nmedium 1\n${blanks}x${blanks}`,
  );
  const tooLong = { error: 'A record holds at most 1,000,000 characters', at: 0 };
  expect([jsonLines(stdout), status]).toMatchObject([[tooLong, { score: 5 }, tooLong], 1]);
});

test('a file that cannot be read, for whatever reason, is named, and the rest are still answered', () => {
  const folder = scratch();
  const [good, loop] = [join(folder, 'a.txt'), join(folder, 'loop')];
  writeFileSync(good, 'medium 1');
  symlinkSync(loop, loop);
  const { stdout, stderr, status } = canfield([
    'replay',
    join(good, 'x'),
    loop,
    'x'.repeat(300),
    folder,
    good,
  ]);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => line.replace(/^canfield: “.+” cannot be read: /, '')),
  ).toEqual([
    'part of its path is not a folder',
    'too many symbolic links encountered',
    'name too long',
    'it is a folder',
  ]);
  expect([jsonLines(stdout), status]).toMatchObject([[{ score: 5 }], 2]);
});

test('solve gives a win that replays, a loss, or unknown', () => {
  const [win, loss] = jsonLines(canfield(['solve', '--ms', '60000'], 'medium 4 d\nstrict 1').stdout);
  expect(Object.keys(win)).toEqual(['verdict', 'moves', 'positions', 'ms']);
  expect([win.verdict, replay(`medium 4 d ${win.moves}`).status]).toEqual(['winnable', 'won']);
  expect(loss).toMatchObject({ verdict: 'unwinnable', moves: '' });
  expect(jsonLines(canfield(['solve', '--ms=1'], 'rainbow 3').stdout)).toMatchObject([
    { verdict: 'unknown', moves: '' },
  ]);
});

test('--help and --version behave as usual', () => {
  expect(canfield(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('canfield serve'),
  });
  expect(canfield(['--version']).stdout).toBe(
    `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
  );
});

for (const [args, words] of [
  [[], 'A command is missing'],
  [['deal'], '“deal” is not a command'],
  [['solve', '--ms', 'soon'], '--ms must be a whole number'],
  [['serve', '--port', '99999'], 'The port must be'],
  [['replay', '--fast'], "Unknown option '--fast'"],
  [['replay', 'no-such-file'], 'there is no such file'],
]) {
  test(`wrong usage says: ${words}`, () =>
    expect(canfield(args, '')).toMatchObject({ status: 2, stderr: expect.stringContaining(words) }));
}

test('solve calls a game winnable only by moves that fit within the limit on actions', () => {
  const { length } = winningLine('medium 4');
  const records = [length, length - 1, 40, 0].map((room) => withRoom('medium 4', room));
  const answers = jsonLines(canfield(['solve'], records.join('\n')).stdout);
  expect(answers.map(({ verdict }) => verdict)).toEqual(['winnable', 'unknown', 'unwinnable', 'unwinnable']);
  expect(answers.slice(1).map(({ moves }) => moves)).toEqual(['', '', '']);
  expect(replay(`${records[0]} ${answers[0].moves}`).status).toBe('won');
});
