import type { Grade } from '../../engine/grades.ts';
import type { Needs } from '../../play/play.ts';
import { KeptValue } from '../../play/saving/kept-value.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { AWAITED_DEAL } from '../../storage/bookmarks.ts';
import { type ChosenNeeds, gradeChosenDeals } from './chosen-deals.ts';
import { DealFinder } from './deal-finder.ts';
import { GradePicker } from './grade-picker.ts';
import { shortage } from './grade-words.ts';
import { type NextGradeNeeds, offerNextGrade } from './next-grade.ts';
import { SearchSheet } from './search-sheet.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    search: { grade: Grade };
  }
}

/** When a mix has been dealt at random for want of a graded deal, looks for one to take its place, after a reload too. */
function searchWhenOwed(
  needs: Needs<'dealer' | 'gradedDeals' | 'navigation' | 'preferences' | 'session' | 'store' | 'table'>,
  finder: DealFinder,
): void {
  const { gradedDeals, navigation, preferences, store, table } = needs;
  const awaited = new KeptValue(store, AWAITED_DEAL);
  const consider = (): void => {
    const { grade } = preferences.settings;
    const { details, game, isBlank } = table.live;
    const isOwed = isBlank && (gradedDeals.owed === game.rules.id || awaited.value === details.id);
    gradedDeals.owed = undefined;
    if (!isOwed || grade === 'any' || navigation.sheet instanceof SearchSheet) return;
    awaited.add(details.id);
    navigation.open({ name: 'search', grade });
  };
  navigation.define('search', ({ grade }) => new SearchSheet(needs, finder, grade, () => awaited.add('')));
  // After the sheets that led to the deal have closed, and at the start after the other features have started.
  table.listen(({ kind }) => kind === 'opened' && queueMicrotask(consider));
  queueMicrotask(consider);
  void awaited.load().then(consider, unlessStorage);
}

/** Says why a new deal is not of the grade chosen: once a visit for each reason. */
function explainShortages({
  gradedDeals,
  notices,
  preferences,
  table,
}: Needs<'gradedDeals' | 'notices' | 'preferences' | 'table'>): void {
  const said = new Set<string>();
  const consider = (): void => {
    const { game, details, isBlank } = table.live;
    const [rules, { grade }] = [game.rules.id, preferences.settings];
    if (!isBlank || grade === 'any' || details.origin !== (gradedDeals.gradeFor(rules, grade) ?? 'random'))
      return;
    const text = shortage(gradedDeals, rules, grade);
    // It can wait for the next deal, as the reason why a link did not open cannot.
    const wouldInterrupt = notices.shown && !notices.shownOffer;
    if (!text || said.has(text) || wouldInterrupt) return;
    said.add(text);
    notices.flash(text);
  };
  table.listen(({ kind }) => kind === 'opened' && consider());
  consider();
}

/** Graded deals: the search for more, the choice of a grade, and the offer of the next. */
export function startDeals(needs: ChosenNeeds & NextGradeNeeds & Needs<'store'> & Solvers): void {
  const picker = new GradePicker(needs);
  needs.slots.dealChoice.add(10, () => picker);
  offerNextGrade(needs);
  explainShortages(needs);
  gradeChosenDeals(needs);
  searchWhenOwed(needs, new DealFinder(needs));
}
