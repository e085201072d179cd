import { DEAD_END, lineToOffer, PLANTED, replay, TO_REVIEW } from '../support/games.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { winByHints } from './support/ways-to-win.js';

/** Deal 72 can be won until the seven of spades is played. */
const BEFORE_SLIP = 'medium 72 9Df TDf d 9Sf d d';

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the end of a game is won offline by tapping only what Hint shows', async ({ page, host }) => {
    const player = await new Player(page, host.url).open();
    await player.readyOffline();
    host.stop();
    await player.deal('medium 4');
    await player.skip(lineToOffer('medium 4').slice(0, -6));
    await winByHints(player);
  });
});

test('a tap on the hinted card plays the hinted move, and not its usual one', async ({ player }) => {
  await player.skipTo(PLANTED.needed);
  await player.press('Hint');
  await expect(player.notice).toContainText('Put the 5 of spades on the 6 of diamonds');
  await player.tapAt(await player.spot('5S'));
  await player.expectShows(replay(`${PLANTED.needed} 5S1`));
});

test('a plan is watched as a ghost, leaves the game as it was, and is then played by hand', async ({
  player,
  page,
}) => {
  const record = `superior 4 ${'d '.repeat(12)}5C3 AH2`;
  const ghosts = page.locator('playing-card[ghost]');
  await player.skipTo(record);
  await player.press('Hint', 'More');
  await expect(player.notice).toContainText(/To come from the reserve: .*king of hearts.*A win is certain/);
  await player.press('Watch the plan');
  await expect(page.locator('tableau-pile [card="8C"][ghost]')).toHaveCount(1);
  await player.tapAt(await player.spot('stock'));
  await expect(ghosts).toHaveCount(0);
  await player.expectShows(replay(record));
  await player.expectSaved();
  await expect(page.locator('card-table').locator('.hint')).toHaveCount(1);
});

test('a ghost stops short of an unseen card', async ({ player, page }) => {
  await player.skipTo(PLANTED.needed);
  await player.press('Hint', 'More', 'Watch the plan');
  const reserveTop = page.locator('reserve-pile [card]');
  const top = await reserveTop.getAttribute('card');
  const shown = await page.locator('card-table').evaluate(async (table) => {
    const tops = new Set();
    do {
      await new Promise(requestAnimationFrame);
      tops.add(table.position.reserve.at(-1));
    } while (table.ghosts);
    return [...tops];
  });
  expect(shown).toEqual([top]);
});

test('the review finds a planted mistake with its reason, does not blame bad luck, and sets it as a puzzle', async ({
  player,
  page,
}) => {
  const said = page.getByRole('status');
  await player.skipTo(`${PLANTED.before} ${PLANTED.mistake} ${PLANTED.after}`);
  await player.press(player.anyButton(TO_REVIEW), 'Show answer');
  await expect(said).toContainText(
    /Mistake\s+Chance \d+% → \d+%\s*Played: 6 of spades to its foundation\. After that, the king of hearts does not come up.*Better: The king of hearts is 11 turns away.*Lesson: Keep the threes in step/s,
  );
  await expect(page.locator('card-table').locator('.lost, .kept')).toHaveCount(2);
  await expect(page.locator('chance-graph .mistake')).toHaveCount(1);

  const { x, y } = await page.locator('chance-graph i').first().boundingBox();
  await player.tapAt({ x: x + 6, y });
  await expect(said).toContainText(/Bad luck.*a sound move, but it turned up the jack of clubs/s);

  await player.press('Worst mistake', 'Watch both');
  await expect(said).toContainText('Where your move leads');
  await expect(page.locator('foundation-pile [card="6S"]')).toHaveCount(1);
  await expect(said).toContainText('The better way');
  await page.getByRole('slider').press('End');
  await expect(player.page.locator('tableau-pile [card=QC]')).toHaveCount(1);

  await player.press('Try it again');
  player.game = replay(PLANTED.before);
  await player.expectShows();
  await player.play([PLANTED.mistake]);
  await expect(player.notice).toContainText('That lets the chance fall');
  await player.press('Undo');
  await expect(player.notice).toContainText('Find something better');
  await player.tapAt(await player.spot('6S'));
  await player.press('Try again');
  await player.tapAt(await player.spot('stock'));
  await player.press('Show me', 'Turn to it');
  await expect(player.notice).toContainText('Put the king of hearts');
  await player.tapAt(await player.spot('KH'));
  await expect(player.notice).toContainText('Solved');
  await expect.poll(() => player.stored('playing')).toMatchObject([{ origin: 'practice' }]);
  expect(await player.stored('finished')).toMatchObject([{ assisted: false }]);
  await player.press('Back to the review');
  await expect(said).toContainText(/Mistake.*Better:/s);
});

test('a win can be watched, after which a replay is assisted', async ({ player, page }) => {
  await player.deal(`${BEFORE_SLIP} 7S4 d d e`);
  await player.press('Review');
  await expect(player.button('Watch a win')).toBeEnabled();
  await player.press('Watch a win');
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('status')).toContainText('All 52 cards are home');
  await player.press('Back to the game');
  await player.expectShows(replay(BEFORE_SLIP));
  await player.press('Close review', 'Details', 'Play these cards again');
  await player.tapAt(await player.spot('stock'));
  await expect
    .poll(() => player.stored('playing'))
    .toMatchObject([{ record: 'medium 72 d', assisted: true }]);
});

test('a friend’s game of a deal in progress asks first, and marks it only if it is watched', async ({
  player,
  page,
}) => {
  const watch = async (answer) => {
    await page.evaluate(() => (location.hash = 'watch=medium,1,d,AD3,d'));
    await expect(page.getByRole('status')).toContainText('You are playing this deal');
    await player.expectShows(replay('medium 1'));
    await player.press(...answer);
    await player.play(['d']);
    await player.expectSaved();
  };
  await player.deal('medium 1 d');
  await watch(['Not now']);
  expect(await player.stored('playing')).toMatchObject([{ assisted: false }]);
  await watch(['Watch anyway', 'Close review']);
  await expect.poll(() => player.stored('playing')).toMatchObject([{ assisted: true }]);
});

test('a dead end goes back to its last winnable position in one tap', async ({ player }) => {
  await player.skipTo(DEAD_END);
  await player.press('Go back (−85 points)');
  await player.expectShows(replay(DEAD_END.split(' 6H2')[0]));
  await expect.poll(() => player.stored('playing')).toMatchObject([{ assisted: true }]);
});

test('the verdict can be always on', async ({ player, page }) => {
  await player.deal(BEFORE_SLIP);
  await player.press('Menu', 'Settings', 'Always show if I can win', 'Close');
  await expect(page.locator('status-bar')).toContainText('Winnable');
  await player.play(['7S4']);
  await expect(page.locator('status-bar')).toContainText('Not winnable');
});

test('a Hard game has no way back, and its review says that it could never be won', async ({
  player,
  page,
}) => {
  await player.deal('hard 3 d');
  await player.press('Menu', 'Can I still win?');
  await expect(player.notice).toHaveText(/^\s*No, this game can no longer be won\.\s*$/);
  await player.press('New', 'End game', 'Review');
  await expect(page.getByRole('status')).toContainText('this deal could not be won');
});

test('the mistakes of a finished game are counted unasked', async ({ player }) => {
  await player.skipTo(`${PLANTED.needed} 5Sf e`);
  await player.expectSaved();
  const [{ id }] = await player.stored('finished');
  await expect.poll(() => player.stored('meta'), { timeout: 60_000 }).toContainEqual([[id, 1]]);
});
