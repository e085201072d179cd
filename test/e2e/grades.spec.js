import { readFileSync } from 'node:fs';
import { replay } from '../support/games.js';
import { expect, test } from './support/fixtures.js';
import { databaseFixture, fileOf, importOwnBackup, plant } from './support/storage.js';

const LISTS = JSON.parse(readFileSync('src/play/dealing/graded-deals.json', 'utf8'));
const shippedDeals = (rules, grade) => LISTS[rules][grade].deals;

const radio = (player, name) => player.sheet.getByRole('radio', { name });

/** The deal on the table, once it has that rule set and grade and is not the one `before`, and it has been saved so. */
async function dealOf(player, rules, grade, before) {
  const dealt = await player.page.waitForFunction(
    ([rules, grade, before]) => {
      const { game, details } = document.querySelector('canfield-app').play.table.live;
      return game.rules.id === rules && details.origin === grade && game.deal !== before && game.deal;
    },
    [rules, grade, before],
  );
  const deal = await dealt.jsonValue();
  await expect
    .poll(() => player.stored('playing'))
    .toContainEqual(expect.objectContaining({ record: `${rules} ${deal}`, origin: grade }));
  expect(shippedDeals(rules, grade)).toContain(deal);
  return deal;
}

/** A database with no game on the table, and these in `meta` and among the finished. */
function databaseWith(meta, summaries = []) {
  const { stores, ...database } = databaseFixture(2);
  for (const store of Object.values(stores)) store.entries = [];
  stores.meta.entries = Object.entries(meta);
  const usual = { rules: 'medium', origin: 'gentle', timePlayed: 600_000, assisted: false };
  stores.summaries.entries = [
    [0, summaries.map((one, index) => ({ id: `g${index}`, endedAt: index, ...usual, ...one }))],
  ];
  return { ...database, stores };
}

test('choosing a grade leaves the game alone, and its deals do not repeat over reloads', async ({
  player,
}) => {
  await player.deal('medium 1 2S2');
  await player.press('New', radio(player, 'Tough'));
  await expect(player.sheet.getByText('It can be won, but seldom is')).toBeVisible();
  await player.expectSaved();
  await player.press('New deal');
  const deals = [await dealOf(player, 'medium', 'tough')];
  await player.reload();
  await player.press('New', 'New deal');
  deals.push(await dealOf(player, 'medium', 'tough', deals[0]));
  await player.open('?rules=medium');
  deals.push(await dealOf(player, 'medium', 'tough'));
  const list = shippedDeals('medium', 'tough');
  expect(deals).toEqual([0, 1, 2].map((step) => list[(list.indexOf(deals[0]) + step) % list.length]));
});

test('a rule set with next to no deals of the grade says so, and deals the nearest', async ({ player }) => {
  await player.open('?rules=hard');
  await expect(player.notice).toContainText('Hard has next to no Gentle deals');
  await dealOf(player, 'hard', 'moderate');
  await player.press('New');
  await expect(player.sheet.getByText('You get Moderate ones instead')).toBeVisible();
});

for (const [rules, name] of [
  ['hard', 'Hard'],
  ['chameleon', 'Chameleon'],
])
  test(`${name} neither offers nor describes Gentle deals, and the choice is kept for other games`, async ({
    player,
  }) => {
    await player.deal(`${rules} 1`);
    await player.press('New');
    await expect(radio(player, 'Moderate')).toBeChecked();
    await expect(radio(player, 'Gentle')).toHaveCount(0);
    await player.press('Change game', 'The odds');
    await expect(
      player.sheet.getByText(`${name} has next to no Gentle deals. Ordinary play wins a Moderate`),
    ).toBeVisible();
    await player.open('?rules=medium');
    await dealOf(player, 'medium', 'gentle');
  });

test('that waits while a link’s refusal is being read', async ({ player }) => {
  await player.open('?rules=hard');
  await dealOf(player, 'hard', 'moderate');
  await player.open('?rules=medium.turn9');
  await player.press('Menu', 'Close');
  await expect(player.notice).toContainText('“turn9” is not a house rule');
  await player.press('New', 'New deal');
  await expect(player.notice).toContainText('Hard has next to no Gentle deals');
});

test('whoever had turned winnable deals off keeps any deal, and is not taken for a newcomer', async ({
  player,
}) => {
  await plant(player, databaseWith({ settings: { winnableOnly: false }, winnable: { medium: [4000] } }));
  await player.open();
  await expect.poll(() => player.stored('playing')).toMatchObject([{ origin: 'random' }]);
  await player.press('New');
  await expect(radio(player, 'Any deal')).toBeChecked();
  await player.press(radio(player, 'Gentle'), 'New deal');
  await dealOf(player, 'medium', 'gentle');

  const backup = JSON.parse(readFileSync('test/fixtures/backup-2.json', 'utf8'));
  await importOwnBackup(player, fileOf(JSON.stringify({ ...backup, settings: { winnableOnly: false } })));
  await expect(player.sheet.getByRole('status')).toContainText(/Imported.*no entries on the leaderboard/s);
  await player.press('Close', 'New');
  await expect(radio(player, 'Any deal')).toBeChecked();
});

test('a third win is marked as the best, brings the offer of the next grade, and shows as progress', async ({
  player,
}) => {
  const past = [4, 8, 12, 52, 52].map((home) => ({ home, score: home === 52 ? 480 : 5 * home }));
  const mistakes = [
    ['g0', 3],
    ['g3', 0],
  ];
  const deals = { 'medium gentle': { start: 0, taken: 0, found: [], lastFound: 0 } };
  await plant(player, databaseWith({ deals, mistakes }, past));
  await player.open();
  player.game = replay(`medium ${await dealOf(player, 'medium', 'gentle')}`);
  await player.play(await player.skipToEnd(2));
  await expect(player.sheet.locator('.marks')).toHaveText('Best score and time');
  await player.press('Move up to Moderate');
  await dealOf(player, 'medium', 'moderate');
  await player.press('Menu', 'Statistics');
  await expect(player.sheet.getByRole('row', { name: 'Gentle 3 of 6 50%' })).toBeVisible();
  await expect(player.sheet).toContainText('Your last 3 games average 52. The 3 before them average 8.');
  await expect(
    player.sheet.getByRole('img', { name: /^Mistakes, oldest game first: 3, 0(, \d+)?$/ }),
  ).toBeVisible();
});

test('a lost game is marked for clearing the reserve, and a win for being the first', async ({ player }) => {
  await player.deal('storehouse 95');
  await player.skipToEnd(1);
  await player.press('New', 'End game');
  await expect(player.sheet.locator('.marks')).toHaveText('Reserve cleared');
  await player.press('Details', 'Play these cards again');
  player.game = replay('storehouse 95');
  await player.play(await player.skipToEnd(1));
  await expect(player.sheet.locator('.marks b')).toHaveText(['First win', 'Best score']);
});

test('a deal opened by link shows its grade, and is not counted as dealt at it', async ({ player }) => {
  const [listed] = shippedDeals('medium', 'moderate');
  await player.deal(`medium ${listed} d`);
  await player.play(['e']);
  await player.press('Details');
  await expect(player.sheet).toContainText('grade: Moderate');
  await expect.poll(() => player.stored('finished')).toMatchObject([{ origin: 'chosen' }]);

  // No list has house rules, so the worker grades this. Simulated players use no undo, so it plays as Medium.
  const [gentle] = shippedDeals('medium', 'gentle');
  await player.deal(`medium.noundo ${gentle} d e`);
  await player.press('Details');
  await expect(player.sheet).toContainText('grade: Gentle');
});

test('Superior has the odds, grades and advice of people who plan', async ({ player }) => {
  await player.open('?rules=superior');
  await dealOf(player, 'superior', 'gentle');
  await player.press('New', 'Change game', 'The odds');
  await expect(player.sheet.getByText('Careful play wins a Gentle deal')).toBeVisible();
  await expect(player.sheet.getByRole('row', { name: /^Superior 3\d%/ })).toBeVisible();
  await player.press('Close', 'Menu', 'Learn');
  await expect(player.sheet.locator('h3')).toHaveText([
    'How to win Superior Canfield',
    'How to win Canfield, Medium',
  ]);
});
