import { readFileSync } from 'node:fs';
import { pack } from '../../src/play/links/link-code.ts';
import { cardName } from '../../src/words/cards.ts';
import { replay } from '../support/games.js';
import { FULL_PILE, LONG_CHAMELEON, startOf, TWO_IN_RESERVE, WINS } from '../support/other-layouts.js';
import { expect, test } from './support/fixtures.js';
import { databaseFixture, eraseDevice, exportBackup, importBackup, plant } from './support/storage.js';

const NAMES = { rush: 'Canfield Rush', chameleon: 'Chameleon', acme: 'Acme', eagle: 'Eagle Wing' };

const spoken = (page) => page.locator('p[aria-live]');

/** Which of some cards the page names anywhere, by code or in words, in any shadow root. */
async function namedAmong(page, cards) {
  const markup = await page.evaluate(() => {
    const all = (root) => [
      root.innerHTML,
      ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? all(shadowRoot) : [])),
    ];
    return all(document.body).join();
  });
  return cards.filter((card) =>
    [`"${card}"`, `/${card}`, String(cardName(card))].some((name) => markup.includes(name)),
  );
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const [id, name] of Object.entries(NAMES))
    test(`${name} is won by touch, and counted`, async ({ player }) => {
      test.slow();
      await player.deal(startOf(id, 0));
      await player.play(WINS[id].split(' ').slice(2), (index) => index % 3 === 0);
      await expect(player.sheet).toContainText(/You won.*Score\s*500/s);
      await player.expectSaved();
      await player.press('Close', 'Menu', 'Statistics');
      await expect(player.sheet.getByRole('combobox')).toHaveValue(id);
      await expect(player.sheet).toContainText('Won with 500 points');
    });

  test('each is chosen under More games, and its help is of its own rules', async ({ player, page }) => {
    await player.deal('medium 1');
    for (const [id, words] of Object.entries({
      rush: 'Each pass turns one card fewer',
      chameleon: 'The 3 piles build down in any suit',
      acme: 'The four aces start the foundations',
      eagle: 'A pile holds at most 3 cards',
    })) {
      await player.press('New', 'Change game', 'More games', NAMES[id]);
      await expect.poll(async () => (await player.gameOnTable()).rules.id).toBe(id);
      await player.expectShows(await player.gameOnTable());
      await player.press('Menu', 'Learn', 'How to play');
      await expect(page.locator('help-sheet')).toContainText(words);
      await player.press('Close');
    }
  });
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [820, 1180],
  [1440, 900],
])
  test(`at ${width}×${height}, a touch finds each card of each pile`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    for (const record of [startOf('eagle', 48), LONG_CHAMELEON]) {
      await player.skipTo(record);
      await page.keyboard.press('Escape');
      const piles = await page.locator('card-table [pile]').evaluateAll((all) =>
        all.map((pile) => {
          const { left, top, right, bottom } = pile.getBoundingClientRect();
          const isOnTop = (x, y) => pile.getRootNode().elementFromPoint(x, y) === pile;
          return {
            size: right - left,
            isClear: isOnTop(left + 6, top + 6) && isOnTop(right - 6, bottom - 6),
          };
        }),
      );
      expect(piles).toHaveLength(player.game.position.tableau.length + 7);
      expect(piles.filter(({ size, isClear }) => size < 44 || !isClear)).toEqual([]);
    }
  });

test('a blind reserve is nowhere in the page until its last card', async ({ player, page }) => {
  await player.deal('eagle 3');
  const hidden = () => namedAmong(page, player.game.position.reserve);
  await expect(player.button('Reserve 13 cards, face down')).toBeVisible();
  await player.tapAt(await player.spot('reserve'));
  await expect(player.notice).toContainText('The reserve only fills spaces');
  expect(await hidden()).toEqual([]);
  await page.keyboard.press('r');
  await player.play(['9C3']);
  await expect(spoken(page)).toHaveText('9 of clubs to pile 3. Pile 1 shows queen of spades');
  expect(await hidden()).toEqual([]);
  await player.play(['u']);
  await expect(spoken(page)).toContainText('Undone');
  expect(await hidden()).toEqual([]);

  await player.play(['9C3']);
  await player.skip(TWO_IN_RESERVE.split(' ').slice(3));
  await page.keyboard.press('s');
  await expect(page.getByRole('region', { name: 'Cards seen' })).toBeVisible();
  expect(await hidden()).toEqual([]);
  await player.play(['6H5']);
  await expect(player.button('Reserve 1 card: king of clubs')).toBeVisible();
  expect(await hidden()).toEqual(['KC']);
  await player.play(['5H5', 'JCf', 'QCf']);
  await player.expectShows();
});

test('a card turns up as it leaves a blind reserve, and down as it goes back', async ({ player, page }) => {
  await player.deal('eagle 3');
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.turned = [];
    Element.prototype.animate = function (keyframes, timing) {
      const [start, , end] = keyframes?.transform ?? [];
      const name = `${this.card ?? 'back'} in ${this.getRootNode().host?.pile}`;
      if (/scale\(0/.test(start)) window.turned.push(`${name} opens`);
      if (/scale\(0/.test(end)) window.turned.push(`${name} closes`);
      return animate.call(this, keyframes, timing);
    };
  });
  for (const action of ['9C3', 'u']) {
    await player.play([action]);
    await player.expectShows();
    await player.landed();
  }
  expect(await page.evaluate(() => window.turned)).toEqual([
    'QS in tableau0 opens',
    'QS in tableau0 closes',
    'back in reserve opens',
  ]);
});

test('a full pile says why it takes nothing', async ({ player }) => {
  await player.deal(FULL_PILE);
  await expect(player.button(/^Pile 8, full, 3 cards: jack of spades/)).toBeVisible();
  await player.tapAt(await player.spot('TS'));
  await expect(player.notice).toContainText(
    'The 10 of spades fits on the jack of spades, but that pile is full',
  );
  await player.drag(await player.spot('TS'), await player.spot('tableau7'));
  await expect(player.notice).toContainText('A pile holds at most 3 cards');
  await player.expectShows();
});

test('the stock of Rush says how many cards it turns now', async ({ player, page }) => {
  const stock = page.locator('stock-pile');
  await player.skipTo(`rush 1${' d'.repeat(11)}`);
  await expect(stock).toContainText('turn 3');
  await player.play(['d', 'd']);
  await expect(spoken(page)).toContainText('2 at a time');
  await expect(stock).toContainText('turn 2');
  await expect(player.button('Stock 34 cards, 2 at a time, 1 pass left')).toBeVisible();
  await player.play(['u', 'u']);
  await expect(stock).toContainText('turn 3');
});

test('a hint to turn the stock leaves its badges in sight', async ({ player, page }) => {
  await player.skipTo(`rush 3${' d'.repeat(13)}`);
  await player.press('Hint');
  await expect(page.locator('stock-pile [lifted]')).toBeVisible();
  const onTop = await page.locator('stock-pile :is(.turn, .passes)').evaluateAll((badges) =>
    badges.map((badge) => {
      const { x, y, width, height } = badge.getBoundingClientRect();
      return badge.getRootNode().elementFromPoint(x + width / 2, y + height / 2).textContent;
    }),
  );
  expect(onTop).toEqual(['turn 2', '1 pass left']);
});

test('keys play from each of eight piles, and arrows go along a wing', async ({ player, page }) => {
  await player.skipTo(startOf('eagle', 29));
  for (const [key, move] of [
    ['5', 'TSf'],
    ['8', 'JSf'],
  ]) {
    await page.keyboard.press(key);
    player.game.play(move);
    await player.expectShows();
  }
  await player.button(/^Pile 1,/).focus();
  for (const [key, name] of [
    ['ArrowRight', /^Pile 2,/],
    ['ArrowRight', /^Reserve/],
    ['ArrowRight', /^Pile 3,/],
    ['ArrowDown', /^Pile 7,/],
    ['ArrowRight', /^Pile 8,/],
  ]) {
    await page.keyboard.press(key);
    await expect(player.button(name)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  player.game.play('QSf');
  await player.expectShows();
});

test('a game is resumed with its undo, and another layout takes the table and gives it back', async ({
  player,
}) => {
  await player.deal(FULL_PILE);
  await player.expectSaved();
  await player.reload();
  await player.expectShows();
  await player.press('New', 'Change game', 'More games', 'Chameleon');
  await expect(player.page.locator('tableau-pile')).toHaveCount(3);
  await player.press('New', 'Change game', 'More games', 'Eagle Wing');
  await player.button(/^Carry on/).waitFor();
  await player.press('Carry on');
  await player.expectShows();
  await player.play(['u']);
  await player.expectShows();
});

test('Your own rules never starts from one of them, and a link may not add a house rule', async ({
  player,
}) => {
  await player.deal('eagle 3');
  await player.press('New', 'Change game', 'More games', 'Your own rules');
  const start = player.sheet.page().getByRole('combobox', { name: 'Start from' });
  await expect(start).toHaveValue('medium');
  await expect(start).not.toContainText(/Rush|Chameleon|Acme|Eagle/);
  await player.open('?rules=eagle.turn2&deal=5');
  await expect(player.notice).toContainText('“eagle” takes no house rules');
});

test('what was said of one game does not stand in the review of another', async ({ player, page }) => {
  await player.deal('eagle 3');
  await player.press('New', 'Change game', 'More games', 'Chameleon');
  const region = page.locator('p.unseen[aria-live]');
  await expect(region).toContainText('Chameleon. Foundations start from');
  await player.press('New', 'Open a deal');
  await player.sheet.getByRole('textbox').fill(WINS.eagle);
  await player.press(/^Open$/);
  await expect(page.locator('review-heading')).toContainText('Eagle Wing');
  await expect(region).toHaveText('');
});

test('Learn names the game of each course, and says that not all of it applies', async ({ player }) => {
  await player.deal('eagle 3');
  await player.press('Menu', 'Learn');
  await expect(player.sheet.locator('h3')).toHaveText([
    'How to win Canfield, Medium',
    'How to win Superior Canfield',
  ]);
  await expect(player.sheet.getByText('Not every lesson here applies to Eagle Wing.')).toHaveCount(1);
});

test('a challenge is taken up and compared', async ({ player }) => {
  await player.open(
    `#challenge=${pack({ record: replay(`${FULL_PILE} e`).record, by: 'Ann', answers: false })}`,
  );
  await expect(player.sheet).toContainText(/Ann scored 5 points\s*Eagle Wing, deal 3/);
  await player.press('Play this deal');
  player.game = replay('eagle 3');
  await player.expectShows();
  await player.play([...startOf('eagle', 10).split(' ').slice(2), 'e']);
  await expect(player.sheet).toContainText('You win by 5 points');
});

test('their games and challenges come back from a backup', async ({ player }) => {
  await plant(player, databaseFixture(4));
  await player.open();
  await player.expectShows(replay(startOf('rush', 6)));
  const before = await player.records();
  const file = await exportBackup(player);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ format: 4, games: { length: 4 } });
  await player.press('Close');
  await eraseDevice(player);
  await importBackup(player, file);
  await expect.poll(() => player.records()).toEqual(expect.arrayContaining(before));
  await player.press('Close', 'Menu', 'Friends', 'Challenges');
  await expect(player.sheet).toContainText('Eagle Wing');
});
