import { readFile } from 'node:fs/promises';
import { movedCard } from '../../src/engine/actions.ts';
import { POSITIONS } from '../../src/engine/course-positions.ts';
import { COURSES } from '../../src/engine/principles.ts';
import { PLANTED, replay } from '../support/games.js';
import { expect, installClock, test } from './support/fixtures.js';

const plaque = (page) => page.locator('sitting-heading');

async function openLesson(player, name, own = 'medium 1 2S2') {
  await player.skipTo(own);
  await player.press('Menu', 'Learn', name);
}

/** Plays a line by touch, from a position that has come to the table. */
async function playFrom(player, { record }, line) {
  player.game = replay(record);
  await player.expectShows();
  await player.play(line.split(' '));
}

test('a lesson shows its idea with moving cards, and gives the player’s game back', async ({
  player,
  page,
}) => {
  const [example] = POSITIONS.reserve;
  await openLesson(player, 'Work on the reserve');
  await expect(plaque(page)).toContainText('Games are won by emptying the reserve');
  await player.expectShows(replay(example.record));
  await player.press('Show me');
  await expect(plaque(page)).toContainText('It is tempting');
  await player.press('Make the move');
  await expect(plaque(page)).toContainText(/Not that way.*stuck for good/s);
  await player.press('The better way');
  for (const move of example.answer.split(' ').filter((move) => move !== 'd')) {
    await page.waitForFunction(
      (move) => document.querySelector('canfield-app').play.navigation.stage.marks[0]?.move === move,
      move,
    );
    await player.press('Make the move');
  }
  await player.expectShows(replay(`${example.record} ${example.answer}`));
  await player.press('Your turn');
  await expect(plaque(page)).toContainText(/1 of 8.*Get the .* out of the reserve/s);
  await player.press('Close', 'Close');
  await player.expectShows(replay('medium 1 2S2'));
  await player.press('Undo');
  await expect.poll(() => player.records()).toEqual(['medium 1 2S2 u']);
});

test('a wrong move plays out its cost and offers another try, and turning solves nothing', async ({
  player,
  page,
}) => {
  const position = POSITIONS.patience[1];
  await openLesson(player, 'Not every card that fits');
  await player.press('Skip');
  await playFrom(player, position, position.trap);
  await expect(plaque(page)).toContainText(/Not that way.*stuck for good/s);
  await expect
    .poll(async () => (await player.gameOnTable()).actions.length)
    .toBeGreaterThan(player.game.actions.length);
  await player.press('Try again');
  await playFrom(player, position, 'd d');
  await expect(plaque(page)).toContainText('Get the');
  await player.press('Start again');
  await playFrom(player, position, position.answer);
  await expect(plaque(page)).toContainText('Solved');
});

for (const [course, name] of [
  ['medium', 'Shift the threes'],
  ['superior', 'Take a card back'],
])
  test(`a lesson of ${course} is solved by touch, and its progress outlasts a reload`, async ({
    player,
    page,
  }) => {
    const lesson = course === 'medium' ? 'threes' : 'take-back';
    await page.setViewportSize({ width: 320, height: 568 });
    await openLesson(player, name);
    await player.press('Skip');
    for (const [index, position] of POSITIONS[lesson].slice(1).entries()) {
      await playFrom(player, position, position.answer);
      await expect(plaque(page)).toContainText(`Solved ${index + 1} of 8`);
      if (index === 7) await expect(plaque(page)).toContainText('That completes the lesson');
      if (index !== 2) await player.press(/^Next/);
      else {
        await expect
          .poll(async () => JSON.stringify(await player.stored('meta')))
          .toContain(`"${course} ${player.game.deal}"`);
        await player.reload();
        await player.expectShows(replay('medium 1 2S2'));
        await player.press('Menu', 'Learn', new RegExp(`${name} 3 of 8 solved`), 'Skip');
      }
    }
    const next = COURSES[course][COURSES[course].indexOf(lesson) + 1];
    await player.expectShows(replay(POSITIONS[next][0].record));
  });

test('a double tap on a lesson’s button skips nothing', async ({ player, page }) => {
  const doubleTap = async (name) => {
    const { x, y, width, height } = await player.button(name).boundingBox();
    await player.press(name);
    await player.drawn();
    await player.tapAt({ x: x + width / 2, y: y + height / 2 }, 90);
  };
  await openLesson(player, 'Work on the reserve');
  await doubleTap('Show me');
  await expect(plaque(page)).toContainText('It is tempting');
  await player.press('Skip');
  await doubleTap('Skip');
  await player.press('Start again');
  await expect(plaque(page)).toContainText('2 of 8');
});

test('Hint leads through a position, and the keys play it, but cannot undo out of it', async ({
  player,
  page,
}) => {
  const position = POSITIONS.keep[1];
  await openLesson(player, 'Keep cards that others need');
  await player.press('Skip');
  for (const key of ['u', 'Control+z', 'n']) await page.keyboard.press(key);
  await player.expectShows(replay(position.record));
  for (const move of position.answer.split(' ').filter((move) => move !== 'd')) {
    await page.keyboard.press('h');
    await expect(plaque(page)).toContainText(/(Put|Send) the/);
    await player.settled();
    await player.tapAt(await player.spot(movedCard(move)));
    await expect(plaque(page)).toContainText(/Get the|Solved/);
  }
  await expect(player.button('Next')).toBeFocused();
});

test('holding the waste’s card shows the next pass without it, and plays nothing', async ({
  player,
  page,
}) => {
  await player.skipTo(PLANTED.before);
  await player.press('Menu', 'Cards seen');
  const dock = page.locator('seen-dock');
  const { stock, waste } = player.game.position;
  const rest = [...waste.slice(0, -1), ...stock.toReversed()];
  await player.landed();
  await player.touch('touchStart', [await player.spot(waste.at(-1))], 600);
  await expect(dock).toContainText('Next pass, without the 6 of spades');
  await expect(dock.getByRole('listitem')).toHaveCount(Math.ceil(rest.length / 3));
  // The card that the mistake of this game puts out of reach is now covered.
  await expect(dock.getByRole('button', { name: /king of hearts, which fits but is covered/ })).toBeVisible();
  await expect(dock.getByRole('button', { name: /^Comes within reach/ }).first()).toBeVisible();
  await player.touch('touchEnd', [], 600);
  await expect(dock).not.toContainText('without');
  await player.expectShows();
});

test('a mistake comes back the next day, again after a hint, and no more once it is solved', async ({
  player,
  page,
}) => {
  const toDay = async (date) => {
    await page.clock.setSystemTime(new Date(`${date}T12:00:00Z`));
    await player.reload();
    await player.press('Menu', 'Learn');
  };
  const mistakes = player.button(/^Your own mistakes/);
  const kept = async () => (await player.stored('meta')).flat().filter((one) => one?.due);
  await installClock(page, '2027-02-01T12:00:00Z');
  await player.skipTo(`${PLANTED.before} ${PLANTED.mistake} ${PLANTED.after} e`);
  await expect.poll(kept, { timeout: 60_000 }).toMatchObject([{ due: '2027-02-02' }]);
  await player.deal('medium 1');
  await player.press('Menu', 'Statistics');
  await expect(player.sheet).toContainText(/Your commonest mistake\s*Keep the threes in step/);
  await player.press('You missed this once');
  await expect(plaque(page)).toContainText('Taking a card from the stock shifts');
  await toDay('2027-02-01');
  await expect(player.button(/^How to play/)).toBeVisible();
  await expect(mistakes).toHaveCount(0);

  await toDay('2027-02-02');
  await player.press(mistakes);
  await expect(plaque(page)).toContainText('Find something better than the 6 of spades');
  await playFrom(player, { record: PLANTED.before }, PLANTED.mistake);
  await player.press('Try again', 'Hint');
  await expect(plaque(page)).toContainText('Put the king of hearts');
  await player.settled();
  await player.tapAt(await player.spot('KH'));
  await expect(plaque(page)).toContainText('comes back tomorrow');
  await player.press('Done');
  await expect(mistakes).toHaveCount(0);
  await expect.poll(kept).toMatchObject([{ due: '2027-02-03' }]);

  await toDay('2027-02-05');
  await player.press(mistakes);
  await playFrom(player, { record: PLANTED.before }, `${'d '.repeat(11)}KH2`);
  await expect(plaque(page)).toContainText('Solved');
  await expect.poll(kept).toMatchObject([{ isSolved: true }]);
  await toDay('2027-02-09');
  await expect(player.button(/^How to play/)).toBeVisible();
  await expect(mistakes).toHaveCount(0);
});

test('a backup holds the progress of the course', async ({ player, page }) => {
  const position = POSITIONS.reserve[1];
  await openLesson(player, 'Work on the reserve');
  await player.press('Skip');
  await playFrom(player, position, position.answer);
  await expect(plaque(page)).toContainText('Solved');
  await player.press('Close', /^Back$/, 'Settings', 'Your data');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press(/^Export/)]);
  const { kept, games } = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(kept.course).toEqual([`medium ${player.game.deal}`]);
  expect(games.map(({ record }) => record)).toEqual(['medium 1 2S2']);
});
