// All that loads after the first cards show.
import { computed } from '@preact/signals-core';
import { rememberMixes } from '../play/dealing/own-mixes.ts';
import { DeadEnds } from '../play/game/dead-ends.ts';
import { makeOffers } from '../play/game/offers.ts';
import type { Needs, Play } from '../play/play.ts';
import { followOtherTabs } from '../play/saving/follow-other-tabs.ts';
import { keepSpareRoom } from '../play/saving/keep-spare-room.ts';
import { PastGames } from '../play/saving/past-games.ts';
import { reportTrouble } from '../play/saving/storage-trouble.ts';
import { newWorker } from '../play/workers.ts';
import { IdleSolver } from '../solver/client/idle-solver.ts';
import { SolverClient } from '../solver/client/solver-client.ts';
import { guardAgainstSlips } from '../ui/slip-guard.ts';
import { allowPinchWhileZoomed, clickBesideRestingFinger } from '../ui/spare-fingers.ts';
import '../ui/table/move-marks.ts';
import { language } from '../words/language.ts';
import { describeAction, describeDeal } from '../words/narration.ts';
import type { CanfieldApp } from './canfield-app.ts';
import { startFeatures } from './features.ts';
import { connectKeyboard } from './keyboard.ts';
import { SheetHost } from './sheet-host.ts';
import { defineSheets } from './sheets/index.ts';
import { liveRegion } from './speech.ts';

/** Tells a screen reader what happens on the table. */
function narrate({ navigation, table, notices }: Needs<'navigation' | 'table' | 'notices'>): void {
  table.listen((event) => {
    if (event.kind === 'played') notices.speak(describeAction(table.game, event.before, event.actions));
    if (event.kind === 'opened') notices.speak(describeDeal(table.game));
  });
  // A review or a lesson shows other cards, of which the last words on the game are not true.
  computed(() => navigation.stage).subscribe((stage) => stage && notices.hush());
}

/** What was said in passing is not left standing in the last language. */
function forgetOldWords({ notices }: Needs<'notices'>): void {
  let last = language.peek();
  language.subscribe((next) => {
    if (next === last) return;
    last = next;
    const reword = notices.shown?.reword;
    if (reword) return reword();
    if (!notices.shownOffer) notices.dismiss();
    notices.speak(notices.shown?.text ?? '');
  });
}

/** The browser's own bars take the colour of the table. */
function tintBrowser(): void {
  const tint = (): void =>
    document
      .querySelector('meta[name=theme-color]')
      ?.setAttribute('content', getComputedStyle(document.documentElement).backgroundColor);
  new MutationObserver(tint).observe(document.documentElement, { attributes: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', tint);
  tint();
}

export function startTheRest(root: CanfieldApp, play: Play): void {
  const solver = new SolverClient(() => newWorker('solver'));
  const idleSolver = new IdleSolver(solver, play.table);
  const services = { ...play, solver, idleSolver, cardTable: root.cardTable, pastGames: new PastGames(play) };
  followOtherTabs(play);
  reportTrouble(play);
  void keepSpareRoom(play);
  narrate(play);
  forgetOldWords(play);
  makeOffers(play);
  rememberMixes(play);
  defineSheets(services);
  connectKeyboard(root, play);
  startFeatures(services);
  new DeadEnds(play);
  guardAgainstSlips();
  clickBesideRestingFinger();
  allowPinchWhileZoomed();
  tintBrowser();
  root.speech = liveRegion(play);
  root.sheets = new SheetHost(play);
}
