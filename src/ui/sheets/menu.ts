import { html, nothing } from 'lit';
import { installPrompt } from '../../app/install-prompt.ts';
import type { SheetName } from '../../app/navigation.ts';
import { row, type Sheet } from './sheet.ts';

export const menu: Sheet = ({ app, coach, installer, updater, today }) => {
  const { navigation, archive, table } = app;
  const go = (name: SheetName) => (): void => navigation.open(name);
  const judge = (): void => {
    navigation.set([]);
    void coach.judge();
  };
  today.viewed = today.date;
  return {
    title: 'Canfield',
    render: () => html`
      ${archive.trouble ? html`<p class="fault">${archive.trouble}</p>` : nothing}
      ${updater.available ? row('install', 'Update to the new version', () => void updater.apply()) : nothing}
      ${table.game.status === 'playing' ? row('judge', 'Can I still win?', judge) : row('end', 'Result and review', go('result'))}
      ${row('daily', 'Daily deal and leaderboard', go('daily'))}
      ${row('games', 'Games in progress', go('games'))} ${row('statistics', 'Statistics', go('statistics'))}
      ${row('share', 'Share', go('share'))}
      <hr />
      ${row('help', 'How to play', go('help'))} ${row('settings', 'Settings', go('settings'))}
      ${installer.way ? row('install', 'Install', installer.way === 'prompt' ? () => installPrompt.show() : go('install')) : nothing}
      ${row('data', 'Your data', go('data'))} ${row('about', 'About', go('about'))}
    `,
  };
};
