import { addDays } from '../../src/daily/dates.ts';
import { dailyDeal } from '../../src/daily/deals.ts';
import { parseRecord } from '../../src/engine/notation.ts';
import { markOf, pack } from '../../src/play/links/link-code.ts';
import { TODAY } from '../support/clock.js';
import { replay } from '../support/games.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';

const ANNS = 'medium 72 9Df TDf d 9Sf e';
const packed = (record, by, answers = false) =>
  `#challenge=${pack({ record: parseRecord(record), by, answers })}`;
/** As earlier releases wrote one. */
const linkOf = (record, by = 'Ann') => `#challenge=${record.replaceAll(' ', ',')}&by=${by}`;

/** Presses a button that shares, and gives what it copied. */
async function shared(player, name) {
  await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.press(name);
  await expect(player.sheet).toContainText('Copied');
  return player.page.evaluate(() => navigator.clipboard.readText());
}

const scores = (player) => player.sheet.getByRole('row', { name: /^Score/ }).getByRole('cell');

test.describe('on a static host', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a challenge goes there and back between two profiles, offline', async ({ browser, page, host }) => {
    const [ann, bob] = [page, await browser.newPage()].map((own) => new Player(own, host.url));
    await ann.deal(ANNS);
    await ann.press('Challenge a friend');
    await ann.sheet.getByRole('textbox').fill('<i>Ann</i>');
    const message = await shared(ann, 'Send');
    const [words, link] = message.split('\n');
    expect(words).toBe('Canfield, Medium, deal 72: I scored 20. Can you beat it?');
    expect(link).toBe(host.url + packed(ANNS, '<i>Ann</i>'));

    await bob.deal('easy 1 d');
    await bob.readyOffline();
    await bob.page.context().setOffline(true);
    await bob.press('New', 'Open a deal');
    await bob.sheet.getByRole('textbox').fill(message);
    await bob.press(/^Open$/);
    await expect(bob.sheet).toContainText(/<i>Ann<\/i> scored 20 points\s*Canfield, Medium, deal 72/);
    await expect(bob.sheet.getByRole('button', { name: /Step through/ })).toHaveCount(0);
    await bob.press('Play this deal');
    bob.game = replay('medium 72');
    await bob.expectShows();
    await bob.play(['9Df', 'd']);
    await bob.expectSaved();
    await bob.reload();
    await expect(bob.button(/Against 20/)).toBeVisible();
    await bob.play(['e']);
    await expect(scores(bob)).toHaveText(['10', '20']);
    await expect(bob.sheet).toContainText('<i>Ann</i> wins by 10 points');
    await expect(bob.sheet).toContainText(
      /parted after 1 move.*You: turned the stock.*Ann<\/i>: 10 of diamonds to its foundation/s,
    );

    await bob.press('Step through theirs');
    await expect(bob.page.locator('review-heading')).toContainText(
      '<i>Ann</i> · Canfield, Medium, deal 72: 20 points',
    );
    await bob.expectShows(replay('medium 72 9Df'));
    await bob.press('Next move');
    await bob.expectShows(replay('medium 72 9Df TDf'));
    await bob.press('Close review');
    const answer = await shared(bob, 'Send your answer');
    expect(answer).toBe(
      `Canfield, Medium, deal 72: I scored 10 to your 20.\n${host.url}${packed('medium 72 9Df d e', undefined, markOf(ANNS))}`,
    );
    expect(await bob.records()).toEqual(['easy 1 d', 'medium 72 9Df d e']);

    await ann.press('Close', 'New deal');
    await ann.page.goto(answer.split('\n')[1]);
    await expect(scores(ann)).toHaveText(['20', '10']);
    await expect(ann.sheet).toContainText('You win by 10 points');
    await ann.page.goto(link);
    await expect(ann.sheet).toContainText('This is the very game that you sent');
    await bob.page.close();
  });
});

test('a challenge outlasts a reload before it is taken up, and a game ended by New deal', async ({
  player,
}) => {
  await player.open(linkOf(ANNS));
  await expect(player.sheet).toContainText('Ann scored 20 points');
  await expect.poll(() => player.stored('meta')).toContainEqual(expect.objectContaining({ sent: [] }));
  await player.reload();
  await player.press(
    'See the challenge',
    'Close',
    'Menu',
    'Friends',
    'Challenges',
    /^Ann: 20 points/,
    'Play this deal',
  );
  player.game = replay('medium 72');
  await player.expectShows();
  await player.play(['9Df', 'TDf', 'd', '9Sf']);
  await player.press('New', /^New deal/, 'Dismiss', 'Side by side');
  await expect(player.sheet).toContainText(/A tie, at 20 points.*the same way from start to end/s);
});

test('a challenge on a daily leads to the one attempt, and gives nothing away', async ({ player, page }) => {
  const deal = dailyDeal(TODAY);
  await player.open(linkOf(`easy ${deal} d e`));
  await expect(player.sheet).toContainText('It has the cards of a daily deal');
  await expect(player.sheet).not.toContainText(String(deal));
  await page.goto(player.url + linkOf(`medium ${dailyDeal(addDays(TODAY, 1))} d e`));
  await expect(player.sheet).toContainText('That day has not begun here yet');
  for (const [date, origin] of [
    [TODAY, 'daily'],
    [addDays(TODAY, -30), 'catch-up'],
  ]) {
    await page.goto(player.url + linkOf(`medium ${dailyDeal(date)} d d e`));
    await expect(player.sheet).toContainText('This is your one attempt');
    await expect(player.sheet).not.toContainText(String(dailyDeal(date)));
    await player.press('Play this deal');
    player.game = replay(`medium ${dailyDeal(date)}`);
    await player.expectShows();
    await player.play(['d', 'e']);
    await expect(player.sheet).toContainText('You: ended the game');
    await expect
      .poll(() => player.stored('finished'))
      .toContainEqual(expect.objectContaining({ date, origin }));
  }
  await page.goto(player.url + linkOf(`medium ${deal} d d d e`, 'Cy'));
  await expect(player.sheet.getByRole('columnheader')).toHaveText(['You', 'Cy']);
});

test('a cut or altered link says so, and leaves the game alone', async ({ player, page }) => {
  await player.deal('medium 1 2S2');
  await page.goto(`${player.url}#challenge=medium,72,9Df,TD`);
  await expect(player.notice).toContainText('That challenge cannot be opened. It has been cut short');
  await page.goto(player.url + packed(ANNS, 'Ann').replace('-72-', '-73-'));
  await expect(player.notice).toContainText('It has been changed on the way');
  await page.goto(player.url + packed(ANNS, 'Ann').slice(0, -1));
  await expect(player.notice).toContainText('It has been cut short');
  await page.goto(`${player.url}?from=chat${linkOf(ANNS.replace('72', '73'))}`);
  await expect(player.notice).toContainText('It has been altered: its action 1 cannot be played');
  await player.expectShows();
  expect(await player.records()).toEqual(['medium 1 2S2']);
});

test('a deal played before the challenge came can be compared, or played again', async ({ player, page }) => {
  await player.deal('medium 72 9Df e');
  await player.expectSaved();
  await page.goto(player.url + linkOf(ANNS));
  await expect(player.sheet).toContainText('You have played this deal before, for 10 points');
  await expect(player.button('Play this deal')).toBeVisible();
  await player.press('Compare that game');
  await expect(scores(player)).toHaveText(['10', '20']);
});

test('the player says which game a link with commas answers, and can put that right', async ({
  player,
  page,
}) => {
  await player.deal(ANNS);
  await player.press('Challenge a friend');
  await shared(player, 'Send');
  await player.press(/^Back$/, 'Details', 'Play these cards again', 'Hint');
  await expect.poll(() => player.stored('playing')).toMatchObject([{ assisted: true }]);
  player.game = replay('medium 72');
  await player.play(['d', 'e']);
  await player.press('Challenge a friend');
  expect(await shared(player, 'Send')).toContain('I scored 5 with help.');
  await page.goto(player.url + linkOf('medium 72 9Df d e', 'Bob'));
  await expect(player.button('Play this deal')).toBeVisible();
  await player.press('Compare the 5 that you sent');
  await expect(scores(player)).toHaveText(['5', '10']);
  await player.press('Compare the 20 that you also sent');
  await expect(scores(player)).toHaveText(['20', '10']);
  await player.press('Close', 'Menu', 'Friends', 'Challenges');
  await expect(player.sheet).toContainText('You win by 10 points');
});

test('practice counts for no challenge, on a daily or off it', async ({ player, page }) => {
  const daily = `medium ${dailyDeal(TODAY)}`;
  await player.deal(`${daily} d e`);
  await player.press('Details', 'Play these cards again');
  player.game = replay(daily);
  await player.play(['d', 'u', 'e']);
  await player.press('Challenge a friend');
  expect(await shared(player, 'Send')).toContain('I scored 0 in practice');
  await page.goto(player.url + packed(`${daily} d d e`, 'Ann'));
  await expect(scores(player)).toHaveText(['5', '5']);

  await player.deal('medium 72 9Df e');
  await page.goto(player.url + linkOf(ANNS));
  await expect(player.button('Play this deal')).toBeVisible();
  await player.press('Close', 'Result', 'Review', 'Try from here');
  await player.tapAt(await player.spot('stock'));
  await player.press('New', 'End game');
  await expect(player.sheet).toContainText('practice, not counted');
  await player.press('Close', 'Menu', 'Friends', 'Challenges');
  await expect(player.button(/^Ann: 20 points/)).toContainText('Not played yet');
});

test('a newcomer who comes by a challenge gets the first tip on its deal, against the best score', async ({
  player,
  page,
}) => {
  await player.open(linkOf(ANNS));
  await player.press('Close');
  await page.goto(player.url + linkOf('medium 72 d e', 'Cy'));
  await player.press('Play this deal');
  await expect(player.notice).toContainText('each foundation starts from a 9');
  await expect(player.button(/Against 20/)).toBeVisible();
});

const linkIn = (message) => message.split('\n')[1];

async function playOut(player, record) {
  const [rules, deal, ...actions] = record.split(' ');
  player.game = replay(`${rules} ${deal}`);
  await player.expectShows();
  await player.play(actions);
}

test('after a rematch both lists name the same winners', async ({ browser, player: ann, server }) => {
  const bob = new Player(await browser.newPage(), server.url);
  const list = async (player) => {
    await player.press('Close', 'Menu', 'Friends', 'Challenges');
    return player.sheet.getByRole('button', { name: /points/ });
  };
  await ann.deal('medium 72 9Df e');
  await ann.press('Challenge a friend');
  await ann.sheet.getByRole('textbox').fill('Ann');
  await bob.open(new URL(linkIn(await shared(ann, 'Send'))).hash);
  await bob.press('Play this deal');
  await playOut(bob, 'medium 72 9Df TDf e');
  await bob.sheet.getByRole('textbox').fill('Bob');
  const first = linkIn(await shared(bob, 'Send your answer'));
  await ann.page.goto(first);
  await expect(scores(ann)).toHaveText(['10', '15']);
  await expect(ann.button('Send your answer')).toHaveCount(0);

  await ann.press('Play a rematch');
  await playOut(ann, ANNS);
  await ann.press('Send the rematch');
  await bob.page.goto(linkIn(await shared(ann, 'Send')));
  await expect(bob.sheet).toContainText(/A rematch.*Ann scored 20 points/s);
  await expect(bob.button(/Step through/)).toHaveCount(0);
  await bob.press('Play this deal');
  await playOut(bob, 'medium 72 d e');
  await expect(scores(bob)).toHaveText(['5', '20']);
  await expect(await list(bob)).toHaveText([
    /Ann wins by 15 points. Your answer is not sent yet/,
    /You win by 5 points.\s*$/,
  ]);
  await bob.press(/^Ann: 20/);
  await ann.page.goto(linkIn(await shared(bob, 'Send your answer')));
  await expect(scores(ann)).toHaveText(['20', '5']);
  await ann.page.goto(first);
  await expect(scores(ann)).toHaveText(['10', '15']);
  await expect(await list(ann)).toHaveText([/You win by 15/, /Bob wins by 5/]);
  await bob.page.close();
});

test('a rematch on a daily is offered a game of practice, which counts for it alone', async ({
  player,
  page,
}) => {
  const daily = `medium ${dailyDeal(TODAY)}`;
  await player.deal(`${daily} d e`);
  await page.goto(player.url + packed(`${daily} d d e`, 'Ann'));
  await expect(scores(player)).toHaveText(['5', '5']);
  await page.goto(player.url + packed(`${daily} d d d e`, 'Ann'));
  await expect(player.sheet).toContainText('Another game of a daily deal is practice');
  await player.press('Play this deal');
  await playOut(player, `${daily} d u e`);
  await expect(scores(player)).toHaveText(['0', '5']);
  expect(await shared(player, 'Send your answer')).toContain('I scored 0 in practice to your 5.');
  await player.press('Close', 'Menu', 'Friends', 'Challenges');
  await expect(player.button(/^Ann/)).toHaveText([/Ann wins by 5/, /A tie/]);
});

test('an answer finds its game by what was played, and without it makes no result', async ({
  player,
  page,
}) => {
  const answer = packed('medium 72 d e', 'Bob', markOf(ANNS));
  await player.open(answer);
  await expect(player.sheet).toContainText('It answers a challenge that was not sent from here');
  await player.press('Close', 'Menu', 'Friends', 'Challenges');
  await expect(player.sheet).toContainText('None has come yet');
  await player.deal(ANNS);
  await player.expectSaved();
  await page.goto(player.url + answer);
  await expect(scores(player)).toHaveText(['20', '5']);
});

test('a 101st challenge drops none, not even the oldest on the table', async ({ player, page }) => {
  const kept = async () => (await player.stored('meta')).find((value) => value?.received)?.received.length;
  await player.open(packed(ANNS, 'Ann'));
  await player.press('Play this deal');
  await playOut(player, 'medium 72 d');
  for (let deal = 101; deal <= 200; deal++) {
    await page.evaluate((hash) => (location.hash = hash), packed(`easy ${deal} e`, `No. ${deal}`));
    await player.sheet.getByText(`No. ${deal}`).waitFor();
  }
  await player.press('Close');
  await expect.poll(kept).toBe(101);
  await player.reload();
  await expect(player.button(/Against 20/)).toBeVisible();
  await player.press('Menu', 'Friends', 'Challenges');
  await expect(player.button(/: \d+ points/)).toHaveCount(30);
  await player.press('Show older ones', 'Show older ones', 'Show older ones');
  await expect(player.button(/: \d+ points/)).toHaveCount(101);
});

test('a watch link asks before it gives away a past daily or a waiting challenge', async ({
  player,
  page,
}) => {
  const date = addDays(TODAY, -30);
  const daily = `medium ${dailyDeal(date)}`;
  let visits = 0;
  const watch = (record) => player.open(`?visit=${++visits}#watch=${pack({ record: parseRecord(record) })}`);
  const status = page.locator('review-heading').getByRole('status');
  await watch(`${daily} d d e`);
  await expect(status).toContainText(/The daily deal of.*You have yet to play it/s);
  await player.expectShows(replay(daily));
  await player.press('Play it first');
  await playOut(player, `${daily} d e`);
  await expect
    .poll(() => player.stored('finished'))
    .toMatchObject([{ date, origin: 'catch-up', assisted: false }]);
  await watch(`${daily} d d e`);
  await expect(status).toContainText('The end');

  await player.open(`?challenged${packed(ANNS, 'Ann')}`);
  await expect.poll(() => player.stored('meta')).toContainEqual(expect.objectContaining({ sent: [] }));
  await watch('easy 72 d e');
  await expect(status).toContainText('A challenge waits on this deal');
  await player.press(
    'Watch anyway',
    'Close review',
    'Menu',
    'Friends',
    'Challenges',
    /^Ann/,
    'Play this deal',
  );
  await playOut(player, 'medium 72 d e');
  expect(await shared(player, 'Send your answer')).toContain('I scored 5 with help to your 20.');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15' });

  test('a challenge is carried from the browser into the app, as is an invitation', async ({
    browser,
    player: safari,
    server,
  }) => {
    const app = new Player(await browser.newPage(), server.url);
    await app.page.addInitScript(() => (navigator.standalone = true));
    await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const paste = async (text) => {
      await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await app.press('Menu', 'Friends', 'Paste a link');
    };
    await safari.open(linkOf(ANNS));
    await expect(safari.sheet).toContainText(/In this browser you are a different player.*Play this deal/s);
    const link = await shared(safari, 'Copy link');

    await app.deal('easy 1 d');
    await paste(link);
    await expect(app.sheet).toContainText(/Ann scored 20 points.*Play this deal/s);
    await expect(app.button('Copy link')).toHaveCount(0);
    await app.press('Close');
    await paste(`Join my circle:${server.url}#circle=gone`);
    await expect(app.sheet).toContainText('This invitation is incomplete or no longer works');
    await app.press('Close');
    await paste(' ');
    await expect(app.sheet).toContainText('Nothing was pasted');
    await expect(app.sheet.getByRole('textbox')).toBeVisible();
    await app.page.close();
  });
});
