import { expect } from 'chai';
import { decisionsIn } from '../../src/engine/decisions.ts';
import { Game } from '../../src/engine/game.ts';
import { applyLine } from '../../src/engine/moves.ts';
import { PLAYER_RULES } from '../../src/engine/rules.ts';
import { seenIn } from '../../src/engine/seen.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { appraise, weighLastStep } from '../../src/solver/review/appraise.ts';
import { finish } from '../../src/solver/slices.ts';
import { betterText, costText } from '../../src/words/mistakes.ts';
import { PLANTED, replay, seeded, wander, wonRecord } from '../support/games.js';

const appraised = (record) => finish(appraise(replay(record).record));

describe('a game’s decisions', () => {
  it('hide the card that a move turns up, and know those that an undone move showed', () => {
    const [first] = decisionsIn(replay('medium 1 d AD3').record).decisions;
    expect([first.after.waste, first.shown]).to.eql([
      [null, null, null],
      ['9D', 'QD', 'JS'],
    ]);
    const { decisions } = decisionsIn(replay('medium 1 d u d e').record);
    expect(decisions).to.have.length(1);
    expect(decisions[0]).to.deep.include({ at: 2, shown: [] });
    expect(decisions[0].before.stock.slice(-3)).to.eql(['JS', 'QD', '9D']);
  });

  it('leave a space open for the card that a blind reserve has yet to show', () => {
    const { decisions } = decisionsIn(
      wander(
        new Game('eagle', 1),
        Array.from({ length: 60 }, (_, at) => 7 * at),
      ).record,
    );
    const refills = decisions.filter(({ move, shown }) => move !== 'd' && shown.length > 0);
    expect(refills).to.not.eql([]);
    for (const { before, after, shown } of refills) {
      expect(JSON.stringify(after)).to.not.include(shown[0]);
      expect(after.reserve).to.eql(before.reserve);
      expect(after.tableau.filter((pile) => pile.length === 0)).to.have.length(1);
    }
  });

  it('count automatic moves with the move that they joined', () => {
    const { decisions } = decisionsIn(replay('medium 72 9Df TDa d').record);
    expect(decisions.map(({ move }) => move)).to.eql(['9Df', 'd']);
  });
});

describe('an appraisal', () => {
  it('finds the mistake, and does not blame the sound move that was unlucky', () => {
    const { chances, mistakes, badLuck } = appraised(
      `${PLANTED.before} ${PLANTED.mistake} ${PLANTED.after} e`,
    );
    expect(mistakes).to.have.length(1);
    expect(mistakes[0]).to.include({ step: 32, principle: 'spare', from: chances[32], to: chances[33] });
    expect(mistakes[0].reason.move).to.equal('KH2');
    expect(badLuck[0]).to.deep.include({ step: 21, shown: ['JC'] });
    expect(chances.at(-1)).to.equal(0);
  });

  it('names the principle, and shows what the better move opens', () => {
    expect(appraised(`${PLANTED.needed} 5Sf`).mistakes[0]).to.deep.include({
      principle: 'keep',
      line: ['5S1', '4D1'],
    });
  });

  it('weighs a move as it would appraise it', () => {
    const weigh = (move) => finish(weighLastStep(replay(`${PLANTED.needed} ${move}`).record, new Adviser()));
    const [sound, unsound] = ['5S1', '5Sf'].map(weigh);
    expect(sound.chance - unsound.chance).to.be.above(0.4);
    expect([sound.isAdvised, unsound.isAdvised]).to.eql([true, false]);
  });

  it('gives a chance for each position, and a legal better line that differs, in every rule set', () => {
    let mistakesMet = 0;
    for (const id of PLAYER_RULES) {
      const random = seeded(4);
      const game = wander(
        new Game(id, 4),
        Array.from({ length: 25 }, () => random(1000)),
      );
      const { chances, mistakes } = finish(appraise(game.record));
      expect(chances.filter((chance) => chance >= 0 && chance <= 1)).to.have.length(game.positions.length);
      for (const { step, line } of mistakes) {
        expect(applyLine(game.rules, game.positions[step], line)).to.not.equal(undefined);
        expect(line[0]).to.not.equal(game.steps[step].moves[0].replace(/a$/, 'f'));
        mistakesMet++;
      }
    }
    expect(mistakesMet).to.be.above(0);
  });

  it('says what a move cost and which card to wait for, where the better line starts by turning', () => {
    const [mistake] = appraised(
      'medium 43 3Cf 3Hf KS4 3Df d AS3 d d d d d d d 4Cf 4Hf 5Hf d QH4 4Df d 6C2',
    ).mistakes;
    expect(costText(mistake)).to.equal('After that, the 6 of spades cannot sit on the 7 of diamonds.');
    expect(betterText(mistake)).to.match(/^Better: hold that back\. The 5 of clubs is 1 turn away/);
    expect(mistake.line.at(-1)).to.not.equal('d');
  });

  it('proves a mistake once nothing is hidden, and shows what can no longer be done', () => {
    const before = `superior 2 9C3 QS2 6Hf TD4 JS3 JD2 ${'d '.repeat(10)} 7Df d TH3 ${'d '.repeat(12)} AS1 KH1 QS1`;
    const { chances, mistakes } = appraised(`${before} 4D2`);
    const [{ line, sequel, cost, principle }] = mistakes;
    expect([chances.slice(-2), cost, principle]).to.eql([
      [1, 0],
      { code: 'stuck', card: '5C' },
      'hold-space',
    ]);
    const [then, after] = [replay(before), replay(`${before} 4D2`)];
    expect(applyLine(then.rules, then.position, line)).to.not.equal(undefined);
    expect(applyLine(after.rules, after.position, line)).to.equal(undefined);
    expect(applyLine(after.rules, after.position, sequel)).to.not.equal(undefined);
  });

  it('says of no card on the table that it is turns away', () => {
    const [mistake] = appraised('medium 509 d d d 6C1 d QH2 d d d 4Hf').mistakes;
    expect(betterText(mistake)).to.include(
      'See more of the stock first. Put the 7 of hearts on the 8 of clubs.',
    );
  });

  it('calls no card stuck for good while the stock may hold a way out', () => {
    const { mistakes } = appraised('medium 11 d d 2Sf d d 9C1 8H1');
    expect(mistakes).to.not.eql([]);
    expect(mistakes.map(({ cost }) => cost?.code)).to.not.include('stuck');
  });

  it('marks the move at which a game died, and no turn after it', () => {
    const { chances, badLuck } = appraised(`medium 7 QCf 9H2 QHf ${'d '.repeat(14)}`);
    expect(badLuck[0]).to.include({ step: 2, isDeadEnd: true });
    expect(Math.max(...badLuck.map(({ step }) => step))).to.equal(2);
    expect(new Set(chances.slice(3))).to.eql(new Set([0]));
  });

  it('blames no move that Hint gave', () => {
    const [game, adviser] = [new Game('medium', 3383), new Adviser()];
    while (game.status === 'playing' && game.actions.at(-1) !== 'QC3')
      game.play(adviser.advise(seenIn(game)).move);
    expect(finish(appraise(game.record))).to.deep.include({ mistakes: [], doubts: [] });
  });

  it('ends a won game at a certainty', () => {
    expect(appraised(wonRecord('storehouse 5')).chances.slice(-2)).to.eql([1, 1]);
  });

  it('sees no luck in the last unseen card', () => {
    const { badLuck } = appraised('superior 6 d d QSf d KH2 9D4 d d d d d d d d d d');
    expect(badLuck.flatMap(({ shown }) => shown)).to.not.include('AH');
  });

  it('takes a game in which nothing was played', () => {
    expect(appraised('medium 1 e')).to.deep.include({ mistakes: [], badLuck: [] });
  });
});
