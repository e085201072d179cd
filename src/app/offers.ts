import { finishingLine } from '../engine/shortcuts.ts';
import { isStuck } from '../engine/stuck.ts';
import type { App } from './app.ts';
import type { Choice } from './notices.ts';

/** Keeps up the offers that follow from the position: to finish, to give up when stuck, or to move on. */
export function makeOffers(app: App): void {
  const { table, notices } = app;
  const newDeal: Choice = { label: 'New deal', run: () => app.newDeal() };
  const review = (): void => {
    const { game } = table;
    const playing = game.status === 'playing';
    const line = playing ? finishingLine(game.rules, game.position) : undefined;
    notices.offer(
      'finish',
      line && {
        text: 'Every card can go home from here.',
        choices: [{ label: 'Finish', run: () => table.play(line) }],
      },
    );
    const undo: Choice[] = game.refusal('u') ? [] : [{ label: 'Undo one', run: () => table.undo() }];
    const stuck = {
      text: 'No more moves.',
      choices: [{ label: `Bank ${game.score.total}`, run: () => app.endGame() }, ...undo, newDeal],
    };
    notices.offer('stuck', playing && isStuck(game.rules, game.position) ? stuck : undefined);
    const result: Choice = { label: 'Result', run: () => app.navigation.open('result') };
    notices.offer(
      'over',
      playing
        ? undefined
        : {
            text: `${game.status === 'won' ? 'Won' : 'Ended'} with ${game.score.total} points.`,
            choices: [result, newDeal],
          },
    );
  };
  table.listen(({ kind }) => (kind === 'played' || kind === 'opened') && review());
  review();
}
