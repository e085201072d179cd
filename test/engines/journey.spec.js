import { expect, test } from '@playwright/test';
import { wordsOf } from '../support/languages.js';
import { serve } from '../support/servers.js';
import { DRIVERS } from './drivers.js';

const LANGUAGES_KEPT =
  "caches.open('canfield-words ' + location.href).then((cache) => cache.keys()).then((all) => all.length)";
const SAVED = "document.querySelector('canfield-app').play.store.flush().then(() => true)";

/** Runs in the page: every element that matches, through all shadow roots, with its words and a point on it. */
function find(selector) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  return within(document)
    .filter((element) => element.matches(selector))
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return {
        words: element.getAttribute('aria-label') ?? element.textContent.trim(),
        x: x + width / 2,
        y: y + height / 2,
      };
    });
}

for (const [name, start] of Object.entries(DRIVERS)) {
  test(`${name}: load, tap, drag, hint, reload offline, resume, change language`, async () => {
    test.setTimeout(400_000);
    const [server, browser] = [await serve(), await start()];
    console.log(browser.version);
    const all = (selector) => browser.run(`(${find})(${JSON.stringify(selector)})`);
    const shows = (selector, words) =>
      expect.poll(async () => (await all(selector)).map((one) => one.words).join('\n')).toContain(words);
    const button = async (words) => (await all('button')).find((one) => one.words.startsWith(words));
    const speak = async (language, undo) => {
      await browser.run(
        `document.querySelector('canfield-app').play.preferences.change({ language: '${language}' })`,
      );
      await shows('button', undo);
    };
    const arabicUndo = wordsOf('ar')('Undo');
    try {
      await browser.go(`${server.url}?rules=medium&deal=1`);
      await shows('p', 'a card to play it');
      await browser.stroke([await button('Pile 3')]);
      await shows('button', 'Pile 2, 2 cards: 2 of spades');
      await browser.stroke([await button('Pile 3'), await button('Pile 2')]);
      await shows('button', 'Pile 2, 3 cards: ace of diamonds');
      await expect.poll(() => browser.run('navigator.serviceWorker.controller?.state')).toBe('activated');
      await expect
        .poll(() => browser.run('document.querySelector("canfield-app").play.games.unsaved.length'))
        .toBe(0);
      await speak('ar', arabicUndo);
      await expect.poll(() => browser.run(LANGUAGES_KEPT)).toBe(1);
      await speak('en', 'Undo');
      await browser.run(SAVED);
      await server.stop();

      await browser.go(server.url);
      await shows('button', 'Pile 2, 3 cards: ace of diamonds');
      await browser.stroke([await button('Hint')]);
      await shows('p', 'Look through the stock');
      await browser.stroke([await button('Undo')]);
      await shows('button', 'Pile 3, 1 card: ace of diamonds');
      await browser.stroke([await button('Menu')]);
      await shows('button', 'Statistics');
      await speak('ar', arabicUndo);
    } finally {
      await Promise.all([browser.close(), server.stop()]);
    }
  });
}
