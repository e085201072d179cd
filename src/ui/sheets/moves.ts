import { html } from 'lit';
import { moveName, pileName } from '../../app/words.ts';
import type { CardMove } from '../../engine/actions.ts';
import { movesFrom } from '../../engine/moves.ts';
import { capitalised } from '../../engine/text.ts';
import type { Sheet } from './sheet.ts';

/** Sends a card to a chosen pile without a drag. */
export const moves: Sheet = ({ app: { table, navigation, chosenPile } }) => {
  const play = (move: CardMove): void => {
    navigation.back();
    table.move(move);
  };
  return {
    title: `Move from ${pileName(chosenPile)}`,
    render: () =>
      movesFrom(table.game.rules, table.game.position, chosenPile).map(
        (move, index) =>
          html`<button class="row" ?data-first=${index === 0} @click=${() => play(move)}>
            ${capitalised(moveName(table.game.position, move))}
          </button>`,
      ),
  };
};
