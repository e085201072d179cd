import { goesHome, movedCard } from '../engine/actions.ts';
import type { Outlook, PlayReason, Purpose, Reason } from '../engine/advice.ts';
import { cardName } from './cards.ts';
import { percent, plural } from './text.ts';

const PLAIN: Record<Exclude<Reason['code'], 'play'>, string> = {
  look: 'Look through the stock before you play. It costs nothing, as the same cards come round again.',
  draw: 'Turn the stock: that promises more than any card that you could play now.',
  'nothing-to-gain': 'No way was found to bring more cards home.',
  'too-long': 'End the game: it has no room for another move.',
  won: 'The game is already won.',
  ended: 'The game has ended.',
};

const OUTLOOKS: Record<Outlook, string[]> = {
  sure: ['From here a win is certain.'],
  open: [],
  gamble: ['It is a gamble on the next reserve card.'],
  lost: ['No win is in sight, but more cards can go home.'],
};

function instruction({ play, turns, onto }: PlayReason): string {
  const card = cardName(movedCard(play));
  const place = onto && cardName(onto);
  if (turns === 0) {
    if (goesHome(play)) return `Send the ${card} home.`;
    return place ? `Put the ${card} on the ${place}.` : `Put the ${card} in the space.`;
  }
  const away = plural(turns, `The ${card} is 1 turn away.`, `The ${card} is ${turns} turns away.`);
  if (goesHome(play)) return `${away} Send it home.`;
  return place ? `${away} Put it on the ${place}.` : `${away} Put it in the space.`;
}

function purposeText(purpose: Purpose): string {
  switch (purpose.code) {
    case 'safe':
      return 'No pile can need it any more.';
    case 'reserve':
      return 'That is one card fewer in the reserve.';
    case 'space':
      return 'That opens a space.';
    case 'home':
      return 'That is one card nearer a full foundation.';
    case 'build':
      return 'That leaves more ways to play on.';
    case 'refill':
      return `That opens a space for the ${cardName(purpose.opens)} from the reserve.`;
    case 'seat':
      return `That makes a place for the ${cardName(purpose.opens)}.`;
    case 'follow':
      return `That lets the ${cardName(purpose.opens)} follow it home.`;
    case 'uncover':
      return `That uncovers the ${cardName(purpose.opens)}.`;
    case 'bring-up':
      return `That brings the ${cardName(purpose.opens)} within reach in the stock.`;
  }
}

/** An estimate is given no more finely than it deserves. */
export function roughPercent(chance: number): string {
  if (chance === 0 || chance === 1) return percent(chance);
  return percent(
    Math.min(0.99, Math.max(0.01, chance < 0.05 || chance > 0.95 ? chance : Math.round(20 * chance) / 20)),
  );
}

export const chanceText = (chance: number): string => `Chance of a win: about ${roughPercent(chance)}.`;

/** A reason as a few whole sentences: what to do, what it is for, and what hangs on it. */
export function reasonText(reason: Reason): string {
  if (reason.code !== 'play') return PLAIN[reason.code];
  return [instruction(reason), purposeText(reason.purpose), ...OUTLOOKS[reason.outlook]].join(' ');
}
