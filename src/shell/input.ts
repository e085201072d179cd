// Carries the table's events to the controllers.
import { isCardMove } from '../engine/actions.ts';
import type { Card } from '../engine/cards.ts';
import { carries, choicesFrom } from '../engine/moves.ts';
import { cardsIn, isFoundation, type PileId, type Position } from '../engine/position.ts';
import type { Needs } from '../play/play.ts';
import { guardAgainstHeldKeys } from '../ui/held-keys.ts';
import { isRepeat } from '../ui/repeat-tap.ts';
import type { CardTable } from '../ui/table/card-table.ts';
import { t } from '../words/language.ts';
import { pileName } from '../words/piles.ts';
import { capitalised } from '../words/prose.ts';

/** Plays a pile's only move, or lists its moves for the player to pick from. A `card` narrows them to those that carry it. */
export function chooseFrom(
  pile: PileId,
  { table, navigation, notices }: Needs<'table' | 'navigation' | 'notices'>,
  card: Card | undefined = cardsIn(table.game.position, pile).at(-1),
): void {
  const { rules, position, status } = table.game;
  const all = status === 'playing' ? choicesFrom(rules, position, pile) : [];
  const moves = all.filter((move) => card && carries(position, move, card));
  if (moves.length > 1 || (moves.length === 1 && isFoundation(pile)))
    navigation.open({ name: 'moves', moves });
  else if (moves.length === 1) table.move(moves[0]);
  else if (card) table.tap(card);
  else notices.flash(capitalised(t`${pileName(pile)} is empty`), [pile]);
}

export function connectInput(
  root: HTMLElement & { readonly cardTable: CardTable },
  needs: Needs<'table' | 'navigation' | 'notices' | 'preferences' | 'slots'>,
): void {
  const { table, preferences, slots } = needs;
  guardAgainstHeldKeys();
  let lastTap: { press: PointerEvent; position: Position } | undefined;
  root.addEventListener('card-tap', ({ detail: { card, pile, press } }) => {
    if (lastTap && isRepeat(lastTap.press, press)) {
      lastTap.press = press;
      return root.cardTable.showRepeat(pile, card);
    }
    const { position } = table.game;
    lastTap = { press, position };
    const hinted = slots.pointedMoves.entries.find((move) => move !== 'd' && carries(position, move, card));
    if (hinted) table.move(hinted);
    else if (preferences.settings.askWhere) chooseFrom(pile, needs, card);
    else table.tap(card);
  });
  // After any move but that tap's own, the next tap is a new one however soon it comes.
  table.listen((event) => {
    if (event.kind === 'refused') return;
    const isOwn =
      event.kind === 'played' && event.before === lastTap?.position && isCardMove(event.actions[0]);
    if (!isOwn) lastTap = undefined;
  });
  root.addEventListener('card-drop', ({ detail }) => table.drop(detail.card, detail.pile));
  root.addEventListener('stock-turn', ({ detail }) => table.turn(detail.at));
  root.addEventListener('pile-activate', ({ detail }) => chooseFrom(detail.pile, needs));
}
