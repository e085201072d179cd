// Nothing promises a win that would pass the limit on a game's actions.
import { expect } from 'chai';
import { MAX_ACTIONS } from '../../../src/engine/notation.ts';
import { cardsHome } from '../../../src/engine/position.ts';
import { seenIn } from '../../../src/engine/seen.ts';
import { finishingLine } from '../../../src/engine/shortcuts.ts';
import { Findings } from '../../../src/features/review/findings.ts';
import { LiveGame } from '../../../src/play/game/live-game.ts';
import { makeOffers } from '../../../src/play/game/offers.ts';
import { Adviser } from '../../../src/solver/adviser/adviser.ts';
import { answering } from '../../../src/solver/answers.ts';
import { appraise } from '../../../src/solver/review/appraise.ts';
import { finish } from '../../../src/solver/slices.ts';
import { until } from '../../play/support.js';
import { DEAD_END, lineToOffer, replay, winningLine, withRoom } from '../../support/games.js';
import { coached } from './support.js';

const NO_ROOM = 'A game holds at most 20,000 actions, and no win was found that fits in those left.';

async function tabWith(record, room) {
  const tab = await coached('medium 1');
  tab.table.open(LiveGame.begin(replay(withRoom(record, room)), 'chosen'));
  return tab;
}

describe('near the limit on actions', () => {
  const { length: winLength } = winningLine('medium 4');
  const ending = `medium 4 ${lineToOffer('medium 4').join(' ')}`;

  it('a verdict is yes only if the win fits, and no only if none can', async () => {
    const answers = [];
    for (const room of [winLength, winLength - 1, 40]) {
      const tab = await tabWith('medium 4', room);
      answers.push(await tab.answerTo(tab.key('c')));
    }
    expect(answers).to.eql([
      'Yes. With every card known, this game can still be won.',
      NO_ROOM,
      `No, this game can no longer be won. ${NO_ROOM}`,
    ]);
  });

  it('the verdict that is always on, and the all-seeing hint, say the same', async () => {
    const tab = await tabWith('medium 4', 40);
    tab.preferences.change({ alwaysVerdict: true });
    await until(() => tab.slots.scoreNote.entries[0]?.warns);
    await tab.hint();
    expect(await tab.choose('All-seeing hint')).to.contain(NO_ROOM);
  });

  it('no way back is offered that leaves too little room to win', async () => {
    const tab = await tabWith(DEAD_END, 20);
    await until(() => tab.notices.shown?.text.startsWith('No more moves'));
    expect(tab.notices.shown.text).to.contain(NO_ROOM);
    expect(tab.labels().join()).not.to.include('Go back');
  });

  it('Finish is offered only if it finishes', async () => {
    const { rules, position } = replay(ending);
    const { length } = finishingLine(rules, position);
    const [short, enough] = [await tabWith(ending, length - 1), await tabWith(ending, length)];
    for (const tab of [short, enough]) makeOffers(tab);
    expect(short.notices.shown).to.equal(undefined);
    enough.choice('Finish').run();
    expect([enough.table.game.status, enough.table.game.actions.length]).to.eql(['won', MAX_ACTIONS]);
  });

  it('the adviser is sure only of a win that it then reaches', () => {
    const adviser = new Adviser();
    const seen = seenIn(replay(ending));
    const played = replay(ending);
    while (played.status === 'playing') played.play(adviser.advise(seenIn(played)).move);
    const length = played.actions.length - replay(ending).actions.length;
    expect(cardsHome(played.position)).to.equal(52);
    const claims = [length, length - 1].map((room) => adviser.advise({ ...seen, room }));
    expect(claims.map(({ chance, reason }) => [chance, reason.outlook])).to.eql([
      [1, 'sure'],
      [0, 'open'],
    ]);
  });

  it('a review gives no chance, and no win, where there was no room for one', async () => {
    const game = replay(withRoom(ending, 1));
    const solver = { ask: async (question) => finish(answering(question)) };
    const findings = new Findings(game, solver, { of: async () => finish(appraise(game.record)) });
    await findings.find(() => {});
    expect(findings.appraisal.chances.at(-1)).to.equal(0);
    expect(findings.slip.firstLost).to.be.at.most(game.steps.length);
  });
});
