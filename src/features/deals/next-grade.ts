import { computed, signal } from '@preact/signals-core';
import { type LeavingNeeds, newDeal } from '../../play/dealing/leaving.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import type { PastGames } from '../../play/saving/past-games.ts';
import { t } from '../../words/language.ts';
import { gradeName } from '../../words/rule-names.ts';

export type NextGradeNeeds = LeavingNeeds &
  Needs<'gradedDeals' | 'slots'> & {
    pastGames: Pick<PastGames, 'others'>;
  };

const WINS_FIRST = 3;
/** The grade that follows each, and the setting that says that it has been offered. */
const STEPS_UP = {
  gentle: { next: 'moderate', tip: 'tipModerate' },
  moderate: { next: 'tough', tip: 'tipTough' },
} as const;

/** Offers each harder grade once, on the result of a win at the grade below. */
export function offerNextGrade(needs: NextGradeNeeds): void {
  const { gradedDeals, pastGames, preferences, slots, table } = needs;
  const offer = signal<() => Notice>();
  const onWin = (): (() => Notice) | undefined => {
    const { grade } = preferences.settings;
    if ((grade !== 'gentle' && grade !== 'moderate') || table.live.details.origin !== grade) return undefined;
    const { next, tip } = STEPS_UP[grade];
    const rules = table.game.rules.id;
    const wins =
      1 + (pastGames.others?.filter(({ origin, home }) => origin === grade && home === 52).length ?? 0);
    if (wins < WINS_FIRST || preferences.settings[tip] || gradedDeals.gradeFor(rules, next) !== next)
      return undefined;
    preferences.change({ [tip]: true });
    const run = (): void => {
      preferences.change({ grade: next });
      newDeal(needs);
    };
    return () => ({
      text: t`That makes ${wins} wins of ${gradeName(grade)} deals.`,
      choices: [{ label: t`Move up to ${gradeName(next)}`, run }],
    });
  };
  const hasJustWon = signal(false);
  table.listen(({ kind }) => {
    if (kind !== 'refused') hasJustWon.value = kind === 'played' && table.game.status === 'won';
  });
  // The other games have nearly always been read by then, but a win can outrun them.
  computed(() => hasJustWon.value && !!pastGames.others).subscribe(
    (isDue) => (offer.value = isDue ? onWin() : undefined),
  );
  slots.resultOffers.add(10, () => offer.value?.());
}
