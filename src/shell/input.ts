// Carries the table's events to the controllers.
import { movesFrom } from '../engine/moves.ts';
import { cardsIn, isFoundation, type PileId } from '../engine/position.ts';
import type { Needs } from '../play/play.ts';
import { isRepeat } from '../ui/repeat-tap.ts';
import { pileName } from '../words/piles.ts';
import { capitalised } from '../words/text.ts';

/** Plays a pile's only move, or lists its moves for the player to pick from. */
export function chooseFrom(
  pile: PileId,
  { table, navigation, notices }: Needs<'table' | 'navigation' | 'notices'>,
): void {
  const { rules, position, status } = table.game;
  const moves = status === 'playing' ? movesFrom(rules, position, pile) : [];
  const top = cardsIn(position, pile).at(-1);
  if (moves.length > 1 || (moves.length === 1 && isFoundation(pile)))
    navigation.open({ name: 'moves', pile });
  else if (moves.length === 1) table.move(moves[0]);
  else if (top) table.tap(top);
  else notices.flash(capitalised(`${pileName(pile)} is empty`));
}

export function connectInput(
  root: HTMLElement,
  needs: Needs<'table' | 'navigation' | 'notices' | 'preferences' | 'slots'>,
): void {
  const { table, preferences, slots } = needs;
  let press: PointerEvent | undefined;
  let lastPlay: PointerEvent | undefined;
  root.addEventListener('card-grab', ({ detail }) => (press = detail.pointer));
  root.addEventListener('card-tap', ({ detail: { card, pile } }) => {
    if (press && lastPlay && isRepeat(lastPlay, press)) return;
    const count = table.game.actions.length;
    const cards = cardsIn(table.game.position, pile);
    const carriers = cards.slice(0, cards.indexOf(card) + 1);
    const hinted = slots.hints.entries.find((move) => carriers.some((carrier) => move.startsWith(carrier)));
    if (hinted) table.move(hinted);
    else if (preferences.settings.askWhere && (!isFoundation(pile) || table.game.rules.backFromFoundation))
      chooseFrom(pile, needs);
    else table.tap(card);
    lastPlay = table.game.actions.length > count ? press : undefined;
  });
  // After anything else, the next tap is a new one however soon it comes.
  table.listen(() => (lastPlay = undefined));
  root.addEventListener('card-drop', ({ detail }) => table.drop(detail.card, detail.pile));
  root.addEventListener('stock-turn', ({ detail }) => table.turn(detail.at));
  root.addEventListener('pile-activate', ({ detail }) => chooseFrom(detail.pile, needs));
}
