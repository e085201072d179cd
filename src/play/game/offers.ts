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

/** The moves that send every card home, if nothing else is left to do and the record has room for them. */
export function lineToFinish({ status, rules, position, room }: Game): readonly Move[] | undefined {
  const line = status === 'playing' ? finishingLine(rules, position) : undefined;
  return line && line.length <= room ? line : undefined;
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
    const line = lineToFinish(table.game);
    notices.offer('finish', line && finish(line));
    notices.offer('over', table.game.status === 'playing' ? undefined : over);
  };
  table.listen(({ kind }) => kind !== 'refused' && review());
  review();
}
