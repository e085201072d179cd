import { expect } from '@playwright/test';
import { destination, movedCard } from '../../../src/engine/actions.ts';
import { bestFit } from '../../../src/engine/best-fit.ts';
import { formatRecord } from '../../../src/engine/notation.ts';
import { replay, winningLine } from '../../support/games.js';

/** An unhurried player's pause between touches, in milliseconds. It goes into their time stamps; nothing waits. */
const PACE = 600;

/** Runs in the page: brings a control into view, gives its box once that is still, and listens for the next click. */
async function readyToPress(control) {
  // The sheet or notice that holds it may still be sliding in, which is not worth the wait.
  for (let node = control; node; node = node.assignedSlot ?? node.parentNode ?? node.host)
    for (const entrance of node.matches?.('dialog, section') ? node.getAnimations() : []) entrance.finish();
  control.scrollIntoView({ block: 'nearest' });
  const box = () => JSON.stringify(control.getBoundingClientRect());
  for (let before; before !== (before = box());) await new Promise(requestAnimationFrame);
  window.clicked = new Promise((resolve) =>
    addEventListener('click', resolve, { once: true, capture: true }),
  );
  return JSON.parse(box());
}

/** Plays the built app by real touches, and keeps a game of its own to hold the page against. */
export class Player {
  /** Of the last touch. The browser wants these by the machine's own clock, and shows the page only their differences. */
  time = Date.now();

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.notice = page.locator('notice-bar');
    this.sheet = page.getByRole('dialog');
  }

  async open(link = '') {
    await this.page.goto(this.url + link);
    await this.ready();
    return this;
  }

  /** Opens a deal by its link, and plays any actions that the record has. */
  async deal(record) {
    const [rules, deal, ...actions] = record.split(' ');
    await this.open(`?rules=${rules}&deal=${deal}`);
    this.game = replay(`${rules} ${deal}`);
    await this.play(actions);
    return this;
  }

  /** The same, with the actions played without touches. */
  async skipTo(record) {
    const [rules, deal, ...actions] = record.split(' ');
    await this.deal(`${rules} ${deal}`);
    await this.skip(actions);
    await this.drawn();
    await this.landed();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the whole app to have loaded, and cuts the deal short. The last release, played here too, has no such call. */
  async ready() {
    await this.page.waitForFunction(() => document.querySelector('canfield-app')?.sheets?.hasUpdated);
    await this.page.locator('card-table').evaluate((table) => table.completeDeal?.());
    await this.landed();
  }

  /** Waits until no card is in flight, as a test must before it measures one. */
  landed() {
    return this.page.waitForFunction(() => {
      const table = document.querySelector('canfield-app').shadowRoot.querySelector('card-table');
      const piles = [...table.shadowRoot.querySelectorAll('[pile]')];
      return !table.isUpdatePending && !piles.some((pile) => pile.shadowRoot.querySelector('[flying]'));
    });
  }

  readyOffline() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  }

  /** The names of the files of languages that would open offline. */
  languagesKept() {
    return this.page.evaluate(async (scope) => {
      const kept = await (await caches.open(`canfield-words ${scope}`)).keys();
      return kept.map(({ url }) => url.split('/').at(-1));
    }, this.url);
  }

  async send(method, params) {
    return (await (this.session ??= this.page.context().newCDPSession(this.page))).send(method, params);
  }

  touch(type, points, pause = 10) {
    // A short pause is exact, however long the machine has really taken.
    this.time = pause < PACE ? this.time + pause : Math.max(Date.now(), this.time + pause);
    return this.send('Input.dispatchTouchEvent', { type, touchPoints: points, timestamp: this.time / 1000 });
  }

  /** A move is played at once, and drawn when its cards have set off. */
  drawn() {
    return this.page.evaluate(async () => {
      const app = document.querySelector('canfield-app');
      await app.updateComplete;
      const table = app.shadowRoot.querySelector('card-table');
      await table.updateComplete;
    });
  }

  async tapAt(point, pause = PACE) {
    await this.touch('touchStart', [point], pause);
    await this.touch('touchEnd', []);
  }

  /** Picks up at one point and carries to another, without letting go. */
  async carry(from, to) {
    await this.touch('touchStart', [from], PACE);
    for (const share of [0.5, 1])
      await this.touch('touchMove', [
        { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) },
      ]);
  }

  async drag(from, to) {
    await this.carry(from, to);
    await this.touch('touchEnd', []);
  }

  /** A point on the strip of a card that always shows, or on a pile's last card or empty place. */
  spot(name) {
    return this.page.evaluate(async (name) => {
      const app = document.querySelector('canfield-app');
      // A player aims at the table as their last move leaves it.
      await app.updateComplete;
      const table = app.shadowRoot.querySelector('card-table');
      await table.updateComplete;
      table.completeDeal?.();
      const piles = [...table.shadowRoot.querySelectorAll('[pile]')];
      const cards = piles.flatMap((pile) => pile.cardElements.map((card) => ({ pile, card })));
      const { pile, card } = cards.find(({ card }) => card.card === name) ??
        cards.findLast(({ pile }) => pile.pile === name) ?? { pile: piles.find(({ pile }) => pile === name) };
      const { x, y } = pile.getBoundingClientRect();
      const [left, top = 0] = (card?.style.translate || `${card?.offsetLeft ?? 0} ${card?.offsetTop ?? 0}`)
        .split(' ')
        .map(parseFloat);
      return { x: x + left + 14, y: y + top + 5 };
    }, name);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** The button that has one of some names. */
  anyButton(names) {
    return names.map((name) => this.button(name)).reduce((one, other) => one.or(other));
  }

  /** A control of the open sheet, or with none open, of the table. */
  async control(name) {
    const isModal = await this.page.evaluate(
      () =>
        document
          .querySelector('canfield-app')
          .shadowRoot.querySelector('sheet-host')
          ?.shadowRoot.querySelector('dialog').open,
    );
    const sheet = this.page.locator('sheet-host');
    return isModal
      ? sheet.getByRole('button', { name }).or(sheet.getByRole('switch', { name }))
      : this.button(name);
  }

  /** Touches each named button in turn. */
  async press(...names) {
    for (const name of names) {
      const target = name.boundingBox ? name : await this.control(name);
      const { x, y, width, height } = await target.evaluate(readyToPress);
      await this.tapAt({ x: x + width / 2, y: y + height / 2 });
      await this.page
        .evaluate(() => window.clicked?.then(() => true))
        .catch((error) => expect(error.message).toContain('navigation'));
    }
  }

  /** Taps where a tap does it and `drags` is not set, and otherwise drags. */
  async play(actions, drags = () => false) {
    for (const [index, action] of actions.entries()) {
      if (action === 'u') await this.press('Undo');
      else if (action === 'e') await this.press('New', 'End game');
      else if (action === 'd') await this.tapAt(await this.spot('stock'));
      else {
        const from = await this.spot(movedCard(action));
        if (bestFit(this.game.rules, this.game.position, movedCard(action)) === action && !drags(index))
          await this.tapAt(from);
        else await this.drag(from, await this.spot(destination(action)));
      }
      expect(this.game.play(action)).toBeUndefined();
      if (this.game.status === 'won') await this.endCelebration();
    }
  }

  /** Cuts a win's celebration short, and so comes to the result. */
  async endCelebration() {
    await this.page.waitForFunction(() => document.querySelector('win-celebration'));
    await this.tapAt({ x: 5, y: 5 });
  }

  /** Hands actions straight to the controller, for a test that is about what follows them. */
  async skip(actions) {
    await this.page.evaluate((actions) => {
      const { table } = document.querySelector('canfield-app').play;
      for (const action of actions) table.play([action]);
    }, actions);
    for (const action of actions) expect(this.game.play(action)).toBeUndefined();
  }

  /** Waits for the table to show the last of some moves that were played together. */
  settled() {
    return this.page.waitForFunction(() => !document.querySelector('canfield-app').play.table.isCatchingUp);
  }

  /** A copy of the page's game, for a test that does not know the deal or the moves. */
  async gameOnTable() {
    const record = await this.page.evaluate(() => {
      const { table } = document.querySelector('canfield-app').play;
      return table.game.record;
    });
    return replay(formatRecord(record));
  }

  isOver() {
    return this.page.evaluate(
      () => document.querySelector('canfield-app').play.table.game.status !== 'playing',
    );
  }

  /** Skips all but the last few moves of a win, and gives those. */
  async skipToEnd(left) {
    const line = winningLine(formatRecord(this.game.record));
    await this.skip(line.slice(0, -left));
    return line.slice(-left);
  }

  /** Wins a deal, by a drag for one move in three, and sees the result shown and saved. */
  async win(deal, lastMoves = Infinity) {
    await this.deal(deal);
    await this.play(await this.skipToEnd(lastMoves), (index) => index % 3 === 0);
    await expect(this.sheet).toContainText(/You won.*Score\s*500.*All 52 cards are home/s);
    await this.expectSaved();
  }

  /** The whole of a store, read straight from IndexedDB. */
  stored(store) {
    return this.page.evaluate(async (store) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('canfield'));
      return result(database.transaction(store).objectStore(store).getAll()).finally(() => database.close());
    }, store);
  }

  async records() {
    return [...(await this.stored('playing')), ...(await this.stored('finished'))]
      .map(({ record }) => record)
      .sort();
  }

  expectSaved(game = this.game) {
    return expect.poll(() => this.records()).toContain(formatRecord(game.record));
  }

  seen() {
    return this.page.locator('card-table').evaluate((table) => {
      const top = (pile) => pile.cardElements.at(-1)?.getAttribute('card') ?? null;
      const all = (name) => [...table.shadowRoot.querySelectorAll(`${name}-pile`)];
      const count = (name) => Number(all(name)[0].shadowRoot.querySelector('.caption b').textContent);
      return {
        tableau: all('tableau').map((pile) => pile.cardElements.map((card) => card.getAttribute('card'))),
        tops: ['waste', 'reserve', 'foundation'].flatMap(all).map(top),
        counts: [count('stock'), count('reserve')],
      };
    });
  }

  expectShows(game = this.game) {
    return expect.poll(() => this.seen()).toEqual(viewOf(game.position, game.rules));
  }
}

export function viewOf({ tableau, waste, reserve, foundations, stock }, rules) {
  const isBlind = rules?.reserve === 'blind' && reserve.length > 1;
  return {
    tableau,
    tops: [waste, isBlind ? [] : reserve, ...foundations].map((pile) => pile.at(-1) ?? null),
    counts: [stock.length, reserve.length],
  };
}
