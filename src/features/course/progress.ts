import { addDays } from '../../daily/dates.ts';
import { type CoursePosition, POSITIONS } from '../../engine/course-positions.ts';
import type { Principle } from '../../engine/principles.ts';
import type { Needs } from '../../play/play.ts';
import { KeptValue } from '../../play/saving/kept-value.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import { OWN_MISTAKES, type OwnMistake } from '../review/repository.ts';
import { SOLVED_POSITIONS } from './repository.ts';

const nameOf = ({ record }: CoursePosition): string => record.split(' ', 2).join(' ');

/** A lesson's positions, without its example. */
export const toSolve = (lesson: Principle): readonly CoursePosition[] => POSITIONS[lesson].slice(1);

/** How far the player has come with the lessons, and with their own mistakes. */
export class Progress {
  readonly #solved: KeptValue<readonly string[]>;
  readonly #mistakes: KeptValue<readonly OwnMistake[]>;

  constructor(private readonly needs: Needs<'store' | 'today'>) {
    this.#solved = new KeptValue(needs.store, SOLVED_POSITIONS);
    this.#mistakes = new KeptValue(needs.store, OWN_MISTAKES);
    for (const kept of [this.#solved, this.#mistakes]) void kept.load().catch(unlessStorage);
  }

  isSolved(position: CoursePosition): boolean {
    return this.#solved.value.includes(nameOf(position));
  }

  solvedIn(lesson: Principle): number {
    return toSolve(lesson).filter((position) => this.isSolved(position)).length;
  }

  isDone(lesson: Principle): boolean {
    return this.solvedIn(lesson) === toSolve(lesson).length;
  }

  noteSolved(position: CoursePosition): void {
    this.#solved.add([nameOf(position)]);
  }

  /** The newest first, as those are the best remembered. */
  get dueMistakes(): OwnMistake[] {
    const { date } = this.needs.today;
    return this.#mistakes.value.filter(({ due, isSolved }) => !isSolved && due <= date).reverse();
  }

  noteMended(mistake: OwnMistake): void {
    this.#mistakes.add([{ ...mistake, isSolved: true }]);
  }

  putOff(mistake: OwnMistake): void {
    this.#mistakes.add([{ ...mistake, due: addDays(this.needs.today.date, 1) }]);
  }
}
