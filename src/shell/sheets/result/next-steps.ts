import type { Choice } from '../../../play/navigation/notices.ts';
import type { Needs } from '../../../play/play.ts';

/** With Details, they make a row of three. */
const BESIDE_DETAILS = 2;

/** What can follow a finished game: the stressed step, those in the row beneath it, and those left to Details. */
export function nextSteps({ slots }: Needs<'slots'>): { main: Choice; row: Choice[]; rest: Choice[] } {
  const [main, ...others] = [
    ...(slots.resultOffers.entries.at(0)?.choices ?? []),
    ...slots.afterGame.entries,
  ];
  return {
    main,
    row: others.slice(0, BESIDE_DETAILS),
    rest: [...others.slice(BESIDE_DETAILS), ...slots.resultExtras.entries],
  };
}
