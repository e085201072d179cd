// Visits the app's screens by their names in any language. `see` is called on each.
import { PLANTED, TO_REVIEW } from '../../support/games.js';
import { expect, SHEETS } from './fixtures.js';

/** Presses buttons by their English names. A row's name goes on with its small print. */
export async function pressAs(player, say, ...names) {
  for (const name of names) {
    const pattern = say(name).replace(/[.*+?()]/g, '\\$&');
    const exact = await player.control(new RegExp(`^${pattern}$`));
    await player.press(
      ((await exact.count()) > 0 ? exact : await player.control(new RegExp(`^${pattern}( |$)`))).first(),
    );
  }
}

const pressing = (player, say) => pressAs.bind(undefined, player, say);

/** A game with a refusal, a hint and a dead end, and then its review, its puzzle, its result and a lesson. */
export async function tourGame(player, say, see) {
  const press = pressing(player, say);
  const [rules, deal, ...before] = PLANTED.before.split(' ');
  const comment = player.page.locator('review-heading');
  await player.deal(`${rules} ${deal}`);
  await see('the deal');
  await press('Undo');
  await expect(player.notice).toContainText(say('There is nothing to undo'));
  await see('a refusal');
  await player.skip(before);
  await press('Hint');
  await expect(player.button(say('More'))).toBeVisible();
  await see('a hint');
  await press('More');
  await expect(player.button(say('All-seeing hint'))).toBeVisible();
  await see('more of the hint');
  await press('Dismiss', 'Menu', 'Cards seen');
  await expect(player.button(say('Hide the cards seen'))).toBeVisible();
  await see('the cards seen');
  await press('Hide the cards seen');
  await player.play(`${PLANTED.mistake} ${PLANTED.after}`.split(' ').slice(0, 3));
  await player.skip(`${PLANTED.mistake} ${PLANTED.after}`.split(' ').slice(3));
  const review = player.anyButton(TO_REVIEW.map((name) => say(name)));
  await expect(review).toBeVisible();
  await see('a dead end');
  await player.press(review);
  await expect(player.button(say('Show answer'))).toBeVisible();
  await see('a mistake to try');
  await press('Show answer');
  await expect(comment).toContainText(say('Keep the threes in step'));
  await see('a mistake');
  await press('Watch both');
  await expect(comment).toContainText(say('The better way'));
  await see('the better way');
  await press('Back to the game', 'Next move');
  await see('a move');
  await press('Close review', 'New');
  await see('the ways to leave');
  await press('End game');
  await expect(player.sheet).toContainText(say('Game over'));
  await see('the result');
  await press('Details');
  await see('its details');
  await press('Back', 'Challenge a friend');
  await see('a challenge to send');
  await press('Close', 'Menu', 'Learn', 'Keep the threes in step');
  await see('a lesson');
  await press('Show me', 'Make the move');
  await expect(player.page.locator('sitting-heading')).toContainText(say('Not that way'));
  await press('Skip');
  await see('a position');
  await press('Close', 'Close');
}

/** Every sheet that the table leads to, less those named. */
export async function tourSheets(player, say, see, skipped = []) {
  const press = pressing(player, say);
  await player.deal('medium 1 d d');
  for (const [heading, way] of Object.entries(SHEETS)) {
    if (skipped.includes(heading)) continue;
    await press(...way);
    await expect(player.sheet.getByRole('heading', { level: 2 })).toHaveText(say(heading));
    await see(heading);
    await press('Close');
  }
}

/** The daily and its board, a circle, a challenge, and what the server refuses. */
export async function tourFriends(player, say, see, name) {
  const press = pressing(player, say);
  const type = (text) => player.sheet.getByRole('textbox').first().fill(text);
  await player.open('?daily');
  await see('the daily');
  await player.tapAt(await player.spot('stock'));
  await press('New', 'End game');
  await see('the daily’s result');
  await press('Leaderboard and streak');
  await type(name);
  await see('the way onto the board');
  await press('Post my score');
  await expect(player.sheet.locator('board-panel .you')).toBeVisible();
  await see('the board');
  await press('Close', 'Menu', 'Friends', 'Circles', 'Start a circle');
  await type(name);
  await press('Start');
  await expect(player.button(say('Invite'))).toBeVisible();
  await see('a circle');
  await press('Members');
  await see('its members');
  await press('Leave the circle');
  await see('leaving it');
  await player.open('?fresh#circle=none');
  await expect(player.sheet.getByRole('alert')).toContainText(
    say('This invitation is incomplete or no longer works. Ask for a new one'),
  );
  await see('a refused invitation');
  await player.open(`#challenge=medium,2,d,d,e&by=${encodeURIComponent(name)}`);
  await expect(player.button(say('Play this deal'))).toBeVisible();
  await see('a challenge');
  await press('Play this deal');
  await player.tapAt(await player.spot('stock'));
  await press('New', 'End game');
  await expect(player.button(say('Send your answer'))).toBeVisible();
  await see('the comparison');
}
