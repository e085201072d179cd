import {
  deal,
  flourish,
  home,
  refusal,
  slide,
  snap,
  turnBack,
} from '../../src/features/effects/sound/card-sounds.ts';
import { TIMING } from '../../src/ui/theme/timing.ts';
import { expect, setHidden, test } from './support/fixtures.js';

/** Each sound has a length of its own, by which it is known. */
const NAMES = Object.fromEntries(
  Object.entries({ deal, flourish, home: home(1), refusal, slide, snap, turnBack }).map(([name, sound]) => [
    sound(Math.random).length,
    name,
  ]),
);

/** Runs in the page, and notes what is asked of the browser's real audio. */
function eavesdrop(names) {
  Object.assign(window, { contexts: [], sounds: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const { context, buffer } = this;
    if (!window.contexts.includes(context)) window.contexts.push(context);
    const ringing = buffer.getChannelData(0).slice(buffer.length / 2);
    const crossings = ringing.filter((sample, index) => sample > 0 && ringing[index - 1] <= 0).length;
    const sound = { name: names[buffer.length], delay: 1000 * (when - context.currentTime), crossings };
    window.sounds.push(sound);
    this.onended = () => (sound.hasEnded = true);
    start.call(this, when);
  };
}

const sounds = (page) => page.evaluate(() => window.sounds);
const expectHeard = (page, ...names) =>
  expect
    .poll(async () => (await sounds(page)).flatMap(({ name, hasEnded }) => (hasEnded ? name : [])))
    .toEqual(names);
const expectContexts = (page, ...states) =>
  expect.poll(() => page.evaluate(() => window.contexts.map(({ state }) => state))).toEqual(states);
const switchSound = (page, sound) =>
  page.evaluate((sound) => document.querySelector('canfield-app').play.preferences.change({ sound }), sound);

test.beforeEach(async ({ page, player }) => {
  await page.addInitScript(eavesdrop, NAMES);
  await player.deal('medium 1');
  await player.play(['d']);
  await switchSound(page, true);
  await expectHeard(page, 'snap');
});

test('each thing that happens has its sound, and a card is heard as it lands', async ({ page, player }) => {
  await player.play(['2S2', 'u', 'd']);
  await player.tapAt(await player.spot('3H'));
  await expectHeard(page, 'snap', 'snap', 'slide', 'slide', 'refusal');
  const [, placed, undone] = await sounds(page);
  expect(placed.delay).toBeGreaterThan(0);
  expect(placed.delay).toBeLessThanOrEqual(TIMING.flight);
  expect(undone.delay).toBeLessThanOrEqual(0);

  await player.skip(Array(Math.ceil(player.game.position.stock.length / 3) + 1).fill('d'));
  await expect.poll(async () => (await sounds(page)).at(-1).name).toBe('turnBack');
  await page.evaluate(() => (location.hash = 'rules=medium&deal=2'));
  await expect.poll(async () => (await sounds(page)).at(-1).name).toBe('deal');
});

test('cards that go home together sound in turn, each at its height, and then the win', async ({
  page,
  player,
}) => {
  await switchSound(page, false);
  await player.deal('medium 4');
  const moves = await player.skipToEnd(6);
  await switchSound(page, true);
  await expectHeard(page, 'snap');
  await page.evaluate((moves) => document.querySelector('canfield-app').play.table.play(moves), moves);
  await expect.poll(async () => (await sounds(page)).at(-1).name).toBe('flourish');
  const heard = (await sounds(page)).slice(1, -1);
  expect(heard).toHaveLength(moves.length);

  const heights = moves.flatMap((move) => {
    player.game.play(move);
    return move[2] === 'f' ? player.game.position.foundations['CDHS'.indexOf(move[1])].length : [];
  });
  const notes = heard.filter(({ name }) => name === 'home').map(({ crossings }) => crossings);
  const steps = (values) =>
    values
      .slice(1)
      .map((value, index) =>
        value > 1.04 * values[index] ? 'up' : value < 0.96 * values[index] ? 'down' : 'level',
      );
  expect(new Set(heights).size).toBeGreaterThan(1);
  expect(steps(notes)).toEqual(steps(heights));
});

test('opening the app makes no sound', async ({ page, player }) => {
  await expect.poll(() => player.stored('meta')).toContainEqual(expect.objectContaining({ sound: true }));
  await player.reload();
  await player.play(['d']);
  await expectHeard(page, 'slide');
  expect(await sounds(page)).toHaveLength(1);
});

test('the device is let go in silence, out of sight and when switched off', async ({ page, player }) => {
  await expectContexts(page, 'suspended');
  await player.play(['d']);
  await expectHeard(page, 'snap', 'slide');

  await setHidden(page, true);
  await expectContexts(page, 'closed');
  await player.skip(['d']);
  await setHidden(page, false);
  await player.play(['2S2']);
  await expectHeard(page, 'snap', 'slide', 'snap');

  await switchSound(page, false);
  await player.play(['d']);
  await expectContexts(page, 'closed', 'closed');
  expect(await sounds(page)).toHaveLength(3);
});

for (const [fate, kill] of Object.entries({
  closed: () => window.contexts[0].close(),
  interrupted: () => void Object.defineProperty(window.contexts[0], 'state', { value: 'interrupted' }),
}))
  test(`a context that is ${fate} gives way to a new one at the next sound`, async ({ page, player }) => {
    await page.evaluate(kill);
    await player.play(['d']);
    await expectHeard(page, 'snap', 'slide');
    await expectContexts(page, fate, 'running');
  });

test('a context that never resumes is dropped, with the sound that waited on it', async ({
  page,
  player,
}) => {
  await page.evaluate(async () => {
    await window.contexts[0].suspend();
    window.contexts[0].resume = () => new Promise(() => {});
  });
  await player.play(['d']);
  await expectContexts(page, 'closed');
  await player.play(['2S2']);
  await expectHeard(page, 'snap', 'snap');
});
