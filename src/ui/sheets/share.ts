import { html, nothing } from 'lit';
import { formatLink, type Link } from '../../app/links.ts';
import { formatRecord } from '../../engine/notation.ts';
import type { PlayerRulesId } from '../../engine/rules.ts';
import { sharer } from './sharing.ts';
import { row, type Sheet } from './sheet.ts';

export const share: Sheet = (context) => {
  const { app } = context;
  const { game, details } = app.table.live;
  const sharing = sharer(context);
  const link = (to: Link) => (): void => sharing.share(formatLink(to, location.href));
  const guarded = (): unknown =>
    html`${row('daily', 'Share the daily deal', link({ kind: 'daily', date: details.date }), 'A link that gives nothing away')}
      <p class="soft">The deal’s number and your moves can be shared once your attempt is over.</p>`;
  const open = (): unknown => html`
    ${row('share', 'Share this deal', link({ kind: 'deal', rules: game.rules.id as PlayerRulesId, deal: game.deal }), `${game.rules.name}, deal ${game.deal}`)}
    ${game.actions.length > 0 ? row('play', 'Share this game', link({ kind: 'watch', record: game.record }), 'A link to watch it move by move') : nothing}
    ${row('games', 'Copy the record', () => sharing.copy(formatRecord(game.record)), 'The game as one line of text')}
  `;
  return {
    title: 'Share',
    render: () =>
      html`${app.isGuarded ? guarded() : open()} ${sharing.render()}
        <hr />
        ${row('open', 'Open a shared deal or game', () => app.navigation.open('open'))}`,
  };
};
