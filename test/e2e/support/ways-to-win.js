import { expect } from '@playwright/test';
import { movedCard } from '../../../src/engine/actions.ts';
import { movesFrom } from '../../../src/engine/moves.ts';
import { isFoundation, pileHolding, slotOf } from '../../../src/engine/position.ts';
import { moveByCards } from '../../../src/words/moves.ts';
import { pileName } from '../../../src/words/piles.ts';

/** Plays a win with `activate(pile)` for each move's pile, and `pick(name)` where the app asks where to. */
async function winBy(player, line, activate, pick) {
  const { game } = player;
  for (const move of line) {
    const from = move === 'd' ? 'stock' : pileHolding(game.position, movedCard(move));
    const choices = move === 'd' ? [] : movesFrom(game.rules, game.position, from);
    await activate(from);
    if (choices.length > 1 || isFoundation(from))
      await pick(moveByCards(game.position, move), choices.indexOf(move));
    game.play(move);
  }
  await expect(player.sheet.getByRole('heading', { name: 'You won' })).toBeFocused();
}

export function winByKeyboard(player, line) {
  const { keyboard } = player.page;
  const activate = (pile) =>
    keyboard.press({ stock: 'd', waste: 'w', reserve: 'r' }[pile] ?? String(slotOf(pile) + 1));
  return winBy(player, line, activate, async (_, index) => {
    for (const key of [...Array(index).fill('Tab'), 'Enter']) await keyboard.press(key);
  });
}

export function winByNames(player, line) {
  // A screen reader sends a bare click, with no pointer before it.
  const click = (start) => player.button(new RegExp(`^${start}`, 'i')).dispatchEvent('click');
  return winBy(player, line, (pile) => click(`${pileName(pile)},? `), click);
}

/** Taps only what Hint shows: the button that it offers, or else the card or stock that it rings. */
export async function followHints(player, taps = Infinity) {
  const { page, notice } = player;
  const ring = page.locator('card-table .hint > rect');
  const turn = notice.getByRole('button', { name: /^(Turn to it|Look through)$/ });
  const finish = notice.getByRole('button', { name: 'Finish' });
  for (let isFollowing = false; isFollowing || taps-- > 0;) {
    // Or the last hint would be taken for the next.
    await player.drawn();
    if (!isFollowing) {
      await player.settled();
      if (await finish.isVisible()) await player.press(finish);
      if (await player.isOver()) break;
      await player.press('Hint');
    }
    await expect(ring).toBeVisible();
    isFollowing = await turn.isVisible();
    const { x, y, width, height } = await ring.boundingBox();
    if (isFollowing) await player.press(turn);
    else await player.tapAt({ x: x + width / 2, y: y + height - 12 });
  }
}

export async function winByHints(player) {
  await followHints(player);
  await player.endCelebration();
  await expect(player.sheet).toContainText(/You won.*500.*with help/s);
}
