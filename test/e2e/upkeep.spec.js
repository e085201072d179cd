// What a player sees of what the leaderboard's operator does.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { addDays } from '../../src/daily/dates.ts';
import { dump, isPostgres, query, restore } from '../server/databases.js';
import { entry, many, operate, post as postScore } from '../server/support.js';
import { offsetToNoon, shiftDate, TODAY } from '../support/clock.js';
import { COMMAND, scratch } from '../support/servers.js';
import { playDaily, post, rowsOf } from './support/daily.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';

const names = ({ db }) => query(db, 'SELECT name FROM entries ORDER BY id');

async function postAs(name, player) {
  await playDaily(player, ['d', 'e']);
  await post(player, name);
  await expect(player.sheet).toContainText(`${name} (you)`);
}

async function startCircle(player) {
  await player.press('Close', 'Menu', 'Friends', 'Circles', 'Start a circle');
  await player.sheet.getByRole('textbox').fill('Family');
  await player.press('Start');
}

async function backUp(server, newDatabase) {
  const db = isPostgres(server.db) ? await newDatabase() : join(scratch(), 'backup.db');
  if (isPostgres(db)) restore(db, dump(server.db));
  else operate(server, 'backup', db);
  return db;
}

async function lookAgain(player) {
  await player.reload();
  await player.press('Leaderboard and streak');
}

test('a score that a restore has lost is sent again, and one that the operator has removed is not', async ({
  page,
  start,
  newDatabase,
}) => {
  const first = await start();
  await postScore(first, entry('d d e', 'Earlier'));
  const db = await backUp(first, newDatabase);
  const player = await new Player(page, first.url).open();
  await postAs('Ada', player);
  await first.stop();

  const restored = await start({ db, port: first.port });
  expect(await names(restored)).toEqual(['Earlier']);
  await player.reload();
  await expect.poll(() => names(restored)).toEqual(['Earlier', 'Ada']);

  operate(restored, 'remove', '--name', 'ada', '--yes');
  await lookAgain(player);
  await expect(player.sheet).toContainText(
    'Your score for this day was removed by the leaderboard’s operator',
  );
  await expect(player.sheet).not.toContainText('Post my score');
  expect(await names(restored)).toEqual(['Earlier']);
});

for (const [answer, newName, staying] of [
  ['Leave again', undefined, []],
  ['Leave again', 'Bea', ['Bea']],
  ['Join again', undefined, ['Ada']],
])
  test(`a leave that a restore has undone is put to the player, who chooses ${answer}${newName ? ' and keeps a new name’s score' : ''}`, async ({
    page,
    start,
    newDatabase,
  }) => {
    const first = await start();
    const player = await new Player(page, first.url).open();
    await postAs('Ada', player);
    const db = await backUp(first, newDatabase);
    await player.press('Leave the leaderboard', /^Leave$/);
    await expect(player.sheet).toContainText('You have left');
    if (newName) {
      await player.sheet.getByRole('textbox').fill(newName);
      await player.press('Post my score');
      await expect(player.sheet).toContainText(`${newName} (you)`);
    }
    await first.stop();

    const restored = await start({ db, port: first.port });
    await player.reload();
    await player.press('Close');
    await expect(player.notice).toContainText('your entries are back on it');
    await lookAgain(player);
    await expect(player.sheet).toContainText('has you again as Ada');
    await expect(player.sheet).toContainText(`${newName ?? 'Ada'} (you)`);
    expect(await names(restored), 'nothing goes unasked').toEqual(newName ? ['Ada', newName] : ['Ada']);
    await player.press(answer);
    await expect(player.sheet).toContainText('Done.');
    await expect(player.sheet).not.toContainText('has you again');
    await expect(player.sheet).toContainText(staying.length > 0 ? 'Leave the leaderboard' : 'Post my score');
    expect(await names(restored)).toEqual(staying);
  });

test('a pruned board is said to be no longer kept, and its score is neither offered nor sent', async ({
  player,
  server,
}) => {
  await postAs('Ada', await player.open());
  await startCircle(player);
  await expect(player.sheet).toContainText('Only you so far');
  const inTenDays = `data:text/javascript,(${encodeURIComponent(shiftDate)})(${offsetToNoon() + 10 * 86_400_000})`;
  const prune = ['prune', '--before', addDays(TODAY, 1), '--yes', '--db', server.db];
  execFileSync(process.execPath, ['--import', inTenDays, COMMAND, ...prune]);
  await lookAgain(player);
  await expect(player.sheet.locator('board-panel')).toHaveText('This day’s board is no longer kept.');
  await expect(player.sheet).not.toContainText(/Post my score|not accepted/);
  await player.press(/^Family.*no longer kept/s);
  await expect(player.sheet.locator('.note')).toHaveText('This day’s board is no longer kept.');
  expect([await names(server), await player.stored('attempts')]).toMatchObject([
    [],
    [{ post: { state: 'posted' } }],
  ]);
});

test('identical records share a row, which says how many they are', async ({ player, server }) => {
  await many(30, () => postScore(server, entry('d d e', 'Copy')));
  await postScore(server, entry('d e', 'Twin'));
  await postAs('Ada', await player.open());
  expect(await rowsOf(player)).toEqual(['1|Ada|5', '1|Copy|5']);
  await expect(player.sheet.locator('tbody small')).toHaveText([
    'and 1 more with the same moves',
    'and 29 more with the same moves',
  ]);
});

test('a new player past the allowance is told why, and the score goes once there is room', async ({
  page,
  start,
}) => {
  const crowded = await start({ flags: ['--allowance', '1'] });
  await postScore(crowded, entry('d d e', 'Earlier'));
  const player = await new Player(page, crowded.url).open();
  await playDaily(player, ['d', 'e']);
  await post(player, 'Ada');
  await expect(player.sheet).toContainText('will be sent later. Too many new players');
  await startCircle(player);
  await expect(player.sheet).toContainText('Too many new players or circles');
  await crowded.stop();
  const server = await start({ db: crowded.db, port: crowded.port });
  await player.reload();
  await expect.poll(() => names(server)).toEqual(['Earlier', 'Ada']);
});
