import type { Lesson } from '../../src/features/learning/lessons.ts';

export interface Syllabus {
  /** A move teaches the first of these that it shows, and that is still to be taught. */
  readonly lessons: readonly Lesson[];
  /** What must have been taught before a lesson. */
  readonly needs: Partial<Record<Lesson, readonly Lesson[]>>;
  /** No move of a kind may be asked for before its lesson. */
  readonly neverEarly: readonly Lesson[];
  /** The most moves that may teach nothing. */
  readonly mostPlain: number;
  /** How many deals to look through. */
  readonly deals: number;
}

export const SYLLABUSES: Record<'medium' | 'superior', Syllabus> = {
  medium: {
    lessons: ['base', 'build', 'home', 'corner', 'wholePile', 'stock', 'waste', 'reserve'],
    needs: { home: ['base'], corner: ['build'], wholePile: ['build'], waste: ['reserve'] },
    neverEarly: ['base', 'build', 'home', 'corner', 'wholePile'],
    mostPlain: 5,
    deals: 10_000_000,
  },
  superior: {
    lessons: ['partPile', 'backFromHome', 'intoSpace', 'openReserve', 'freeSpace'],
    needs: { partPile: ['openReserve'], backFromHome: ['openReserve'], intoSpace: ['freeSpace'] },
    neverEarly: ['partPile', 'backFromHome', 'intoSpace'],
    mostPlain: 7,
    deals: 4_000_000,
  },
};
