import { computed } from '@preact/signals-core';
import type { Position } from '../../../engine/position.ts';
import type { GameController } from '../../../play/game/game-controller.ts';
import { prefersStillness } from '../../../ui/table/flights.ts';
import { TIMING } from '../../../ui/theme/timing.ts';
import { deal, flourish, home, refusal, slide, snap, type Sound, turnBack } from './card-sounds.ts';

export type Cue = [sound: Sound, delayMs: number];

const landing = (): number => (prefersStillness() ? 0 : TIMING.flight);

const inHand = ({ stock, waste }: Position): number => stock.length + waste.length;

function cueOfMove(before: Position, after: Position): Cue {
  const grown = after.foundations.filter((pile, suit) => pile.length > before.foundations[suit].length);
  if (grown.length > 0) return [home(Math.max(...grown.map((pile) => pile.length))), landing()];
  if (after.pass > before.pass) return [turnBack, 0];
  const isTurn = after.stock.length < before.stock.length && inHand(after) === inHand(before);
  return isTurn ? [slide, 0] : [snap, landing()];
}

/** Says what should be heard. It follows what the table shows, so moves that are played together sound in turn. */
export function followCues(table: GameController, hear: (cue: Cue) => void): void {
  let { shown: heard, dealKey } = table;
  table.listen((event) => {
    if (event.kind === 'refused') hear([refusal, 0]);
    if (event.kind !== 'opened') return;
    if (table.dealKey !== dealKey && table.live.isBlank) hear([deal, 0]);
    ({ shown: heard, dealKey } = table);
  });
  const hearChange = (before: Position, after: Position): void => {
    const { actions, status } = table.game;
    hear(actions.at(-1) === 'u' ? [slide, 0] : cueOfMove(before, after));
    if (status === 'won' && !table.isCatchingUp) hear([flourish, landing() + TIMING.answer]);
  };
  computed(() => table.shown).subscribe((shown) => {
    if (shown !== heard) hearChange(heard, shown);
    heard = shown;
  });
}
