// What a lesson is made of, and a round of the player's own mistakes.
import { goesHome } from '../../engine/actions.ts';
import { type CoursePosition, POSITIONS } from '../../engine/course-positions.ts';
import { COURSES, type Principle } from '../../engine/principles.ts';
import { tapOrClick } from '../../play/device/pointer.ts';
import type { Choice } from '../../play/navigation/notices.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { t } from '../../words/language.ts';
import { principleName, principleText } from '../../words/principles.ts';
import { sentences } from '../../words/prose.ts';
import { isPlayable } from '../review/repository.ts';
import { Attempt } from './attempt.ts';
import { ExamplePage } from './example-page.ts';
import { ExercisePage } from './exercise-page.ts';
import { FreeTheCard } from './free-the-card.ts';
import { MendAMistake } from './mend-a-mistake.ts';
import type { PageMaker } from './page.ts';
import { type Progress, toSolve } from './progress.ts';
import { Sitting, type SittingNeeds } from './sitting.ts';

export type CourseNeeds = SittingNeeds & Pick<Solvers, 'solver'>;

const MOST_MISTAKES_AT_A_SITTING = 8;

const placeText = (index: number, { length }: readonly unknown[]): string => t`${index + 1} of ${length}`;

/** What a position needs of the table that may be new, said at a lesson's first few. */
function reminderFor(principle: Principle, index: number, position: CoursePosition): string | undefined {
  if (principle === 'threes' || principle === 'spare')
    return t`Hold a waste card: green shows what would come up without it.`;
  if (index > 2) return undefined;
  if (principle === 'read-reserve')
    return tapOrClick(
      t`Touch a buried card to see what it can sit on.`,
      t`Point at a buried card to see what it can sit on.`,
    );
  if (principle === 'take-back') return t`Drag a card to take it back from home.`;
  if (index === 0 && goesHome(position.trap)) return t`Drag a card to choose where it goes.`;
  return tapOrClick(
    t`In Cards seen, a gold ring marks a card that can play. Tap it to turn to it.`,
    t`In Cards seen, a gold ring marks a card that can play. Click it to turn to it.`,
  );
}

/** The next lesson of the course. A lesson that a review or the statistics led to goes back there. */
function afterLesson({ navigation }: CourseNeeds, principle: Principle): Choice {
  const lessons: readonly Principle[] =
    Object.values(COURSES).find((course) => course.some((one) => one === principle)) ?? [];
  const next = lessons.at(lessons.indexOf(principle) + 1);
  return next && navigation.routes.some(({ name }) => name === 'learn')
    ? { label: t`Next lesson`, run: () => navigation.open({ name: 'lesson', principle: next }) }
    : { label: t`Done`, run: () => navigation.back() };
}

/** It starts with its idea. One that is half done then leaves out what has been solved. */
export function lessonSitting(needs: CourseNeeds, progress: Progress, principle: Principle): Sitting {
  const { solver, table } = needs;
  const [[example], positions] = [POSITIONS[principle], toSolve(principle)];
  const showExample: PageMaker = (onward) =>
    new ExamplePage(
      new Attempt(table, new FreeTheCard(example, solver)),
      table,
      { principle, ...example },
      onward,
    );
  const isHalfDone = progress.solvedIn(principle) > 0 && !progress.isDone(principle);
  const exercises = positions.flatMap((position, index): PageMaker[] => {
    const solved = (): string | void => {
      const wasDone = progress.isDone(principle);
      progress.noteSolved(position);
      if (!wasDone && progress.isDone(principle))
        return sentences(t`That completes the lesson.`, principleText(principle));
    };
    const exercise = (): FreeTheCard => new FreeTheCard(position, solver, solved);
    const setting = {
      title: principleName(principle),
      figure: placeText(index, positions),
      reminder: reminderFor(principle, index, position),
    };
    return isHalfDone && progress.isSolved(position)
      ? []
      : [(onward): ExercisePage => new ExercisePage(new Attempt(table, exercise()), setting, onward)];
  });
  return new Sitting(needs, [showExample, ...exercises], afterLesson(needs, principle));
}

export function mistakesSitting(needs: CourseNeeds, progress: Progress): Sitting | undefined {
  const { navigation, solver, table } = needs;
  const mistakes = progress.dueMistakes.filter(isPlayable).slice(0, MOST_MISTAKES_AT_A_SITTING);
  const pages = mistakes.map((mistake, index): PageMaker => {
    const setting = { title: t`Your own mistakes`, figure: placeText(index, mistakes) };
    return (onward) =>
      new ExercisePage(new Attempt(table, new MendAMistake(mistake, solver, progress)), setting, onward);
  });
  return pages.length > 0
    ? new Sitting(needs, pages, { label: t`Done`, run: () => navigation.back() })
    : undefined;
}
