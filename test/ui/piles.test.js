import { expect } from 'chai';
import '../../src/ui/table/card-table.ts';
import { replay } from '../support/games.js';

describe('the piles', () => {
  let table, events;
  const pile = (id) => table.pileElement(id);
  const buttonOf = (id) => pile(id).shadowRoot.querySelector('button');
  const faces = (id) => pile(id).cardElements.map(({ card }) => card);

  async function show(record) {
    const { rules, position } = replay(record);
    Object.assign(table, { rules, position });
    if (!table.isConnected)
      await new Promise((dealt) => document.body.appendChild(table).addEventListener('table-dealt', dealt));
    await table.updateComplete;
  }

  function touch(id, down) {
    const { x, y } = pile(id).getBoundingClientRect();
    const init = { clientX: x + 5, clientY: y + down, bubbles: true, composed: true, pressure: 0.5 };
    for (const type of ['pointerdown', 'pointerup']) buttonOf(id).dispatchEvent(new PointerEvent(type, init));
  }

  beforeEach(() => {
    table = Object.assign(document.createElement('card-table'), { style: 'width:390px;height:700px' });
    events = [];
    for (const name of ['card-tap', 'stock-turn', 'pile-activate'])
      table.addEventListener(name, ({ detail }) =>
        events.push(`${name} ${detail.card ?? detail.pile ?? ''}`),
      );
  });
  afterEach(() => table.remove());

  it('are named with their contents', async () => {
    await show('hard 1 2S2 d');
    expect(
      ['stock', 'waste', 'reserve', 'tableau1', 'foundation0', 'foundation1'].map(
        (id) => buttonOf(id).ariaLabel,
      ),
    ).to.eql([
      'Stock 31 cards, 2 passes left',
      'Waste 3 cards: jack of spades, over queen of diamonds, over 9 of diamonds',
      'Reserve 12 cards: 5 of spades',
      'Pile 2, 2 cards: 2 of spades, on 3 of hearts',
      'Clubs foundation, 1 card: queen of clubs',
      'Diamonds foundation, empty, starts from the queen',
    ]);
  });

  it('send events for a tap on a card, a tap on the stock, and a press with no pointer', async () => {
    await show('medium 1 2S2');
    touch('tableau1', 3);
    touch('tableau1', 80);
    touch('stock', 20);
    buttonOf('reserve').click();
    expect(events).to.eql(['card-tap 3H', 'card-tap 2S', 'stock-turn ', 'pile-activate reserve']);
  });

  it('hold no hidden card, and all of an open reserve', async () => {
    await show('medium 1');
    expect([faces('stock'), faces('reserve'), pile('reserve').view.placed.cards]).to.eql([
      [],
      ['AD'],
      ['AD'],
    ]);
    await show('superior 1');
    expect(faces('reserve')).to.have.length(13);
  });

  it('do not grow as cards come and go', async () => {
    const nodes = async (turns) => (
      await show(`medium 1${' d'.repeat(turns)}`),
      buttonOf('waste').childNodes.length
    );
    const first = await nodes(2);
    for (let turns = 3; turns < 15; turns++) await nodes(turns);
    expect(await nodes(15)).to.equal(first);
  });

  it('stop offering to turn over after the last pass', async () => {
    await show(`hard 1${' d'.repeat(25)}`);
    expect(buttonOf('stock').ariaLabel).to.equal('Stock empty, turn the waste over, 1 pass left');
    await show(`hard 1${' d'.repeat(38)}`);
    expect(buttonOf('stock').ariaLabel).to.equal('Stock empty, no passes left');
  });

  it('fan the waste rightly as the lone 34th card is turned, played, taken back and turned over', async () => {
    const turned = `medium 21${' d'.repeat(12)}`;
    for (const [more, label] of [
      ['', 'Waste 34 cards: 3 of spades'],
      [' 3S4', 'Waste 33 cards: 4 of spades'],
      [' 3S4 u', 'Waste 34 cards: 3 of spades'],
      [' 3S4 u d', 'Waste empty'],
    ]) {
      await show(turned + more);
      expect(buttonOf('waste').ariaLabel).to.equal(label);
    }
    expect(buttonOf('stock').ariaLabel).to.equal('Stock 34 cards');
  });
});
