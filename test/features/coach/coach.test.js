import { expect } from 'chai';
import { HELPED_DEALS } from '../../../src/features/coach/repository.ts';
import { commentary } from '../../../src/features/review/commentary.ts';
import { newDeal, restart } from '../../../src/play/dealing/leaving.ts';
import { readKept } from '../../../src/storage/kept.ts';
import { dealt, openTab, until } from '../../play/support.js';
import { recordOf } from '../../storage/support.js';
import {
  DEAD_END,
  LOST_WITH_CARDS_TO_GO,
  PLANTED,
  replay,
  STUCK_DAILY,
  winningLine,
} from '../../support/games.js';
import { coached, withCoach } from './support.js';

/** Deal 72 can be won until the seven of spades is played. */
const BEFORE_SLIP = 'medium 72 9Df TDf d 9Sf d d';

describe('a hint', () => {
  it('names a card and its purpose, turns to it in one tap, and stays until it is played', async () => {
    const tab = await coached(PLANTED.before);
    expect(await tab.hint()).to.match(/^The king of hearts is 11 turns away\. Put it on the ace of clubs\.$/);
    expect(tab.notices.spoken.text).to.match(/^The king of hearts .+ Chance of a win: about \d+%\.$/);
    expect(await tab.hintAgain()).to.equal(tab.notices.spoken.text);
    expect(await tab.choose('Turn to it')).to.match(/^Put the king of hearts on the ace of clubs\./);
    expect([tab.hinted(), tab.isAssisted()]).to.eql(['KH2', true]);
    tab.table.move('KH2');
    expect(tab.hinted()).to.equal(undefined);
  });

  it('counts down for a player who turns by hand, and goes when it is dismissed', async () => {
    const tab = await coached(PLANTED.before);
    await tab.hint();
    expect(await tab.answerTo(() => tab.table.move('d'))).to.contain('10 turns away');
    tab.notices.dismiss();
    expect(tab.hinted()).to.equal(undefined);
  });

  it('comes back after a refusal, and goes with its ring when something else is said', async () => {
    const tab = await coached(PLANTED.needed);
    const text = await tab.hint();
    tab.notices.flash('No.');
    tab.notices.dismiss();
    expect([tab.notices.shown.text, tab.hinted()]).to.eql([text, '5S1']);
    await tab.answerTo(tab.key('c'));
    expect(tab.hinted()).to.equal(undefined);
  });

  it('names no card before the stock is seen, unless it is asked to see all', async () => {
    const tab = await coached('medium 4025');
    expect(await tab.hint())
      .to.match(/^Look through the stock/)
      .and.not.match(/ of (clubs|diamonds|hearts|spades)/);
    expect(await tab.choose('All-seeing hint')).to.match(/^With every card known: .+ of /);
  });

  it('folds up to make room for the cards seen, and stops offering them', async () => {
    const tab = await coached('eagle 3 d');
    const text = await tab.hint();
    const move = tab.hinted();
    tab.notices.unfold();
    tab.key('s')();
    expect([tab.notices.shown.text, tab.hinted()]).to.eql([text, move]);
    expect(tab.labels()).not.to.include('All-seeing hint');
    expect(tab.choice('Cards seen')).to.equal(undefined);
  });

  it('still finds cards to bring home in a lost game', async () => {
    const tab = await coached(LOST_WITH_CARDS_TO_GO);
    expect(await tab.hint()).to.match(/(Put|Send) /);
    for (let hints = 0; hints < 20 && !tab.table.game.actions.includes('5Df'); hints++) {
      await tab.hint();
      expect(await tab.choose('All-seeing hint')).to.contain('cannot be won');
      if (tab.hinted() === 'd') await tab.choose('Turn to it');
      tab.table.move(tab.hinted());
    }
    expect(tab.table.game.actions).to.include('5Df');
  });
});

describe('a verdict', () => {
  it('offers the way back, at its cost', async () => {
    const tab = await coached(`${BEFORE_SLIP} 7S4 d d`);
    expect(await tab.answerTo(tab.key('c'))).to.equal(
      'No, this game can no longer be won. It could be won 3 moves ago. Going back leaves 5 points, or 485 if you win.',
    );
    tab.choice('Go back (−15 points)').run();
    expect(recordOf(tab.table)).to.equal(`${BEFORE_SLIP} 7S4 d d u u u`);
  });

  it('gives the whole cost of the way back, though the score stops at 0', async () => {
    const tab = await coached(`${BEFORE_SLIP} 7S4${' d'.repeat(9)}`);
    expect(await tab.answerTo(tab.key('c'))).to.contain('10 moves ago. Going back leaves 0 points, or 450');
    expect(tab.labels()).to.eql(['Go back (−50 points)']);
  });

  it('that is always on announces a loss once, even if the player moves while it thinks', async () => {
    const tab = await coached(`${BEFORE_SLIP} 7S4`);
    const said = [];
    const isLost = () => tab.slots.scoreNote.entries[0]?.warns;
    tab.notices.speak = (text) => said.push(text);
    tab.preferences.change({ alwaysVerdict: true });
    await until(isLost);
    for (const now of [0, 1]) tab.table.turn(now);
    await until(isLost);
    expect(said).to.eql(['This game can no longer be won']);
  });
});

describe('a dead end', () => {
  const stuck = async (record) => {
    const tab = await coached(record);
    await until(() => tab.notices.shown);
    return tab;
  };

  it('says why turning will not help, and what going back costs', async () => {
    const tab = await stuck(DEAD_END);
    expect(tab.notices.shown.text).to.match(
      /^No more moves\. Turning will not help.+ 12 moves ago\. Going back leaves 25 points, or 440 if you win, and counts as help\.$/,
    );
    expect([tab.labels(), tab.isAssisted()]).to.eql([
      ['See what went wrong', 'Go back (−85 points)', 'New deal'],
      false,
    ]);
    tab.table.move('d');
    expect(tab.notices.shown.text).to.match(/13 moves ago.+20 points, or 435/);
    const before = tab.table.game.score.total;
    tab.choice('Go back (−90 points)').run();
    expect(before - tab.table.game.score.total).to.equal(90);
    expect([tab.table.game.steps.length, tab.table.game.undos, tab.isAssisted()]).to.eql([71, 13, true]);
  });

  it('does not say that anything went wrong in a deal that had no win', async () => {
    const tab = await stuck(
      `eagle 5 3Cf${' d'.repeat(8)} 3S2${' d'.repeat(9)} 4H8 3H8 4D4 d d 2Hf 3Hf 4Hf 5Hf d d d d 6Hf d d QC5${' d'.repeat(12)} 7Hf d 8Hf${' d'.repeat(35)}`,
    );
    expect(tab.notices.shown.text).to.contain('This deal could not be won from the start');
    expect(tab.labels()).to.include('Review').and.not.include('See what went wrong');
  });

  it('marks the same way back by hand, but not a shorter one', async () => {
    const tab = await stuck(DEAD_END);
    tab.table.goBack(11);
    expect(tab.isAssisted()).to.equal(false);
    tab.table.undo();
    expect(tab.isAssisted()).to.equal(true);
  });

  it('does not come back once dismissed, even on another visit, but Hint tells of it and marks nothing', async () => {
    const tab = await stuck('hard 156 7Cf');
    tab.notices.dismiss();
    for (let turns = 0; turns < 14; turns++) {
      tab.table.move('d');
      await tab.store.read(async () => undefined);
      expect(tab.notices.shown).to.equal(undefined);
    }
    await tab.store.flush();
    const later = withCoach(await openTab(tab.device));
    expect(await later.hint()).to.match(/^No more moves, however/);
    later.notices.clear();
    expect([later.notices.shown, later.isAssisted()]).to.eql([undefined, false]);
  });

  it('is not told to a daily attempt until its stock has been seen', async () => {
    const tab = withCoach(await openTab(undefined, `?daily=${STUCK_DAILY.date}`));
    const seenAll = STUCK_DAILY.actions.indexOf('7Cf') + 1;
    tab.table.play(STUCK_DAILY.actions.slice(0, seenAll));
    await tab.store.flush();
    expect(tab.notices.shown).to.equal(undefined);
    expect(await tab.answerTo(() => tab.table.play(STUCK_DAILY.actions.slice(seenAll)))).to.match(
      /^No more moves/,
    );
    expect(tab.labels()).to.eql(['End game', 'New deal']);
  });

  it('is called bad luck in the review, where only unseen cards made it one', async () => {
    const tab = await stuck('medium 295504773 d KH1 d d d d d d 7Cf');
    tab.choice('See what went wrong').run();
    const { review } = tab.navigation.stage;
    await until(() => review.findings.appraisal);
    const { step } = review.findings.appraisal.badLuck.find(({ isDeadEnd }) => isDeadEnd);
    review.seek(step);
    expect(review.played.moveAt(step)).to.equal('7Cf');
    expect(commentary(review)).to.include({ title: 'Bad luck' });
    expect(commentary(review).text).to.include('The game died with this move');
  });

  it('has a review that says where the win went, though the chance ebbed with no one mistake', async () => {
    const tab = await coached('acme 20');
    tab.navigation.open({ name: 'review', game: replay(`acme 20 ${'d '.repeat(63)}e`) });
    await until(() => tab.navigation.stage?.review?.findings.slip);
    const { review } = tab.navigation.stage;
    review.seek(review.played.last);
    expect(commentary(review).text).to.match(
      /^No single move stood out as a mistake\. With every card known, the win was lost at move \d+\.$/,
    );
  });

  for (const [rules, figure] of [
    ['medium', /^Chance \d+%/],
    ['medium.noundo', /^none$/],
  ]) {
    it(`has a review with figures only if they were measured: ${rules}`, async () => {
      const tab = await stuck(`${rules} 295504773 d KH1 d d d d d d 7Cf`);
      tab.choice('See what went wrong').run();
      const { review } = tab.navigation.stage;
      await until(() => review.findings.appraisal);
      review.seek(0);
      expect(commentary(review).figure ?? 'none').to.match(figure);
    });
  }

  it('offers only a new deal where nothing was ever playable', async () => {
    expect((await stuck('medium 3')).labels()).to.eql(['New deal']);
  });

  it('is not what a pass that played nothing is called', async () => {
    const tab = await coached(`medium 1 ${'d '.repeat(11).trim()}`);
    expect(await tab.answerTo(() => tab.table.move('d'))).to.equal('That whole pass played nothing.');
    const busy = await coached(`medium 1 2S2 ${'d '.repeat(11).trim()}`);
    busy.table.move('d');
    expect(busy.notices.shown).to.equal(undefined);
  });
});

describe('assistance', () => {
  it('follows a deal into a replay, and into another visit', async () => {
    const tab = await coached('medium 1 d');
    await tab.hint();
    restart(tab);
    tab.table.move('d');
    expect(tab.isAssisted()).to.equal(true);
    newDeal(tab);
    tab.table.move('d');
    expect(tab.isAssisted()).to.equal(false);
    await tab.store.flush();
    const later = await coached('medium 1', tab.device);
    expect(await later.store.read((all) => readKept(all, HELPED_DEALS))).to.eql(['medium 1']);
    later.table.move('d');
    expect(later.isAssisted()).to.equal(true);
  });

  it('includes the cards seen', async () => {
    const tab = await coached('medium 1 d');
    tab.key('s')();
    expect([tab.slots.dock.entries[0].isOpen, tab.isAssisted()]).to.eql([true, true]);
  });

  it('keeps the cards seen open across an undo of the last of them', async () => {
    const tab = await coached('medium 4');
    const { table } = tab;
    tab.key('s')();
    for (const move of winningLine('medium 4')) if (tab.slots.dock.entries[0].isOpen) table.play([move]);
    expect([...table.game.position.stock, ...table.game.position.waste]).to.eql([]);
    table.play(['u']);
    expect(tab.slots.dock.entries[0].isOpen).to.equal(true);
  });

  it('begins with the first move, if the cards seen were opened before it, and is not carried to the next game', async () => {
    const tab = await coached('medium 1');
    tab.key('s')();
    expect(tab.isAssisted()).to.equal(false);
    tab.table.play(['d']);
    expect(tab.isAssisted()).to.equal(true);
    tab.session.switchTo(tab.dealer.fresh('medium'));
    tab.table.play(['d']);
    expect([tab.slots.dock.entries[0].isOpen, tab.isAssisted()]).to.eql([false, false]);
  });

  it('is not marked by a coach that has failed, which does not blame the position', async () => {
    const tab = withCoach(await dealt('medium 1 d'), '/no-such-worker.js');
    for (const name of 'hc') expect(await tab.answerTo(tab.key(name))).to.match(/^The coach stopped working/);
    expect(tab.isAssisted()).to.equal(false);
  });

  it('is off in a daily attempt', async () => {
    const tab = withCoach(await openTab(undefined, '?daily'));
    for (const name of 'hcs') expect(await tab.answerTo(tab.key(name))).to.match(/^The coach is off/);
    expect([tab.navigation.routes, tab.isAssisted()]).to.eql([[], false]);
  });
});
