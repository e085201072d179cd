import type { Grade } from '../engine/grades.ts';

export const GRADE_NAMES: Record<Grade, string> = { gentle: 'Gentle', moderate: 'Moderate', tough: 'Tough' };
