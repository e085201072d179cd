// Plays games by Hint alone, and holds each hint to what it said.
import { byHand, destination, goesHome, isCardMove, movedCard } from '../../src/engine/actions.ts';
import { Game } from '../../src/engine/game.ts';
import { sitsOn } from '../../src/engine/moves.ts';
import { cardsIn, isFoundation, pileHolding } from '../../src/engine/position.ts';
import { isSpare } from '../../src/engine/safe-cards.ts';
import { reachableCards } from '../../src/engine/stuck.ts';
import { autoplay } from '../../src/solver/adviser/autoplay.ts';

const namedIn = (data) => JSON.stringify(data).match(/[A2-9TJQK][CDHS]/g) ?? [];

/** Each action as it was played, with the positions on either side. */
function historyOf({ rules, deal, actions }) {
  const game = new Game(rules.id, deal);
  return actions.map((move) => {
    const before = game.position;
    game.play(move);
    const [card, to] = isCardMove(move) ? [movedCard(move), destination(move)] : [];
    const onto = card && cardsIn(before, to).at(-1);
    return { move, card, to, onto, from: card && pileHolding(before, card), before, after: game.position };
  });
}

function cameTrue(rules, { code, opens }, [played, ...later], unseen) {
  const { move, card, from, before, after } = played;
  const hasRoom = cardsIn(after, played.to).length < rules.pileLimit;
  const sitters = (cards) => cards.filter((other) => hasRoom && sitsOn(rules, after.base, other, card));
  const canFollow = (other) =>
    other[1] === card[1] && sitsOn({ build: 'any', buildOnBase: true }, '', card, other);
  const landsOnIt = later.find((next) => next.onto === card || next.card === card);
  return {
    safe: () => isSpare(rules, before, card),
    'turn-up': () => from === 'reserve' && unseen.includes(after.reserve.at(-1)),
    'last-out': () => from === 'reserve' && after.reserve.length === 0,
    space: () => cardsIn(after, from).length === 0,
    'refill-hidden': () => unseen.includes(cardsIn(after, from)[0]),
    'suit-done': () => cardsIn(after, played.to).length === 13,
    'seat-hidden': () => sitters(unseen).length > 0,
    'follow-hidden': () => unseen.some(canFollow),
    free: () => from === 'reserve' && after.reserve.at(-1) === opens,
    refill: () => before.reserve.at(-1) === opens && cardsIn(after, from)[0] === opens,
    uncover: () => cardsIn(after, from).at(-1) === opens,
    'bring-up': () =>
      !reachableCards(rules, before).includes(opens) && reachableCards(rules, after).includes(opens),
    'take-space': () => later.find(({ to }) => to === from)?.card === opens,
    seat: () => !goesHome(move) && landsOnIt?.card === opens,
    'take-back': () =>
      [landsOnIt, later.find(({ to }) => to === from)].some(
        (next) => next?.card === opens && isFoundation(next.from),
      ),
    follow: () => goesHome(move) && landsOnIt?.card === opens,
    'may-seat': () => !goesHome(move) && sitters([opens]).length === 1,
    'may-follow': () => goesHome(move) && canFollow(opens),
  }[code]();
}

/** What was untrue in one hint, given all that was then played. */
function faultsIn(game, { seen, advice }, future) {
  const { chance, reason, line } = advice;
  const isWon = game.status === 'won';
  const shown = namedIn(seen.position);
  const faults = [
    chance === 1 && !isWon && 'a certain win was lost',
    chance === 0 && isWon && 'a game with no chance was won',
    namedIn(advice).some((card) => !shown.includes(card)) && 'an unseen card was named',
    line.some((move, at) => byHand(move) !== byHand(future[at]?.move ?? 'e')) && 'the plan did not hold',
  ];
  if (reason.code !== 'play') return faults;
  const rest = future.slice(future.findIndex(({ card }) => card === movedCard(reason.move)));
  const turns = future.slice(0, -rest.length).filter(({ move }) => move === 'd').length;
  const showsSooner = future
    .slice(0, -rest.length)
    .some(({ move, before }) => move === 'd' && before.waste.at(-1) === rest[0].card);
  const isPlayed = ({ move, onto }, played) =>
    byHand(played?.move ?? 'e') === byHand(move) && (goesHome(move) || played.onto === onto);
  const dug = rest.slice(1).filter(({ from }) => from === 'reserve');
  const unseen = namedIn(future[0].before).filter((card) => !shown.includes(card));
  return [
    ...faults,
    (turns !== reason.turns || !isPlayed(reason, rest[0])) && 'the move was not as told',
    reason.purpose &&
      !cameTrue(game.rules, reason.purpose, rest, unseen) &&
      `${reason.purpose.code} was untrue`,
    reason.showsSooner !== showsSooner && 'a card was passed by without a word, or was not as told',
    reason.isTakenBack !== isFoundation(rest[0].from) && 'a card was not where it was said to be',
    turns > 0 && rest[0].from !== 'waste' && 'a card on the table was said to be turns away',
    reason.digsOut.some((play, at) => !isPlayed(play, dug[at])) && 'a reserve card did not come out as told',
    reason.outlook === 'sure' && chance < 1 && 'a doubtful win was called certain',
    reason.outlook === 'gamble' &&
      !seen.position.reserve.includes(null) &&
      'a known card was called a gamble',
  ];
}

/** Plays a game on by hints, and lists all that they said which was not so. */
export function untruthsIn(game, adviser, safeCards) {
  const hints = [];
  const advise = (seen) => {
    hints.push({ at: game.actions.length, seen, advice: adviser.advise(seen) });
    return hints.at(-1).advice;
  };
  autoplay(game, advise, safeCards);
  const history = historyOf(game);
  return hints.flatMap((hint) =>
    faultsIn(game, hint, history.slice(hint.at))
      .filter(Boolean)
      .map((fault) => `${game.rules.id} ${game.deal}, action ${hint.at + 1}: ${fault}`),
  );
}
