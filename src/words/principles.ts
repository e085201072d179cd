import type { Principle } from '../engine/advice.ts';

export const PRINCIPLE_NAMES: Record<Principle, string> = {
  look: 'Look before you play',
  reserve: 'The reserve comes first',
  space: 'Open a space',
  patience: 'Not every card that fits',
  keep: 'Keep the cards that others need',
  threes: 'Plan the threes',
};
