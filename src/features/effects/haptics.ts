import { goesHome } from '../../engine/actions.ts';
import type { GameEvent } from '../../play/game/game-controller.ts';
import type { Needs } from '../../play/play.ts';

/** Milliseconds on and off. */
const BUZZES = { turn: [5], place: [8], home: [12], refuse: [15, 50, 15], win: [20, 60, 20, 60, 60] };

function buzzFor(event: GameEvent, won: boolean): number[] | undefined {
  if (event.kind === 'refused') return BUZZES.refuse;
  if (event.kind !== 'played' || event.actions[0] === 'e') return undefined;
  if (won) return BUZZES.win;
  return event.actions.some(goesHome) ? BUZZES.home : event.actions[0] === 'd' ? BUZZES.turn : BUZZES.place;
}

export function makeHaptics({ table, preferences }: Needs<'table' | 'preferences'>): void {
  table.listen((event) => {
    const buzz = buzzFor(event, table.game.status === 'won');
    if (buzz && preferences.settings.haptics && 'vibrate' in navigator) navigator.vibrate(buzz);
  });
}
