import { expect } from 'chai';
import { PACK, RANKS } from '../../src/engine/cards.ts';
import { INDEX_DEPTH } from '../../src/ui/card/faces.ts';
import '../../src/ui/card/playing-card.ts';
import { inkOf } from './ink.js';

const DECKS = Object.keys(INDEX_DEPTH);
const shelf = document.body.appendChild(document.createElement('div'));

/** A card 100 px wide, in the corner of the window. */
async function show(properties, style = '') {
  const card = Object.assign(document.createElement('playing-card'), properties);
  card.style.cssText = `position:fixed;top:0;left:0;--card:100px;${style}`;
  await shelf.appendChild(card).updateComplete;
  return card;
}

const partsShown = (card) =>
  ['rank', 'suit', 'side', 'body'].filter(
    (part) => card.shadowRoot.querySelector(`.${part}`).getBoundingClientRect().width > 0,
  );

const pictureOf = (card) => card.shadowRoot.querySelector('image');
const happens = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve));

describe('a playing card', () => {
  afterEach(() => shelf.replaceChildren());

  for (const deck of DECKS) {
    it(`of the ${deck} deck shows only its index when covered, without being drawn again`, async () => {
      const card = await show({ card: 'QH', deck });
      const drawing = card.shadowRoot.querySelector('svg');
      const whole = deck === 'classic' ? ['rank', 'suit', 'side', 'body'] : ['rank', 'suit', 'body'];
      expect(partsShown(card)).to.eql(whole);
      card.narrow = true;
      await card.updateComplete;
      expect(partsShown(card)).to.eql(['rank', 'suit', 'side']);
      card.narrow = false;
      await card.updateComplete;
      expect(partsShown(card)).to.eql(whole);
      card.style.cssText += '--body:none;--side:none';
      expect(partsShown(card)).to.eql(['rank', 'suit']);
      card.style.setProperty('--side', 'inline');
      expect(partsShown(card)).to.eql(['rank', 'suit', 'side']);
      expect(drawing.isConnected).to.equal(true);
    });

    it(`of the ${deck} deck keeps its index in the top strip and the left, in any letters and at any fit`, async () => {
      for (const [letters, fit] of [
        ['JQK', 1],
        ['BDK', 0.5],
        ['VDR', 1],
      ])
        for (const name of PACK) {
          const card = await show(
            { card: name, deck, letters, narrow: true },
            `--fit:${fit};--corner:inline`,
          );
          const [rank, suit, side] = ['rank', 'suit', 'side'].map((part) => inkOf(card, part));
          expect(Math.max(rank.bottom, suit.bottom), name).to.be.at.most(100 * INDEX_DEPTH[deck] * fit);
          expect(Math.max(rank.right, side.right), name).to.be.at.most(42 * fit);
          card.remove();
        }
    });
  }

  it('has as many pips as its rank, and none touches another or an index', async () => {
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    for (const name of PACK.filter((card) => !'AJQK'.includes(card[0]))) {
      const { shadowRoot } = await show({ card: name, deck: 'classic' });
      expect(shadowRoot.querySelectorAll('.body > path')).to.have.length(RANKS.indexOf(name[0]) + 1);
      const boxes = [...shadowRoot.querySelectorAll('path')]
        .map((path) => path.getBoundingClientRect())
        .filter(({ width }) => width > 0);
      // Its own pips, and a rank and a suit in two corners.
      expect(boxes).to.have.length(RANKS.indexOf(name[0]) + 5);
      for (const box of boxes)
        expect(
          boxes.filter((other) => meet(box, other)),
          name,
        ).to.have.length(1);
    }
  });

  it('has a picture of its own if it is a court, an ace or face down', async () => {
    const files = new Set();
    for (const card of [...PACK.filter((name) => 'AJQK'.includes(name[0])), undefined]) {
      const src = pictureOf(await show({ card, deck: 'classic' })).getAttribute('href');
      await Object.assign(new Image(), { src }).decode();
      files.add(await (await fetch(src)).text());
    }
    expect(files.size).to.equal(17);
  });

  it('stays a plain card if its picture cannot be drawn', async () => {
    const card = await show({ card: 'KS', deck: 'classic' });
    const picture = pictureOf(card);
    picture.setAttribute('href', 'data:,');
    await happens(picture, 'error');
    expect(pictureOf(card)).to.equal(null);
    expect(partsShown(card)).to.eql(['rank', 'suit', 'side', 'body']);
  });
});
