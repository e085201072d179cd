import type { Move } from '../../engine/actions.ts';
import type { Game } from '../../engine/game.ts';
import { finishingLine } from '../../engine/shortcuts.ts';
import { t } from '../../words/language.ts';
import { bankAndDeal, type LeavingNeeds, moneyMade } from '../dealing/leaving.ts';
import type { Notice } from '../navigation/notices.ts';

function ending(game: Game): string {
  const [{ total }, money] = [game.score, moneyMade(game)];
  if (game.status === 'won') return money ? t`Won, at ${money}.` : t`Won with ${total} points.`;
  return money ? t`Ended at ${money}.` : t`Ended with ${total} points.`;
}

/** Keeps up the offers that follow from the position: to finish, or to move on. */
export function makeOffers(needs: LeavingNeeds): void {
  const { table, notices, navigation } = needs;
  const finish = (line: readonly Move[]) => (): Notice => ({
    text: t`Every card can go home from here.`,
    choices: [{ label: t`Finish`, run: () => table.play(line) }],
  });
  const over = (): Notice => ({
    text: ending(table.game),
    choices: [
      { label: t`Result`, run: () => navigation.open({ name: 'result' }) },
      { label: t`New deal`, run: () => bankAndDeal(needs) },
    ],
  });
  const review = (): void => {
    const { status, rules, position, room } = table.game;
    const line = status === 'playing' ? finishingLine(rules, position) : undefined;
    notices.offer('finish', line && line.length <= room ? finish(line) : undefined);
    notices.offer('over', status === 'playing' ? undefined : over);
  };
  table.listen(({ kind }) => kind !== 'refused' && review());
  review();
}
