import { expect } from 'chai';
import { rulesOf } from '../../src/engine/house-rules.ts';
import { principlesFor } from '../../src/engine/principles.ts';

describe('the principles', () => {
  for (const [id, principles] of Object.entries({
    medium: 'reserve space patience keep threes spare',
    easy: 'reserve space patience keep',
    hard: 'reserve space keep threes spare',
    rainbow: 'reserve space keep',
    rush: 'reserve space keep',
    chameleon: 'reserve space keep',
    acme: 'reserve keep',
    eagle: 'keep',
    superior: 'plan read-reserve hold-space split take-back',
    'medium.open': 'plan read-reserve split',
    'superior.whole.stay': 'plan read-reserve hold-space',
  }))
    it(`of ${id} are those that its rules leave room for`, () =>
      expect(principlesFor(rulesOf(id))).to.have.members(principles.split(' ')));
});
