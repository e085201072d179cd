import { expect } from 'chai';
import { rulesOf } from '../../src/engine/house-rules.ts';
import { principlesFor } from '../../src/engine/principles.ts';
import MEASURED from '../../src/features/learning/principles.json' with { type: 'json' };

describe('the principles', () => {
  for (const [id, principles] of Object.entries({
    medium: 'look reserve space patience keep threes',
    easy: 'look reserve space patience keep',
    hard: 'reserve space patience keep threes',
    rainbow: 'reserve space keep',
    superior: 'read-reserve hold-space split take-back',
    'medium.open': 'read-reserve split',
    'superior.whole.stay': 'read-reserve hold-space',
  }))
    it(`of ${id} are those that its rules leave room for`, () =>
      expect(principlesFor(rulesOf(id))).to.have.members(principles.split(' ')));

  for (const id of ['medium', 'superior'])
    it(`of ${id} are each measured to help, and listed the most valuable first`, () => {
      const { all, without } = MEASURED[id];
      const shares = [...Object.values(without), all];
      expect(Object.keys(without)).to.have.members(principlesFor(rulesOf(id)));
      expect(shares).to.eql(shares.toSorted((a, b) => a - b));
    });
});
