import { effect } from '@preact/signals-core';
import { loadDailyDeals } from '../../src/play/dealing/daily-deals.ts';
import { openFirstGame } from '../../src/play/dealing/resume.ts';
import { explainRefusals } from '../../src/play/game/explain-refusals.ts';
import { createPlay } from '../../src/play/play.ts';
import { followOtherTabs } from '../../src/play/saving/follow-other-tabs.ts';
import { reportTrouble } from '../../src/play/saving/storage-trouble.ts';
import { newDevice } from '../storage/support.js';

const address = (link = '') => new URL(link, 'https://example.org/');

/** The app's controllers on a device's real database, as a tab of its own, with no elements. */
export async function openTab(device = newDevice(), link = '', afterTakeOff = (work) => work()) {
  const play = createPlay(afterTakeOff, device.name);
  play.featureLoading.finish('loaded');
  explainRefusals(play);
  reportTrouble(play);
  for (const name of ['result', 'review']) play.navigation.define(name, () => document.createElement('div'));
  await openFirstGame(play, address(link));
  await loadDailyDeals();
  followOtherTabs(play);
  return { ...play, device };
}

/** A tab with a record's deal on the table, and its actions played. */
export async function dealt(record, device) {
  const [rules, deal, ...actions] = record.split(' ');
  const tab = await openTab(device, `?rules=${rules}&deal=${deal}`);
  for (const action of actions) tab.table.play([action]);
  return tab;
}

/** Resolves when a condition on signals holds. */
export const until = (holds) =>
  new Promise((resolve) =>
    effect(function () {
      if (holds()) resolve(this.dispose());
    }),
  );
