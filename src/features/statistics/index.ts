import { signal } from '@preact/signals-core';
import type { RulesId } from '../../engine/rules.ts';
import type { Needs } from '../../play/play.ts';
import { KeptValue } from '../../play/saving/kept-value.ts';
import type { PastGames } from '../../play/saving/past-games.ts';
import { isCounted, snapshotOf } from '../../storage/stored-game.ts';
import { readHistory, type Summary, summaryOf } from '../../storage/summaries.ts';
import { t } from '../../words/language.ts';
import { OWN_MISTAKES, type OwnMistake, readMistakes } from '../review/repository.ts';
import { bestMark, firstWinMark } from './marks.ts';
import { showPurse } from './purse.ts';
import { type History, StatisticsSheet } from './statistics-sheet.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    statistics: { rules: RulesId };
  }
}

type MarkNeeds = Needs<'slots' | 'table'> & { pastGames: PastGames };

const ICON = 'M5 20v-7M12 20V4M19 20V9';

function markResults({ pastGames, slots, table }: MarkNeeds): void {
  const summary = (): Summary => summaryOf(snapshotOf(table.live));
  slots.resultMarks.add(10, () => {
    const { others, hasWonGuided } = pastGames;
    return others && firstWinMark(summary(), others, hasWonGuided);
  });
  slots.resultMarks.add(11, () => {
    const { others } = pastGames;
    return others && isCounted(table.live.details) && bestMark(summary(), others);
  });
  // Every win clears it, so that goes without saying.
  slots.resultMarks.add(
    20,
    () => table.game.status === 'ended' && table.game.position.reserve.length === 0 && t`Reserve cleared`,
  );
}

function historyOf({ games, navigation, store }: Needs<'games' | 'navigation' | 'store'>): History {
  const mistakes = signal<ReadonlyMap<string, number>>(new Map());
  const loadMistakes = async (): Promise<void> => void (mistakes.value = await store.read(readMistakes));
  store.watch('mistakes', loadMistakes);
  const latest = new KeptValue(store, OWN_MISTAKES);
  return {
    get mistakes(): ReadonlyMap<string, number> {
      return mistakes.value;
    },
    get latestMistakes(): readonly OwnMistake[] {
      return latest.value;
    },
    openLesson: (principle) => navigation.open({ name: 'lesson', principle }),
    async summaries() {
      await store.flush();
      const [summaries] = await Promise.all([readHistory(store), loadMistakes(), latest.load()]);
      return summaries;
    },
    async review(id) {
      const { game, details } = await games.loadOrFail(id);
      navigation.open({ name: 'review', game, date: details.date });
    },
  };
}

/** The figures of finished games, and what a result has achieved among them. */
export function startStatistics(needs: MarkNeeds & Needs<'games' | 'navigation' | 'store'>): void {
  const { navigation, slots, table } = needs;
  const history = historyOf(needs);
  markResults(needs);
  showPurse(needs, history);
  navigation.define('statistics', ({ rules }) => new StatisticsSheet(history, rules));
  const run = (): void => navigation.open({ name: 'statistics', rules: table.game.rules.id });
  slots.playMenu.add(50, () => ({ icon: ICON, label: t`Statistics`, run }));
}
