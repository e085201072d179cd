import axe from 'axe-core';
import { expect, test } from './support/fixtures.js';

/** From the top, its reserve is AD 5S 9S KC KD 5H 7C 7H 5D JC 9H 2D JD. Its piles are KH 3H 2S KS, and QC is home. */
const DEAL = 'superior 1';
const LOOKED = `${DEAL} ${'d '.repeat(13).trim()}`;

const words = (page) => page.locator('seat-marks .words');
const lines = async (page) =>
  (await words(page).locator('p').allTextContents()).map((line) => line.replace(/\p{DI}/gu, ''));

/** The cards at whose corners the rings of a kind begin. */
const ringed = (page, kind) =>
  page.locator('card-table').evaluate((table, kind) => {
    const origin = table.getBoundingClientRect();
    const cards = [...table.shadowRoot.querySelectorAll('[pile]')].flatMap((pile) => pile.cardElements);
    return [...table.querySelector('seat-marks').shadowRoot.querySelectorAll(`.${kind} rect`)].map(
      ({ x, y }) => {
        const isAt = (box) =>
          Math.hypot(box.x - origin.x - x.baseVal.value, box.y - origin.y - y.baseVal.value) < 4;
        return cards.findLast((card) => isAt(card.getBoundingClientRect()))?.card;
      },
    );
  }, kind);

const layoutOf = (page) => page.locator('card-table').evaluate((table) => table.layout);

test('a thumb slides along a small reserve, and sees each card’s seats with no card moved', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.deal(DEAL);
  const before = await layoutOf(page);
  await player.carry(await player.spot('KC'), await player.spot('JD'));
  await expect.poll(() => lines(page)).toEqual(['J♦ can sit on Q♣']);
  await player.touch('touchEnd', []);
  expect([await ringed(page, 'own'), await ringed(page, 'piles')]).toEqual([['JD'], ['QC']]);

  await player.tapAt(await player.spot('2D'));
  await expect.poll(() => lines(page)).toEqual(['2♦ can sit on no card seen so far', 'Goes home after A♦']);
  expect(await ringed(page, 'home')).toEqual(['AD']);
  await player.tapAt(await player.spot('KC'));
  await expect.poll(() => lines(page)).toEqual(['K♣ can sit on A♦', 'Can go home once it is free']);
  expect(await layoutOf(page)).toEqual(before);
  await expect(player.notice).not.toContainText('Only the top card');

  // The words lie over this button.
  const { x, y } = await player.button('Daily').boundingBox();
  await player.tapAt({ x: x + 20, y: y + 20 });
  await expect(words(page)).toBeHidden();
  await player.tapAt(await player.spot('KC'));
  await player.play(['AD3']);
  await player.expectShows();
  await expect(words(page)).toBeHidden();
});

test('a seat in the stock is named once it has been seen, without its place, and is no help', async ({
  player,
  page,
}) => {
  await player.deal(DEAL);
  await player.tapAt(await player.spot('7H'));
  await expect.poll(() => lines(page)).toEqual(['7♥ can sit on no card seen so far']);
  await player.skip(LOOKED.split(' ').slice(2));
  await expect
    .poll(() => lines(page))
    .toEqual(['7♥ can sit on 8♣, 8♠ (stock or waste)', 'Goes home after 6♥ (stock or waste)']);
  await player.expectSaved();
  expect(await player.stored('playing')).toMatchObject([{ assisted: false }]);
});

test('a mouse shows seats while it hovers, but not over the top card or a closed reserve', async ({
  player,
  page,
}) => {
  const hover = async (card) => page.mouse.move(...Object.values(await player.spot(card)));
  await player.deal(DEAL);
  await hover('JD');
  await expect.poll(() => ringed(page, 'piles')).toEqual(['QC']);
  await hover('AD');
  await expect(words(page)).toBeHidden();
  await player.deal('medium 1');
  await hover('AD');
  await expect(page.getByRole('slider')).toHaveCount(0);
});

test('keys go along the reserve, and a screen reader hears where each seat is', async ({ player, page }) => {
  await player.deal(DEAL);
  const slider = page.getByRole('slider', { name: 'Seats for a buried reserve card' });
  for (const key of ['b', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(slider).toHaveAttribute(
    'aria-valuetext',
    'king of clubs can sit on ace of diamonds (reserve). Can go home once it is free.',
  );
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(player.button(/^Reserve/)).toBeFocused();
  await expect(words(page)).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(slider).toBeFocused();
});
