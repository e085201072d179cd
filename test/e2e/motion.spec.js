import { lineToOffer, replay } from '../support/games.js';
import { expect, test } from './support/fixtures.js';

const boxes = (page) =>
  page
    .locator('playing-card[card]')
    .evaluateAll((cards) =>
      cards.map((card) => [card.card, card.getBoundingClientRect().toJSON(), card.getAnimations().length]),
    );

async function playUntilOffer(player, deal) {
  await player.deal(deal);
  await player.skip(lineToOffer(deal));
}

test('undoing a pile in flight leaves the table exactly as it began', async ({ player, page }) => {
  await player.deal('medium 1 2S2 AD2');
  await player.expectShows();
  await expect(page.locator('playing-card[flying]')).toHaveCount(0);
  const before = await boxes(page);
  await player.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  await player.play(['KS2']);
  await expect(page.locator('playing-card[card="KS"][flying]')).toHaveCount(1);
  const inFlight = await page.locator('playing-card[card="KS"]').boundingBox();
  await player.play(['u']);
  expect(Math.abs((await page.locator('playing-card[card="KS"]').boundingBox()).x - inFlight.x)).toBeLessThan(
    80,
  );
  await player.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect.poll(() => boxes(page)).toEqual(before);
});

test('no card in flight gets in the way of a tap', async ({ player, page }) => {
  await player.deal('easy 1');
  await expect(page.locator('playing-card[flying]')).toHaveCount(0);
  await player.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  const { x, y, width, height } = await page.locator('stock-pile').boundingBox();
  for (let tap = 0; tap < 5; tap++) await player.tapAt({ x: x + width / 2, y: y + height / 2 });
  await player.expectShows(replay('easy 1 d d d d d'));
});

test('a move is played as the finger lifts, and its card sets off before the table is drawn again', async ({
  player,
  page,
}) => {
  await player.deal('medium 1');
  await player.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  const card = await page.locator('playing-card[card="2S"]').elementHandle();
  const seen = await card.evaluateHandle((card) => {
    const { table } = document.querySelector('canfield-app').play;
    const flight = () => ({ pile: card.getRootNode().host.pile, since: card.getAnimations()[0].startTime });
    const seen = { flight };
    addEventListener('pointerup', () => {
      seen.atLift = [table.game.actions.length, flight().pile];
      seen.since = card.getAnimations()[0].ready.then(({ startTime }) => startTime);
    });
    return seen;
  });
  await player.play(['2S2']);
  await player.expectShows();
  const [atLift, since, now] = await seen.evaluate(async ({ atLift, since, flight }) => [
    atLift,
    await since,
    flight(),
  ]);
  expect(atLift).toEqual([1, 'tableau2']);
  // It flies on as the same element, from the moment at which it set off.
  expect(now).toEqual({ pile: 'tableau1', since: expect.closeTo(since) });
});

test('a move made as the page goes away is kept', async ({ player, page }) => {
  await player.deal('medium 1');
  await page.evaluate(() => addEventListener('pointerup', () => location.reload()));
  await Promise.all([page.waitForEvent('load'), player.play(['2S2'])]);
  await player.expectShows();
});

test('the game finishes itself, celebrates until a tap, and records one win', async ({ player, page }) => {
  await playUntilOffer(player, 'medium 4');
  await player.press('Finish');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator('win-celebration')).toBeVisible({ timeout: 30_000 });
  await player.tapAt({ x: 100, y: 100 });
  await expect(player.sheet).toContainText('You won');
  expect(await player.stored('summaries')).toMatchObject([[{ score: 500, assisted: false }]]);
});

test('a reload while the game finishes itself shows one win', async ({ player }) => {
  await playUntilOffer(player, 'medium 4');
  await player.press('Finish');
  await expect.poll(() => player.stored('finished')).toHaveLength(1);
  await player.reload();
  await expect(player.sheet).toContainText('You won');
  expect(await player.stored('summaries')).toMatchObject([[{ score: 500 }]]);
});

test('nothing moves when the player has asked for reduced motion', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.deal('medium 1');
  await player.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
  await player.play(['2S2']);
  await player.expectShows(replay('medium 1 2S2'));
  expect((await boxes(page)).filter(([, , animations]) => animations > 0)).toEqual([]);
});

const slowDown = (player, playbackRate = 0.01) => player.send('Animation.setPlaybackRate', { playbackRate });
const backs = (page) => page.locator('card-table .backs playing-card');

test('a deal lays its cards one after another, for over a second, and ends by itself', async ({
  player,
  page,
}) => {
  await player.deal('medium 1');
  await slowDown(player, 0);
  await player.press('Daily');
  await expect(backs(page)).not.toHaveCount(0);
  const showingAt = (time) =>
    page.locator('playing-card[card]').evaluateAll(
      (cards, time) =>
        cards.filter((card) => {
          card.getAnimations()[0].currentTime = time;
          return card.getBoundingClientRect().width > 1;
        }).length,
      time,
    );
  expect([await showingAt(200), await showingAt(1000), await showingAt(1290)]).toEqual([0, 3, 6]);
  await slowDown(player, 1);
  await expect(backs(page)).toHaveCount(0);
  await player.landed();
});

test('a touch completes a deal, and plays no card that had yet to show', async ({ player, page }) => {
  await player.skipTo('medium 1 d');
  const two = await player.spot('2S');
  await slowDown(player);
  await player.press('New', 'Restart');
  await expect(backs(page)).not.toHaveCount(0);
  await player.tapAt(two);
  await expect(page.locator('playing-card[flying]')).toHaveCount(0);
  await expect(backs(page)).toHaveCount(0);
  expect((await player.gameOnTable()).actions).toEqual([]);
  await player.tapAt(two);
  await player.expectShows(replay('medium 1 2S2'));
});

test('a game that is taken up again is not dealt', async ({ player, page }) => {
  await player.deal('medium 1 d');
  await player.expectSaved();
  await slowDown(player);
  await page.reload();
  await player.expectShows();
  await expect(backs(page)).toHaveCount(0);
});

test('a carried run swings and trails, and comes to rest in line under the finger', async ({
  player,
  page,
}) => {
  await player.deal('medium 1 2S2 AD2');
  const from = await player.spot('3H');
  const lags = await page.locator('playing-card[card="AD"]').evaluateHandle((last) => {
    const first = last.parentNode.querySelector('playing-card');
    const lags = [];
    new MutationObserver(() => {
      const [lead, tail] = [first, last].map(({ style }) => new DOMMatrix(style.transform));
      lags.push({ behind: lead.e - tail.e, lean: lead.b });
    }).observe(last, { attributeFilter: ['style'] });
    return lags;
  });
  await player.carry(from, { x: from.x + 160, y: from.y + 40 });
  await expect
    .poll(() => lags.evaluate((all) => all.length > 2 && all.at(-1)))
    .toEqual({ behind: 0, lean: 0 });
  expect((await lags.jsonValue()).some(({ behind, lean }) => behind > 0 && lean > 0)).toBe(true);
  const { x, y } = await page.locator('playing-card[card="3H"]').boundingBox();
  expect([x + 14, y + 5]).toEqual([expect.closeTo(from.x + 160, 0), expect.closeTo(from.y + 40, 0)]);
});

test('a card that goes home is welcomed, and one that goes to a pile is not', async ({ player, page }) => {
  const gleams = () =>
    page.locator('.gleam').evaluateAll((all) => all.flatMap((one) => one.getAnimations()).length);
  await player.deal('medium 28');
  await slowDown(player);
  await player.play(['7D3']);
  await player.expectShows();
  expect(await gleams()).toBe(0);
  await player.play(['u', '8Cf']);
  await expect.poll(gleams).toBe(1);
});

test('as a game finishes itself, a foundation that has a card always shows a face', async ({
  player,
  page,
}) => {
  await playUntilOffer(player, 'medium 4');
  await player.landed();
  const blanks = await page.locator('foundation-pile').evaluateAll(async (piles) => {
    const { table, notices } = document.querySelector('canfield-app').play;
    const begun = piles.filter((pile) => pile.cardElements.length > 0);
    const liesOn = (pile) => (card) => {
      const [own, place] = [card, pile].map((element) => element.getBoundingClientRect());
      return (
        Math.hypot(own.x - place.x, own.y - place.y) < 3 && card.checkVisibility({ visibilityProperty: true })
      );
    };
    const blanks = [];
    notices.shown.choices[0].run();
    do {
      await new Promise(requestAnimationFrame);
      blanks.push(begun.filter((pile) => !pile.cardElements.some(liesOn(pile))).length);
    } while (table.isCatchingUp);
    return blanks;
  });
  expect(new Set(blanks)).toEqual(new Set([0]));
});
