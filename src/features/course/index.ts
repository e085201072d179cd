import type { Needs } from '../../play/play.ts';
import { ICONS } from '../../ui/icons.ts';
import { t } from '../../words/language.ts';
import type { Attempt } from './attempt.ts';
import { dueText, LearnSheet } from './learn-sheet.ts';
import { Progress } from './progress.ts';
import { Sitting } from './sitting.ts';
import { type CourseNeeds, lessonSitting, mistakesSitting } from './sittings.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    learn: object;
    mistakes: object;
  }
}

/** A course for each of the two main games, and the player's own mistakes as they come back. */
export function startCourse(needs: CourseNeeds & Needs<'slots' | 'today'>): void {
  const { navigation, slots, table } = needs;
  const progress = new Progress(needs);
  const attempt = (): Attempt | undefined =>
    navigation.stage instanceof Sitting ? navigation.stage.page.attempt : undefined;
  navigation.define('learn', () => new LearnSheet(needs, progress));
  navigation.define('lesson', ({ principle }) => lessonSitting(needs, progress, principle));
  navigation.define('mistakes', () => mistakesSitting(needs, progress));
  table.listen(({ kind }) => kind === 'played' && void attempt()?.follow());
  slots.giveHint.add(5, () => attempt() && ((): void => void attempt()?.hint()));
  slots.pointedMoves.add(5, () => attempt()?.state.pointed);
  slots.playMenu.add(60, () => {
    const due = progress.dueMistakes.length;
    return {
      icon: ICONS.help,
      label: t`Learn`,
      detail: t`How to play, and how to win`,
      news: due > 0 ? dueText(due) : undefined,
      run: () => navigation.open({ name: 'learn' }),
    };
  });
}
