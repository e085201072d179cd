// Measures how often a pupil of each course wins, and what each lesson is worth to it.
import { dealPosition } from '../src/engine/deal.ts';
import { type Course, COURSES, type Principle } from '../src/engine/principles.ts';
import { RULES } from '../src/engine/rules.ts';
import { pupilsGame } from '../src/solver/course/pupil.ts';
import { intervalText, percent, printRow, sum } from './support.ts';

/** The pupils were tuned on deals from 20,000,000, and the positions are mined from 1. */
const FIRST_DEAL = 50_000_000;

/** 1 for each deal won, and 0 for each lost. */
const results = (course: Course, deals: number, lessons: readonly Principle[]): number[] =>
  Array.from({ length: deals }, (_, at) =>
    Number(pupilsGame(course, dealPosition(RULES[course], FIRST_DEAL + at), lessons).won),
  );

/** The mean difference, deal by deal, in points, with its 95% interval. */
function gain(before: number[], after: number[]): string {
  const changes = after.map((won, at) => won - before[at]);
  const mean = sum(changes) / changes.length;
  const error = Math.sqrt(sum(changes.map((change) => (change - mean) ** 2))) / changes.length;
  return `${(100 * mean).toFixed(1)} ± ${(196 * error).toFixed(1)}`;
}

export function benchPupil({ count }: { count: string }): void {
  const deals = Number(count);
  for (const course of Object.keys(COURSES) as Course[]) {
    const lessons: readonly Principle[] = COURSES[course];
    const all = results(course, deals, lessons);
    printRow(course, percent(sum(all) / deals), intervalText(sum(all), deals));
    printRow('with no lesson', percent(sum(results(course, deals, [])) / deals));
    for (const lesson of lessons) {
      const without = results(
        course,
        deals,
        lessons.filter((other) => other !== lesson),
      );
      printRow(`without ${lesson}`, percent(sum(without) / deals), gain(without, all));
    }
  }
}
