// The leaderboard's part in Your data.
import { html } from 'lit';
import type { PlayerView } from '../../daily/api.ts';
import type { KeptElsewhere } from '../../play/navigation/slots.ts';
import { plural, t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { sentences } from '../../words/prose.ts';
import './account-panel.ts';
import './doubt-panel.ts';
import type { Leaderboard } from './leaderboard.ts';
import './return-panel.ts';

function standingOf(view: PlayerView | undefined, leaderboard: Leaderboard): string {
  if (leaderboard.host.hasLeaderboard === false) return '';
  if (!view)
    return leaderboard.isUpToDate
      ? ''
      : t`The leaderboard cannot be reached, so the backup’s entries will be looked for later.`;
  if (view.removed) return t`The backup’s player had left the leaderboard, so none of its entries are there.`;
  const count = Object.keys(view.scores).length;
  if (view.name === null || count === 0) return t`The backup has no entries on the leaderboard.`;
  const name = isolated(view.name);
  return plural(
    count,
    `On the leaderboard you are ${name}, with 1 score.`,
    t`On the leaderboard you are ${name}, with ${count} scores.`,
  );
}

export function keptElsewhere(leaderboard: Leaderboard): KeptElsewhere {
  const identity = leaderboard.host.hasLeaderboard === false ? undefined : leaderboard.identity;
  return {
    renderQuestion: (runTask) =>
      leaderboard.returned
        ? html`<return-panel .leaderboard=${leaderboard} .runTask=${runTask}></return-panel>`
        : identity && html`<doubt-panel .leaderboard=${leaderboard} .runTask=${runTask}></doubt-panel>`,
    render: (runTask) =>
      identity &&
      html`<h3>${t`Leaderboard`}</h3>
        <p>${identity.name && t`You play as ${isolated(identity.name)}.`}</p>
        <account-panel .leaderboard=${leaderboard} .runTask=${runTask}></account-panel>`,
    ifErased: sentences(
      identity &&
        t`Your name, scores and circles stay on the leaderboard. To change them later, you will need a backup or another of your devices.`,
      leaderboard.hasWaitingScore && t`A score that has not been sent yet goes with the rest.`,
    ),
    async afterImport(secret): Promise<() => string> {
      const view = await leaderboard.viewOf(secret);
      // What was in doubt may change the entries, so nothing is said of them.
      const wasInDoubt = !!leaderboard.doubt;
      return () => (wasInDoubt ? '' : standingOf(view, leaderboard));
    },
  };
}
