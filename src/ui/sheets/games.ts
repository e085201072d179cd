import { html } from 'lit';
import { dealName } from '../../app/words.ts';
import type { LiveGame } from '../../storage/stored-game.ts';
import { moment, row, type Sheet } from './sheet.ts';

export const games: Sheet = ({ app, attempt }) => {
  let list: LiveGame[] | undefined;
  attempt(async () => void (list = await app.archive.unfinished()));
  const renderGame = (live: LiveGame): unknown => {
    const { game, details } = live;
    const when = details.id === app.table.live.details.id ? 'On the table' : moment(details.playedAt);
    const name = dealName(live, app.dealer.isGuarded(live));
    return row(
      'games',
      `${name.kind} · ${name.deal}`,
      () => app.switchTo(live),
      `${when} · ${game.score.total} points`,
    );
  };
  return {
    title: 'Games in progress',
    render: () =>
      list?.length === 0
        ? html`<p>None yet. A game waits here when you open another deal or change the rule set.</p>`
        : list?.map(renderGame),
  };
};
