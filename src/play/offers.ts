import { finishingLine } from '../engine/shortcuts.ts';
import type { Choice, Notice } from './notices.ts';
import type { Needs } from './play.ts';

/** Keeps up the offers that follow from the position: to finish, or to move on. */
export function makeOffers({
  table,
  notices,
  session,
  navigation,
}: Needs<'table' | 'notices' | 'session' | 'navigation'>): void {
  const newDeal: Choice = { label: 'New deal', run: () => session.bankAndDeal() };
  const finish = (): Notice | undefined => {
    const line = finishingLine(table.game.rules, table.game.position);
    return (
      line && {
        text: 'Every card can go home from here.',
        choices: [{ label: 'Finish', run: () => table.play(line) }],
      }
    );
  };
  const over = (): Notice => {
    const { status, score } = table.game;
    return {
      text: status === 'won' ? `Won with ${score.total} points.` : `Ended with ${score.total} points.`,
      choices: [{ label: 'Result', run: () => navigation.open({ name: 'result' }) }, newDeal],
    };
  };
  const review = (): void => {
    const playing = table.game.status === 'playing';
    notices.offer('finish', playing ? finish() : undefined);
    notices.offer('over', playing ? undefined : over());
  };
  table.listen(({ kind }) => kind !== 'refused' && review());
  review();
}
