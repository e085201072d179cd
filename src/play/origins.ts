// What a game's origin means for the figures. The first script has no need of it.
import { type Grade, GRADES } from '../engine/grades.ts';
import type { Origin } from '../storage/stored-game.ts';

export const gradeOf = (origin: Origin): Grade | undefined => GRADES.find((grade) => grade === origin);

/** Practice and the guided first game are left out of every figure. */
export const isCounted = ({ origin }: { origin: Origin }): boolean =>
  origin !== 'practice' && origin !== 'lesson';
