// Hundreds of games played by Hint alone, each hint held to what it said.
import { expect, test } from '@playwright/test';
import { isVisibleFall } from '../../src/engine/appraisal.ts';
import { Game } from '../../src/engine/game.ts';
import { seenIn } from '../../src/engine/seen.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { follow } from '../../src/solver/adviser/autoplay.ts';
import { appraise } from '../../src/solver/review/appraise.ts';
import { finish } from '../../src/solver/slices.ts';
import { untruthsIn } from '../solver/following-hints.js';
import { replay, seeded, wander } from '../support/games.js';

const dealsFrom = (first, count) => Array.from({ length: count }, (_, at) => first + at);

for (const rules of ['medium', 'superior']) {
  for (const safeCards of [false, true]) {
    const first = safeCards ? 1001 : 2001;
    const setting = `safe cards ${safeCards ? 'on' : 'off'}`;

    test(`every hint comes true in 100 deals of ${rules}, with ${setting}`, () => {
      // What a hint says must be so however well it plays, so it is given less work than usual.
      const adviser = new Adviser({ work: 1000 });
      const untruths = dealsFrom(first, 100).flatMap((deal) =>
        untruthsIn(new Game(rules, deal), adviser, safeCards),
      );
      expect(untruths).toEqual([]);
    });

    test(`no hint is blamed and every fall is marked, in reviews of ${rules} with ${setting}`, () => {
      const adviser = new Adviser();
      for (const deal of dealsFrom(first, 5)) {
        const [game, random, hinted] = [new Game(rules, deal), seeded(deal), new Set()];
        while (game.status === 'playing' && game.actions.length < 120) {
          hinted.add(game.actions.length);
          follow(game, adviser.advise(seenIn(game, safeCards)), safeCards);
          if (random(15) === 0) wander(game, [random(1000), random(1000)]);
        }
        const { chances, mistakes, doubts, badLuck } = finish(appraise(game.record));
        const marked = [...mistakes, ...doubts, ...badLuck].map(({ step }) => step);
        const falls = game.steps.flatMap((_, step) =>
          isVisibleFall(chances[step], chances[step + 1]) ? [step] : [],
        );
        expect(
          mistakes.filter(({ at }) => hinted.has(at)),
          `deal ${deal}`,
        ).toEqual([]);
        for (const { cost, to } of mistakes) if (cost?.code === 'stuck') expect(to, `deal ${deal}`).toBe(0);
        expect(marked, `deal ${deal}`).toEqual(expect.arrayContaining(falls));
      }
    });
  }
}

test('where nothing is hidden, a move is blamed only on proof, however hard that is to find', () => {
  const game = replay(
    'superior 606 5C2 8D3 d d d 9Cf d d d d d d d d 7C3 6D3 7S2 d THf d d d d d d JHf QHf TCf KHf 4H3 d d d d 6H2 5S2 3C3 ' +
      'd d d d 2D3 d JCf d d AS3 d d d 9Sf TSf AHf d d d d d 2C1 2Hf 9Df d d TDf d AD1 d d d d e',
  );
  expect(finish(appraise(game.record)).mistakes.map(({ at }) => game.actions[at])).toEqual(['2Hf']);
});
