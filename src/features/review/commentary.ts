import type { BadLuck, Doubt, Fall, Mistake } from '../../engine/appraisal.ts';
import { cardsHome, isWon, type Position } from '../../engine/position.ts';
import type { Principle } from '../../engine/principles.ts';
import { isStuck } from '../../engine/stuck.ts';
import type { Slip } from '../../solver/client/analysis.ts';
import type { Comment as PlainComment } from '../../ui/kit/stage-plaque.ts';
import { cardName } from '../../words/cards.ts';
import { chanceFigure, fallFigures } from '../../words/chances.ts';
import { ENGLISH, language, locale, plural, t } from '../../words/language.ts';
import { betterText, costText, playedText } from '../../words/mistakes.ts';
import { moveByCards, playName } from '../../words/moves.ts';
import { sentences, tAs } from '../../words/prose.ts';
import { coachFailed } from '../coach/index.ts';
import type { Review } from './review.ts';

type Comment = PlainComment & { readonly principle?: Principle };

/** With less of a chance than this left, nothing is made of a game's being ended. */
const WORTH_PLAYING_ON = 0.1;

function chanceText({ played }: Review, chance: number): string | undefined {
  const figure = chanceFigure(played.game.rules.id, chance);
  return figure && t`Chance ${figure}`;
}

/** This chance may stand beside what is so with every card known, so it says what it rests on. */
function seenChanceText({ played }: Review, chance: number): string | undefined {
  const figure = chanceFigure(played.game.rules.id, chance);
  return figure && t`Chance ${figure} on cards seen`;
}

function fallText({ played }: Review, { from, to }: Fall): string | undefined {
  const [before, after] = fallFigures(played.game.rules.id, from, to) ?? [];
  return before && after && t`Chance ${before} → ${after}`;
}

const playedAt = ({ played }: Review, step: number): string =>
  playedText(played.positions[step], played.moveAt(step) ?? 'd');

function withEveryCard({ lastWinnable, firstLost }: Slip, index: number, isEnd = false): string {
  if (firstLost === 0) return t`Even with every card known, this deal could not be won.`;
  if (isEnd && index >= firstLost && firstLost === lastWinnable + 1)
    return t`With every card known, the win was lost at move ${firstLost}.`;
  if (index >= firstLost) return t`Even with every card known, it could no longer be won.`;
  return index <= lastWinnable ? t`With every card known, it could still be won.` : '';
}

/** A chance can ebb over many moves, with no one fall large enough to be marked. */
const noneStoodOut = (): string => t`No single move stood out as a mistake.`;

function onMistake(review: Review, mistake: Mistake): Comment {
  const { mistakes = [] } = review.findings.appraisal ?? {};
  const [count, place] = [mistakes.length, mistakes.indexOf(mistake) + 1];
  const played = playedAt(review, mistake.step);
  const heading = {
    title: count > 1 ? t`Mistake ${place} of ${count}` : t`Mistake`,
    figure: fallText(review, mistake),
  };
  // Until the player asks, nothing gives its puzzle away.
  if (review.hidesAnswer)
    return { ...heading, tone: 'mistake', text: sentences(played, t`Can you find something better?`) };
  const text = sentences(played, costText(mistake), betterText(mistake));
  return { ...heading, tone: 'mistake', text, principle: mistake.principle };
}

const onDoubt = (review: Review, doubt: Doubt): Comment => ({
  title: t`A small slip`,
  figure: fallText(review, doubt),
  text: sentences(playedAt(review, doubt.step), betterText(doubt)),
});

function onBadLuck(review: Review, luck: BadLuck): Comment {
  const { largest, slip } = review.findings;
  if (!luck.isDeadEnd && luck.shown.length === 0)
    return {
      title: t`Lost from here`,
      text: t`After this move it is proved that the game cannot be won. No one move is known to have lost it.`,
    };
  const names = luck.shown.map((card) => tAs('a card that was turned up')`the ${cardName(card)}`);
  const cards = new Intl.ListFormat(language.value === ENGLISH ? 'en-GB' : locale()).format(names);
  const blameless = largest.length === 0 && noneStoodOut();
  return {
    tone: 'luck',
    title: t`Bad luck`,
    figure: fallText(review, luck),
    text: sentences(
      luck.isDeadEnd
        ? t`The game died with this move, but you could not have known: none of the cards still unseen could help.`
        : t`This was a sound move, but it turned up ${cards}.`,
      luck.isDeadEnd && slip?.firstLost === 0 ? withEveryCard(slip, luck.step) : blameless,
    ),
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

function onSequel(review: Review, mistake: Mistake): Comment {
  const { rules, position } = review.timeline.game;
  return {
    tone: 'mistake',
    title: t`Where your move leads`,
    figure: chanceText(review, mistake.to),
    text: sentences(
      playedAt(review, mistake.step),
      costText(mistake),
      isStuck(rules, position) && t`It ends in a dead end.`,
    ),
  };
}

function onBetterLine(review: Review, mistake: Mistake): Comment {
  const [{ timeline }, { slip }] = [review, review.findings];
  const wasLost = slip && slip.firstLost <= mistake.step && t`As the hidden cards lay, both ways lose.`;
  return {
    tone: 'better',
    title: t`The better way`,
    figure: chanceText(review, mistake.from),
    text: sentences(
      mistake.key && t`It plays the ${playName(mistake.key)}.`,
      gains(timeline.positions[mistake.step], timeline.positions[timeline.last]),
      wasLost,
    ),
    principle: mistake.principle,
  };
}

function mistakeCount({ played, findings: { appraisal } }: Review): string {
  const count = appraisal?.mistakes.length ?? 0;
  if (count === 0) return isWon(played.positions[played.last]) ? t`No mistake was found.` : noneStoodOut();
  return plural(count, 'The coach found 1 mistake.', t`The coach found ${count} mistakes.`);
}

function ending(review: Review): string {
  const {
    played,
    findings: { appraisal },
  } = review;
  const won = isWon(played.positions[played.last]) ? t`All 52 cards are home.` : '';
  if (!appraisal) return won;
  const isEarly =
    !won && !appraisal.undecided.includes(played.last) && appraisal.chances[played.last] >= WORTH_PLAYING_ON;
  return sentences(isEarly ? t`There was still play left here.` : won, mistakeCount(review));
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
  const known = slip && !isWon(position) ? withEveryCard(slip, index, !move) : '';
  const state = hasFailed ? coachFailed() : appraisal ? known : t`Going through the game…`;
  return {
    title: move ? t`Move ${number} of ${timeline.last}` : t`The end`,
    figure:
      appraisal && !appraisal.undecided.includes(index)
        ? seenChanceText(review, appraisal.chances[index])
        : undefined,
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
  const { branch } = timeline;
  if (branch?.mistake) return (branch.isSequel ? onSequel : onBetterLine)(review, branch.mistake);
  if (mistake) return onMistake(review, mistake);
  const [doubt, luck] = branch ? [] : [findings.doubtAt(index), findings.badLuckAt(index)];
  if (doubt) return onDoubt(review, doubt);
  return luck ? onBadLuck(review, luck) : onPosition(review);
}
