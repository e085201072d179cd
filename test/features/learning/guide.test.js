import { expect } from 'chai';
import { losses } from '../../../scripts/first-game/forgiveness.ts';
import { SYLLABUSES } from '../../../scripts/first-game/syllabus.ts';
import { isCardMove } from '../../../src/engine/actions.ts';
import { Guide } from '../../../src/features/learning/guide.ts';
import { GUIDED_GAMES } from '../../../src/features/learning/guided-games.ts';
import { lessonIn } from '../../../src/features/learning/lessons.ts';
import { offerSuperiorGuide } from '../../../src/features/learning/superior-offer.ts';
import { giveTips } from '../../../src/features/learning/tips.ts';
import { newDeal } from '../../../src/play/dealing/leaving.ts';
import { Panel } from '../../../src/solver/grades/panel.ts';
import { seededRandom } from '../../../src/solver/random.ts';
import { CardTable } from '../../../src/ui/table/card-table.ts';
import { cardName } from '../../../src/words/cards.ts';
import { dealt, openTab, until } from '../../play/support.js';
import { newDevice, put, recordOf, records, save } from '../../storage/support.js';
import { decide } from '../../support/games.js';
import { newSolver } from '../coach/support.js';

const LAST_RELEASES_DEAL = 101879628;

function withGuide(tab) {
  const guide = new Guide({ ...tab, solver: newSolver() });
  offerSuperiorGuide(tab, guide);
  giveTips({ ...tab, cardTable: new CardTable() });
  const says = (words) => until(() => words.test(tab.notices.shown?.text));
  return { ...tab, guide, says, choose: () => tab.notices.shown.choices[0].run() };
}

async function guided(rules = 'medium') {
  const tab = withGuide(await openTab());
  await tab.guide.ask(rules);
  return tab;
}

/** Does what each prompt says until one rings nothing, and gives all their words. */
function obey({ notices, slots, table }) {
  const said = [notices.shown.text];
  for (let move; (move = slots.pointedMoves.entries.at(0)); said.push(notices.shown.text)) {
    if (move !== 'd') expect(said.at(-1)).to.contain(`the ${cardName(move.slice(0, 2))}`);
    expect(table.game.refusal(move)).to.equal(undefined);
    table.move(move);
  }
  return said;
}

async function handedOver(rules) {
  const tab = await guided(rules);
  obey(tab);
  return tab;
}

/** Plays on as an ordinary player who loses, up to the move that does it. Gives the record from before that. */
function blunder({ table }) {
  const [random, panel] = [seededRandom(1), new Panel(table.game.rules, table.game.position)];
  do panel.board.log = [];
  while (panel.wins(random));
  for (const move of panel.board.log) {
    const before = recordOf(table.live);
    table.play([move]);
    if (decide(table.game.rules, table.game.position).verdict === 'unwinnable') return before;
  }
  throw new Error('The player gave up a game that could be won');
}

for (const [rules, taught, leastWon] of [
  ['medium', /build down.*never part of a pile/, 0.8],
  ['superior', /lies open.*does not fill.*back from home.*Part of a pile can move/, 0.7],
])
  describe(`the guide to ${rules}`, () => {
    for (const autoHome of [false, true])
      it(`teaches and lets go within 15 prompts, with safe cards ${autoHome ? 'on' : 'off'}`, async () => {
        const tab = await guided(rules);
        tab.preferences.change({ autoHome });
        const said = obey(tab);
        // The offer to finish is the one prompt still to come.
        expect(said.length + 1).to.be.at.most(15);
        expect(said.join()).to.match(taught);
        expect(said.at(-1)).to.match(/forgiving.*Play on by yourself/);
      });

    it('teaches each lesson once, by a move that shows it', async () => {
      const [{ game }, { steps }] = [(await handedOver(rules)).table, GUIDED_GAMES[rules]];
      const shown = steps.flatMap(({ move, lesson }, at) =>
        lesson ? lessonIn(game.positions[at], move, [lesson]) : [],
      );
      expect(shown).to.have.members(SYLLABUSES[rules].lessons);
    });

    it('hands over a deal that ordinary players mostly win', async () => {
      const { game } = (await handedOver(rules)).table;
      expect(1 - losses(game.rules, game.position, { seed: 2, tries: 2000 }) / 2000).to.be.above(leastWon);
    });

    it('leads to a win a player who only turns the stock until told otherwise', async () => {
      const tab = await handedOver(rules);
      const { slots, table } = tab;
      tab.games.save = () => {};
      while (table.game.status === 'playing') {
        const { stock, waste } = table.game.position;
        if (stock.length + waste.length === 0) slots.giveHint.entries[0]();
        else for (let turn = 0; turn <= Math.ceil((stock.length + waste.length) / 3); turn++) table.move('d');
        for (let move = 'd'; !isCardMove(move); table.move(move)) {
          await tab.says(/way to win/);
          [move] = slots.pointedMoves.entries;
        }
      }
      expect(table.game.score.total).to.equal(500);
    });
  });

describe('the guided game', () => {
  it('retires the tips that would say the same', async () =>
    expect((await handedOver()).preferences.settings).to.include({
      tipBase: true,
      tipReserve: true,
      tipWholePile: true,
      tipSpace: false,
    }));

  it('takes back a move that throws the win away, for nothing and for good', async () => {
    const tab = await handedOver();
    const before = blunder(tab);
    await tab.says(/^That move threw the win away/);
    tab.table.play(['d']);
    await tab.says(/could be won 2 moves ago/);
    tab.choose();
    await tab.says(/way to win/);
    await tab.store.flush();
    expect([recordOf(tab.table.live), ...(await records(tab.device))]).to.eql([before, before]);
  });

  it('makes Undo as free, once it has stepped in', async () => {
    const tab = await handedOver();
    const before = blunder(tab);
    await tab.says(/threw the win away/);
    tab.table.undo();
    await until(() => tab.table.game.undos === 0);
    expect(recordOf(tab.table.live)).to.equal(before);
  });

  it('makes Undo free after a sound move too', async () => {
    const { table } = await handedOver();
    const before = recordOf(table.live);
    table.move('d');
    table.undo();
    await until(() => table.game.undos === 0);
    expect(recordOf(table.live)).to.equal(before);
  });

  it('offers the free way back at a dead end, to a player who had closed it', async () => {
    const tab = await handedOver();
    const before = blunder(tab);
    await tab.says(/threw the win away/);
    tab.notices.dismiss();
    const help = await tab.slots.deadEnd.entries[0](new AbortController().signal);
    help().choices[0].run();
    expect(recordOf(tab.table.live)).to.equal(before);
  });

  it('shows a move after three touches that play nothing', async () => {
    const tab = await handedOver();
    for (let touch = 0; touch < 3; touch++) tab.table.tap(tab.table.game.position.stock[0]);
    await until(
      () => tab.slots.pointedMoves.entries.length > 0 || /way to win/.test(tab.notices.shown?.text),
    );
    tab.notices.clear();
    expect(tab.notices.shown.text).to.contain('way to win');
  });

  it('lets a player who has strayed play on in peace, and comes back when asked', async () => {
    const tab = await guided();
    const first = tab.notices.shown.text;
    tab.table.play(['d']);
    expect(tab.notices.shown.text).to.contain('left the guided way');
    tab.notices.dismiss();
    tab.table.play(['d']);
    expect(tab.notices.shown).to.equal(undefined);
    await tab.guide.ask('medium');
    tab.choose();
    expect([tab.notices.shown.text, tab.table.game.actions]).to.eql([first, []]);
  });

  it('comes back when asked after it has let go, and can start again', async () => {
    const tab = await handedOver();
    tab.notices.dismiss();
    await tab.guide.ask('medium');
    expect(tab.notices.shown.text).to.contain('Those are the rules');
    tab.table.play(['d']);
    await tab.guide.ask('medium');
    tab.choose();
    expect(tab.notices.shown.text).to.contain('Bring all 52 cards home');
  });

  it('hands over the last release’s game, and still shows the way', async () => {
    const device = newDevice();
    await save(device, `medium ${LAST_RELEASES_DEAL} TCf 3S3`, { id: 'old', origin: 'lesson' });
    await put(device, 'meta', 'old', 'current');
    const tab = withGuide(await openTab(device));
    expect(tab.notices.shown.text).to.contain('Play on by yourself');
    tab.slots.giveHint.entries[0]();
    await tab.says(/way to win/);
  });

  it('takes the place of the last release’s, if that was never begun', async () => {
    const device = newDevice();
    await save(device, `medium ${LAST_RELEASES_DEAL}`, { id: 'old', origin: 'lesson' });
    await put(device, 'meta', 'old', 'current');
    expect(withGuide(await openTab(device)).notices.shown.text).to.contain('Bring all 52 cards home');
  });

  it('keeps its ring through a refusal, and drops it for other news', async () => {
    const { table, notices, slots } = await guided();
    table.undo();
    expect(slots.pointedMoves.entries).to.have.length(1);
    notices.show({ text: 'A hint' });
    expect(slots.pointedMoves.entries).to.eql([]);
  });

  it('is for a device that holds nothing, opened by no link', async () => {
    const originOn = async (device, link) => (await openTab(device, link)).table.live.details.origin;
    const upgraded = newDevice();
    await put(upgraded, 'meta', { tipBase: true }, 'settings');
    expect([await originOn(), await originOn(upgraded), await originOn(undefined, '?rules=medium')]).to.eql([
      'lesson',
      'gentle',
      'gentle',
    ]);
  });
});

describe('Superior’s guide', () => {
  it('is offered with a deal opened by link, and not again once a move is played', async () => {
    const tab = withGuide(await dealt('superior 1'));
    expect(tab.notices.shown.text).to.contain('New to Superior?');
    tab.table.play(['d']);
    newDeal(tab);
    tab.notices.clear();
    expect(tab.notices.shownOffer).not.to.equal('guide');
  });

  it('is offered on a change of game, and starts from there', async () => {
    const tab = withGuide(await dealt('medium 1'));
    newDeal(tab, 'superior');
    tab.choose();
    await tab.says(/^The reserve lies open/);
    expect(tab.preferences.settings.tipSuperior).to.equal(true);
  });
});

describe('the first tip', () => {
  it('names the stock where no card can move', async () => {
    for (const [record, words] of [
      ['medium 1', /^Tap a card/],
      ['medium 3', /^Tap the stock/],
    ]) {
      const tab = await dealt(record);
      giveTips({ ...tab, cardTable: new CardTable() });
      expect(tab.notices.shown.text).to.match(words);
    }
  });
});
