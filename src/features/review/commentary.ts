import type { BadLuck, Fall, Mistake } from '../../engine/appraisal.ts';
import { isOffered } from '../../engine/mixes.ts';
import { cardsHome, isWon, type Position } from '../../engine/position.ts';
import { stockHidesCards } from '../../engine/shortcuts.ts';
import { isStuck } from '../../engine/stuck.ts';
import type { Slip } from '../../solver/client/analysis.ts';
import { reasonText, roughPercent } from '../../words/advice.ts';
import { cardName } from '../../words/cards.ts';
import { ENGLISH, language, locale, plural, t } from '../../words/language.ts';
import { moveByCards } from '../../words/moves.ts';
import { principleName } from '../../words/principles.ts';
import { sentences, tAs } from '../../words/prose.ts';
import { coachFailed } from '../coach/index.ts';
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

/** The chances of a player's own mix are borrowed from other rules, and may be far out. */
const isMeasured = ({ played }: Review): boolean => isOffered(played.game.rules.id);

const chanceText = (review: Review, chance: number): string =>
  isMeasured(review) ? t`Chance ${roughPercent(chance)}` : t`Guess ${roughPercent(chance)}`;

const fallText = (review: Review, { from, to }: Fall): string =>
  isMeasured(review)
    ? t`Chance ${roughPercent(from)} → ${roughPercent(to)}`
    : t`Guess ${roughPercent(from)} → ${roughPercent(to)}`;

const principleOf = ({ principle }: Mistake): string | undefined => principle && principleName(principle);

function withEveryCard({ lastWinnable, firstLost }: Slip, index: number): string {
  if (firstLost === 0) return t`Even with every card known, this deal could not be won.`;
  if (index >= firstLost) return t`As the cards lay, it could no longer be won.`;
  return index <= lastWinnable ? t`With every card known, it could still be won.` : '';
}

function onMistake(review: Review, mistake: Mistake): Comment {
  const { played, findings } = review;
  const { step, reason } = mistake;
  const move = played.moveAt(step) ?? 'd';
  const count = findings.appraisal?.mistakes.length ?? 1;
  const place = (findings.appraisal?.mistakes.indexOf(mistake) ?? 0) + 1;
  const better = reasonText(reason.code === 'play' ? { ...reason, outlook: 'open' } : reason);
  return {
    tone: 'mistake',
    title: count > 1 ? t`Mistake ${place} of ${count}` : t`Mistake`,
    figure: fallText(review, mistake),
    text:
      move === 'd'
        ? t`Played: a turn of the stock. Better: ${better}`
        : t`Played: ${moveByCards(played.positions[step], move)}. Better: ${better}`,
    principle: principleOf(mistake),
  };
}

/** The same, with nothing that would give its puzzle away. */
function withoutAnswer(review: Review, mistake: Mistake): Comment {
  const { tone, title, figure } = onMistake(review, mistake);
  const move = review.played.moveAt(mistake.step) ?? 'd';
  const text =
    move === 'd'
      ? t`Played: a turn of the stock. Can you find something better?`
      : t`Played: ${moveByCards(review.played.positions[mistake.step], move)}. Can you find something better?`;
  return { tone, title, figure, text };
}

function onBadLuck(review: Review, luck: BadLuck): Comment {
  const names = luck.shown.map((card) => tAs('a card that was turned up')`the ${cardName(card)}`);
  const cards = new Intl.ListFormat(language.value === ENGLISH ? 'en-GB' : locale()).format(names);
  const blameless = review.findings.largest.length === 0 && t`No mistake was found in this game.`;
  return {
    tone: 'luck',
    title: t`Bad luck`,
    figure: fallText(review, luck),
    text: sentences(t`This was a sound move, but it turned up ${cards}.`, blameless),
  };
}

function gains(start: Position, end: Position): string {
  const [reserve, home] = [start.reserve.length - end.reserve.length, cardsHome(end) - cardsHome(start)];
  const talon = start.stock.length + start.waste.length - end.stock.length - end.waste.length;
  return sentences(
    reserve > 0 && t`It gets a card out of the reserve.`,
    home > 0 && plural(home, 'It brings 1 card home.', t`It brings ${home} cards home.`),
    reserve + home <= 0 &&
      talon > 0 &&
      plural(talon, 'It plays 1 card of the stock.', t`It plays ${talon} cards of the stock.`),
  );
}

function onBetterLine(review: Review, mistake: Mistake): Comment {
  const [{ timeline }, { slip }] = [review, review.findings];
  const wasLost = slip && slip.firstLost <= mistake.step && t`As the hidden cards lay, both ways lose.`;
  return {
    tone: 'better',
    title: t`The better way`,
    figure: chanceText(review, mistake.from),
    text: sentences(gains(timeline.positions[mistake.step], timeline.positions[timeline.last]), wasLost),
    principle: principleOf(mistake),
  };
}

function mistakeCount({ findings: { appraisal } }: Review): string {
  const count = appraisal?.mistakes.length ?? 0;
  if (count === 0) return t`No mistake was found.`;
  return plural(count, 'The coach found 1 mistake.', t`The coach found ${count} mistakes.`);
}

function ending(review: Review): string {
  const {
    played,
    findings: { appraisal },
  } = review;
  const won = isWon(played.positions[played.last]) ? t`All 52 cards are home.` : '';
  if (!appraisal) return won;
  const isEarly = !won && appraisal.chances[played.last] >= WORTH_PLAYING_ON;
  return sentences(isEarly ? t`There was still play left here.` : won, mistakeCount(review));
}

/** A dead end that only the unseen cards made one. The adviser, which does not see them, still gives it a chance. */
function isHiddenDeadEnd({ timeline, index, findings }: Review): boolean {
  const chance = findings.appraisal?.chances[index] ?? 0;
  const { rules, position } = timeline.game;
  return (
    !timeline.branch &&
    index === timeline.last &&
    chance > 0 &&
    stockHidesCards(position) &&
    isStuck(rules, position)
  );
}

function onPosition(review: Review): Comment {
  const { timeline, index, findings } = review;
  const [position, move] = [timeline.positions[index], timeline.moveAt(index)];
  const next =
    move && (move === 'd' ? t`Next: a turn of the stock.` : t`Next: the ${moveByCards(position, move)}.`);
  if (timeline.branch)
    return {
      tone: 'better',
      title: t`One way to win`,
      figure: t`With every card known`,
      text: next ?? t`All 52 cards are home.`,
    };
  const { appraisal, slip, hasFailed } = findings;
  const number = index + 1;
  const known = slip && !isWon(position) ? withEveryCard(slip, index) : '';
  const state = hasFailed ? coachFailed() : appraisal ? known : t`Going through the game…`;
  return {
    title: move ? t`Move ${number} of ${timeline.last}` : t`The end`,
    figure: appraisal && chanceText(review, appraisal.chances[index]),
    text: sentences(next ?? ending(review), state),
  };
}

/** What the review has to say about the position that it shows. */
export function commentary(review: Review): Comment {
  const { gate, timeline, index, mistake, findings, shared } = review;
  if (gate === 'checking') return { title: t`Review`, text: '' };
  if (gate === 'asking' && review.unplayed)
    return {
      title: review.unplayed(),
      text: t`You have yet to play it. Watching shows its hidden cards, so your game will count as assisted.`,
    };
  if (gate === 'asking')
    return {
      title: t`You are playing this deal`,
      text: shared
        ? t`Watching this game shows its hidden cards, so yours will count as assisted if you play on.`
        : t`This review shows its better moves, so your game in progress will count as assisted if you play on.`,
    };
  if (timeline.branch?.mistake) return onBetterLine(review, timeline.branch.mistake);
  if (mistake) return (review.hidesAnswer ? withoutAnswer : onMistake)(review, mistake);
  if (isHiddenDeadEnd(review))
    return {
      tone: 'luck',
      title: t`Bad luck`,
      text: sentences(
        t`This was a dead end, but you could not have known: it was the stock’s unseen cards that had no place.`,
        findings.slip?.firstLost === 0 ? withEveryCard(findings.slip, index) : mistakeCount(review),
      ),
    };
  const luck = timeline.branch ? undefined : findings.badLuckAt(index);
  return luck ? onBadLuck(review, luck) : onPosition(review);
}
