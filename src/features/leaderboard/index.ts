import { computed, signal } from '@preact/signals-core';
import { html } from 'lit';
import type { Needs } from '../../play/play.ts';
import { t } from '../../words/language.ts';
import './account-panel.ts';
import './day-panel.ts';
import { keptElsewhere } from './kept-elsewhere.ts';
import { Leaderboard } from './leaderboard.ts';

export { ApiClient, valueOf } from './api-client.ts';
export { checkedName, type Leaderboard } from './leaderboard.ts';
export { noLongerKept, type RefusalCode, refusalWords } from './refusal-words.ts';

/** The write that finishes a daily has queued its score, for a player who posts. It is sent from here. */
function sendScores(
  { games, store, today }: Needs<'games' | 'store' | 'today'>,
  leaderboard: Leaderboard,
): void {
  const sync = (): void => void leaderboard.sync();
  games.listen((event) => event.kind === 'saved' && event.saved.attempt?.post?.state === 'waiting' && sync());
  addEventListener('online', sync);
  store.watch('all', sync);
  // At the start, and on each new day, which may be the one that a score was waiting for.
  computed(() => today.date).subscribe(sync);
}

/** One who has left may never look at the board again. */
function tellOfReturn({ notices }: Needs<'notices'>, leaderboard: Leaderboard): void {
  const notice = (): { text: string } => ({
    text: t`The leaderboard was restored, and your entries are back on it. You can leave again from Daily.`,
  });
  computed(() => !!leaderboard.returned).subscribe((isBack) =>
    notices.offer('restored', isBack ? notice : undefined),
  );
}

/** Posting the daily's score, each date's board, and the player's name on it. */
export function startLeaderboard(
  needs: Needs<'attempts' | 'games' | 'notices' | 'slots' | 'store' | 'today'>,
): Leaderboard {
  const { attempts, slots } = needs;
  const leaderboard = new Leaderboard(needs);
  const isAsking = signal(false);
  sendScores(needs, leaderboard);
  tellOfReturn(needs, leaderboard);
  slots.dayBoards.add(
    20,
    () => (date, runTask) =>
      html`<day-panel
        .leaderboard=${leaderboard}
        .date=${date}
        .result=${attempts.on(date)}
        .runTask=${runTask}
        .givesWay=${isAsking.value}
      ></day-panel>`,
  );
  slots.dayFooter.add(
    10,
    () => (_date, runTask) =>
      html`<account-panel
        .leaderboard=${leaderboard}
        .runTask=${runTask}
        @ask=${({ detail }: CustomEvent<boolean>) => (isAsking.value = detail)}
      ></account-panel>`,
  );
  slots.keptElsewhere.add(10, () => keptElsewhere(leaderboard));
  return leaderboard;
}
