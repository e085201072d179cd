import type { BadLuck, Fall, Mistake } from '../../../engine/appraisal.ts';
import { cardsHome, isWon, type Position } from '../../../engine/position.ts';
import { stockHidesCards } from '../../../engine/shortcuts.ts';
import { isStuck } from '../../../engine/stuck.ts';
import { reasonText, roughPercent } from '../../../words/advice.ts';
import { cardName } from '../../../words/cards.ts';
import { moveByCards } from '../../../words/moves.ts';
import { PRINCIPLE_NAMES } from '../../../words/principles.ts';
import { plural } from '../../../words/text.ts';
import type { Slip } from '../analysis.ts';
import { COACH_FAILED } from '../asking.ts';
import type { Review } from './review.ts';

export interface Comment {
  readonly title: string;
  /** What stands beside the title. */
  readonly figure?: string;
  readonly text: string;
  readonly principle?: string;
  readonly tone?: 'mistake' | 'luck' | 'better';
}

/** With less of a chance than this left, nothing is made of a game's being ended. */
const WORTH_PLAYING_ON = 0.1;

const fallText = ({ from, to }: Fall): string => `Chance ${roughPercent(from)} → ${roughPercent(to)}`;
const principleOf = ({ principle }: Mistake): string | undefined => principle && PRINCIPLE_NAMES[principle];

function withEveryCard({ lastWinnable, firstLost }: Slip, index: number): string {
  if (firstLost === 0) return 'Even with every card known, this deal could not be won.';
  if (index >= firstLost) return 'As the cards lay, it could no longer be won.';
  return index <= lastWinnable ? 'With every card known, it could still be won.' : '';
}

function onMistake({ played, findings }: Review, mistake: Mistake): Comment {
  const { step, reason } = mistake;
  const move = played.moveAt(step) ?? 'd';
  const count = findings.appraisal?.mistakes.length ?? 1;
  const place = (findings.appraisal?.mistakes.indexOf(mistake) ?? 0) + 1;
  const wrong = move === 'd' ? 'a turn of the stock' : moveByCards(played.positions[step], move);
  return {
    tone: 'mistake',
    title: count > 1 ? `Mistake ${place} of ${count}` : 'Mistake',
    figure: fallText(mistake),
    text: `Played: ${wrong}. Better: ${reasonText(reason.code === 'play' ? { ...reason, outlook: 'open' } : reason)}`,
    principle: principleOf(mistake),
  };
}

function onBadLuck({ findings }: Review, luck: BadLuck): Comment {
  const cards = new Intl.ListFormat('en-GB').format(luck.shown.map((card) => `the ${cardName(card)}`));
  const blameless = findings.largest.length === 0 ? ' No mistake was found in this game.' : '';
  return {
    tone: 'luck',
    title: 'Bad luck',
    figure: fallText(luck),
    text: `This was a sound move, but it turned up ${cards}.${blameless}`,
  };
}

function gains(start: Position, end: Position): string {
  const [reserve, home] = [start.reserve.length - end.reserve.length, cardsHome(end) - cardsHome(start)];
  const talon = start.stock.length + start.waste.length - end.stock.length - end.waste.length;
  return [
    reserve > 0 && 'It gets a card out of the reserve.',
    home > 0 && plural(home, 'It brings 1 card home.', `It brings ${home} cards home.`),
    reserve + home <= 0 &&
      talon > 0 &&
      plural(talon, 'It plays 1 card of the stock.', `It plays ${talon} cards of the stock.`),
  ]
    .filter(Boolean)
    .join(' ');
}

function onBetterLine({ reel, findings: { slip } }: Review, mistake: Mistake): Comment {
  const wasLost = slip && slip.firstLost <= mistake.step ? ' As the hidden cards lay, both ways lose.' : '';
  return {
    tone: 'better',
    title: 'The better way',
    figure: `Chance ${roughPercent(mistake.from)}`,
    text: `${gains(reel.positions[mistake.step], reel.positions[reel.last])}${wasLost}`,
    principle: principleOf(mistake),
  };
}

function mistakeCount({ findings: { appraisal } }: Review): string {
  const count = appraisal?.mistakes.length ?? 0;
  if (count === 0) return 'No mistake was found.';
  return plural(count, 'The coach found 1 mistake.', `The coach found ${count} mistakes.`);
}

function ending(review: Review): string {
  const {
    played,
    findings: { appraisal },
  } = review;
  const won = isWon(played.positions[played.last]) ? 'All 52 cards are home.' : '';
  if (!appraisal) return won;
  const isEarly = !won && appraisal.chances[played.last] >= WORTH_PLAYING_ON;
  return `${isEarly ? 'There was still play left here.' : won} ${mistakeCount(review)}`;
}

/** A dead end that only the unseen cards made one. The adviser, which does not see them, still gives it a chance. */
function isHiddenDeadEnd({ reel, index, findings }: Review): boolean {
  const chance = findings.appraisal?.chances[index] ?? 0;
  const { rules, position } = reel.game;
  return (
    !reel.branch && index === reel.last && chance > 0 && stockHidesCards(position) && isStuck(rules, position)
  );
}

function onPosition(review: Review): Comment {
  const { reel, index, findings } = review;
  const [position, move] = [reel.positions[index], reel.moveAt(index)];
  const next =
    move && (move === 'd' ? 'Next: a turn of the stock.' : `Next: the ${moveByCards(position, move)}.`);
  if (reel.branch)
    return {
      tone: 'better',
      title: 'One way to win',
      figure: 'With every card known',
      text: next ?? 'All 52 cards are home.',
    };
  const { appraisal, slip, hasFailed } = findings;
  const known = slip && !isWon(position) ? withEveryCard(slip, index) : '';
  const state = hasFailed ? COACH_FAILED : appraisal ? known : 'Going through the game…';
  return {
    title: move ? `Move ${index + 1} of ${reel.last}` : 'The end',
    figure: appraisal && `Chance ${roughPercent(appraisal.chances[index])}`,
    text: `${next ?? ending(review)} ${state}`.trim(),
  };
}

/** What the review has to say about the position that it shows. */
export function commentary(review: Review): Comment {
  const { gate, reel, index, mistake, findings, shared } = review;
  if (gate === 'checking') return { title: 'Review', text: '' };
  if (gate === 'asking')
    return {
      title: 'You are playing this deal',
      text: shared
        ? 'Watching this game shows its hidden cards, so yours will count as assisted if you play on.'
        : 'This review shows its better moves, so your game in progress will count as assisted if you play on.',
    };
  if (reel.branch?.mistake) return onBetterLine(review, reel.branch.mistake);
  if (mistake) return onMistake(review, mistake);
  if (isHiddenDeadEnd(review))
    return {
      tone: 'luck',
      title: 'Bad luck',
      text: `This was a dead end, but you could not have known: it was the stock’s unseen cards that had no place. ${findings.slip?.firstLost === 0 ? withEveryCard(findings.slip, index) : mistakeCount(review)}`,
    };
  const luck = reel.branch ? undefined : findings.badLuckAt(index);
  return luck ? onBadLuck(review, luck) : onPosition(review);
}
