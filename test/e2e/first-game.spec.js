import { PACK } from '../../src/engine/cards.ts';
import { cardName } from '../../src/words/cards.ts';
import { expect, test } from './support/fixtures.js';

const countActions = () => document.querySelector('canfield-app').play.table.game.actions.length;

/** Reads the prompt as a player would, and moves what it names. Gives its words, or nothing if it names nothing. */
async function obey(player) {
  const text = await player.notice.locator('p').innerText();
  const named = (words) => PACK.find((card) => text.includes(`${words} the ${cardName(card)}`));
  const name = text.includes('Tap the stock') ? 'stock' : (named('Tap') ?? named('Drag'));
  if (!name) return undefined;
  const [spot, box] = await Promise.all([player.spot(name), player.notice.locator('section').boundingBox()]);
  expect(spot.y < box.y || spot.y > box.y + box.height, `“${text}” covers its card`).toBe(true);
  const before = await player.page.evaluate(countActions);
  await (named('Drag') ? player.drag(spot, await player.spot(named('onto'))) : player.tapAt(spot));
  await expect.poll(() => player.page.evaluate(countActions)).toBe(before + 1);
  await player.drawn();
  return text;
}

test('a newcomer is taught through a reload, wins by Hint alone, and it is not counted', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  await expect(player.sheet).toBeHidden();
  await expect(page.locator('playing-card[card]')).toHaveCount(6);
  await expect(page.locator('move-marks .hint')).toHaveCount(1);
  const said = [];
  for (let text; (text = await obey(player));) {
    expect(said.push(text)).toBeLessThan(14);
    if (said.length !== 3) continue;
    await expect.poll(async () => (await player.records())[0].split(' ').length).toBe(5);
    await player.reload();
  }
  for (const lesson of [
    'at home starts from',
    'build down',
    'three cards',
    'pile to clear',
    'never part of a pile',
    'corner',
  ])
    expect(said.filter((text) => text.includes(lesson))).toHaveLength(1);
  await expect(player.notice).toContainText('Play on by yourself');
  while (await player.button('Finish').isHidden()) {
    await player.press('Hint');
    await expect(player.notice).toContainText('way to win');
    if (await player.button('Turn to it').isVisible()) await player.press('Turn to it');
    await player.settled();
    await expect(player.notice).toContainText('Tap the');
    await obey(player);
  }
  await player.press('Finish');
  await player.endCelebration();
  await expect(player.sheet).toContainText(/You won.*500.*First win.*Guided game/s);
  await expect(player.sheet).not.toContainText(/assisted|counted/);
  await player.press('New deal');
  await expect(player.button('Canfield · Medium')).toBeVisible();
  await expect(player.notice.locator('section')).toBeHidden();
  await player.press('Menu', 'Statistics');
  await expect(player.sheet).toContainText('Finish a game under these rules');
});

test('the first game can be skipped, and is taken up again only when asked for', async ({ player }) => {
  await player.open();
  await obey(player);
  const second = await player.notice.locator('p').innerText();
  await player.press('Skip');
  await expect
    .poll(() => player.stored('playing'))
    .toContainEqual(expect.objectContaining({ origin: 'gentle' }));
  await player.reload();
  await expect(player.button('Canfield · Medium')).toBeVisible();
  await expect(player.button('Skip')).toBeHidden();
  await player.press('Menu', 'Learn', 'How to play', 'Play the guided game');
  await expect(player.notice).toContainText(second);
});

test('Superior’s guide is offered when it is first chosen, and can be followed by touch', async ({
  player,
}) => {
  await player.deal('medium 1');
  await player.press('New', 'Change game', 'Play Superior');
  await expect(player.sheet).toBeHidden();
  await player.press('Play the guided game');
  await expect(player.notice).toContainText('The reserve lies open');
  while (await obey(player));
  await expect(player.notice).toContainText('Those are the rules');
  await player.press('Dismiss', 'Menu', 'Learn', 'How to play', 'Learn Superior');
  await expect(player.notice).toContainText('Those are the rules');
});
