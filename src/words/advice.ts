import { type CardMove, goesHome, movedCard } from '../engine/actions.ts';
import type { Outlook, Play, PlayReason, Purpose, Reason } from '../engine/advice.ts';
import { cardName } from './cards.ts';
import { plural, t } from './language.ts';
import { playName } from './moves.ts';
import { sentences } from './prose.ts';

const plainTexts = (): Record<Exclude<Reason['code'], 'play' | 'draw'>, string> => ({
  look: t`Look through the stock before you play. It costs nothing, as the same cards come round again.`,
  'nothing-to-gain': t`No way was found to bring more cards home.`,
  'too-long': t`End the game: it has no room for another move.`,
  won: t`The game is already won.`,
  ended: t`The game has ended.`,
});

const outlooks = (): Record<Outlook, string | undefined> => ({
  sure: t`A win is certain.`,
  open: undefined,
  unknown: t`No win has been found yet.`,
  gamble: t`It is a gamble on the next reserve card.`,
  lost: t`This game cannot be won, but more cards can go home.`,
});

function drawText(passes?: Play): string {
  if (!passes) return t`Turn the stock for a new card.`;
  const card = cardName(movedCard(passes.move));
  if (goesHome(passes.move)) return t`Turn the stock. The ${card} could go home, but leave it for now.`;
  return passes.onto
    ? t`Turn the stock. The ${card} would fit, but keep the ${cardName(passes.onto)} uncovered for now.`
    : t`Turn the stock. The ${card} would fit, but keep the space for now.`;
}

function moveText({ move, turns, onto, isTakenBack }: PlayReason): string {
  const card = cardName(movedCard(move));
  const under = onto && cardName(onto);
  if (isTakenBack)
    return under ? t`Take the ${card} back, onto the ${under}.` : t`Take the ${card} back, into the space.`;
  if (turns === 0) {
    if (goesHome(move)) return t`Send the ${card} home.`;
    return under ? t`Put the ${card} on the ${under}.` : t`Put the ${card} in the space.`;
  }
  if (goesHome(move))
    return plural(
      turns,
      `The ${card} is 1 turn away. Send it home.`,
      t`The ${card} is ${turns} turns away. Send it home.`,
    );
  return under
    ? plural(
        turns,
        `The ${card} is 1 turn away. Put it on the ${under}.`,
        t`The ${card} is ${turns} turns away. Put it on the ${under}.`,
      )
    : plural(
        turns,
        `The ${card} is 1 turn away. Put it in the space.`,
        t`The ${card} is ${turns} turns away. Put it in the space.`,
      );
}

const instruction = (reason: PlayReason): string =>
  sentences(moveText(reason), reason.showsSooner && t`It shows sooner too, but wait until then.`);

function purposeText(purpose: Purpose): string {
  if (!('opens' in purpose))
    return {
      safe: t`No pile can need it any more.`,
      'turn-up': t`That turns up the next reserve card.`,
      'last-out': t`That empties the reserve.`,
      space: t`That opens a space.`,
      'refill-hidden': t`That opens a space for the next reserve card.`,
      'suit-done': t`That completes its suit.`,
      'seat-hidden': t`A card that is still hidden could sit on it.`,
      'follow-hidden': t`The next card of its suit can then go home as soon as it shows.`,
    }[purpose.code];
  const card = cardName(purpose.opens);
  return {
    free: t`That frees the ${card} in the reserve.`,
    refill: t`That opens a space for the ${card} from the reserve.`,
    uncover: t`That uncovers the ${card}.`,
    'bring-up': t`That brings the ${card} within reach in the stock.`,
    'take-space': t`That opens a space for the ${card}.`,
    seat: t`That makes a place for the ${card}.`,
    'take-back': t`That makes a place for the ${card}, back from its foundation.`,
    follow: t`That lets the ${card} follow it home.`,
    'may-seat': t`The ${card} would fit on it.`,
    'may-follow': t`The ${card} is next on that foundation.`,
  }[purpose.code];
}

function digText([first, second]: readonly (Play | undefined)[]): string | undefined {
  if (!first) return undefined;
  return second
    ? t`To come from the reserve: the ${playName(first)}, then the ${playName(second)}.`
    : t`To come from the reserve: the ${playName(first)}.`;
}

export const safeCardText = (move: CardMove): string =>
  t`The ${cardName(movedCard(move))} goes home by itself, as a safe card.`;

/** What a move is for, what it leads to, and what hangs on it, as far as there is anything to say. */
function groundsOf({ purpose, digsOut, outlook }: PlayReason): string[] {
  // A card that is both helped now and dug out later is named once.
  const helped = purpose && 'opens' in purpose ? purpose.opens : undefined;
  const isNamedTwice = digsOut.length > 0 && movedCard(digsOut[0].move) === helped;
  const isPlanEnough = isNamedTwice && purpose?.code === 'free';
  const isGambleEnough = outlook === 'gamble' && purpose?.code === 'turn-up';
  return [
    !isPlanEnough && !isGambleEnough && purpose && purposeText(purpose),
    digText(isNamedTwice && !isPlanEnough ? digsOut.slice(1) : digsOut),
    outlooks()[outlook],
  ].filter((ground) => typeof ground === 'string');
}

/** What to do and the first reason for it, and then the rest. That the game is lost is never left for later. */
export function reasonParts(reason: Reason): [lead: string, rest: string] {
  if (reason.code === 'draw') return [drawText(reason.passes), ''];
  if (reason.code !== 'play') return [plainTexts()[reason.code], ''];
  const grounds = groundsOf(reason);
  // The instruction for a card that is some turns away is two sentences already.
  const first = reason.outlook === 'lost' ? grounds.pop() : reason.turns === 0 && grounds.shift();
  return [sentences(instruction(reason), first), sentences(...grounds)];
}

/** A reason as a few whole sentences. */
export const reasonText = (reason: Reason): string =>
  reason.code === 'play' ? sentences(instruction(reason), ...groundsOf(reason)) : reasonParts(reason)[0];
