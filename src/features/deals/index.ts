import type { PlayerRulesId } from '../../engine/rules.ts';
import type { Needs } from '../../play/play.ts';
import { GradePicker } from './grade-picker.ts';
import { shortage } from './grade-words.ts';
import { type NextGradeNeeds, offerNextGrade } from './next-grade.ts';
import { openShelf, type Shelf } from './shelf.ts';

/** Says why a new deal is not of the grade chosen: once a visit for each reason. */
function explainShortages(
  { notices, preferences, table }: Needs<'notices' | 'preferences' | 'table'>,
  shelf: Shelf,
): void {
  const said = new Set<string>();
  const consider = (): void => {
    const { game, details, isBlank } = table.live;
    const [rules, { grade }] = [game.rules.id as PlayerRulesId, preferences.settings];
    if (!isBlank || grade === 'any' || details.origin !== (shelf.gradeFor(rules, grade) ?? 'random')) return;
    const text = shortage(shelf, rules, grade);
    if (!text || said.has(text)) return;
    said.add(text);
    notices.flash(text);
  };
  table.listen(({ kind }) => kind === 'opened' && consider());
  consider();
}

/** Graded deals: their supply, the choice of a grade, and the offer of the next. */
export function startDeals(needs: NextGradeNeeds & Needs<'notices' | 'store' | 'supply'>): void {
  const shelf = openShelf(needs);
  const picker = new GradePicker(needs, shelf);
  needs.slots.dealChoice.add(10, () => picker);
  offerNextGrade(needs, shelf);
  explainShortages(needs, shelf);
}
