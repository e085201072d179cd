// Whether the review's mistakes are real: does the adviser, taking over just before one, win more than just after?
import { type CardMove, goesHome, movedCard } from '../src/engine/actions.ts';
import { bestFit } from '../src/engine/best-fit.ts';
import { Game } from '../src/engine/game.ts';
import { type GameRecord, parseRules } from '../src/engine/notation.ts';
import { seenIn } from '../src/engine/seen.ts';
import { Adviser } from '../src/solver/adviser/adviser.ts';
import { appraise } from '../src/solver/review/appraise.ts';
import { autoplay } from '../src/solver/adviser/autoplay.ts';
import { finish } from '../src/solver/slices.ts';
import type { AdviserOptions } from './adviser.ts';
import { cpuMs, intervalText, median, percent, printRow, sum } from './support.ts';

/** A plain player gives up after about two passes that play nothing. */
const IDLE_TURNS = 26;

function playPlainly(game: Game): Game {
  for (let idle = 0; idle < IDLE_TURNS && game.status === 'playing';) {
    const { reserve, tableau, waste } = game.position;
    const isShift = (move: CardMove): boolean =>
      !goesHome(move) && tableau.some((pile) => pile.indexOf(movedCard(move)) > 0);
    const move = [reserve, ...tableau, waste]
      .flatMap((pile) => pile.slice(-1))
      .flatMap((card) => bestFit(game.rules, game.position, card) ?? [])
      .find((one) => !isShift(one));
    if (game.play(move ?? 'd')) break;
    idle = move ? 0 : idle + 1;
  }
  return game;
}

function playAdvised(record: GameRecord): Game {
  const [game, adviser] = [Game.replay(record), new Adviser()];
  autoplay(game, (seen) => adviser.advise(seen));
  return game;
}

/** What a hint costs a player who has not been following hints: a new adviser, at each tenth action. */
function coldAdviceTimes(record: GameRecord): number[] {
  return record.actions.flatMap((_, at) => {
    if (at % 10 > 0) return [];
    const [seen, adviser] = [
      seenIn(Game.replay({ ...record, actions: record.actions.slice(0, at) })),
      new Adviser(),
    ];
    const start = cpuMs();
    adviser.advise(seen);
    return adviser.courses.count > 0 ? [cpuMs() - start] : [];
  });
}

export function benchReview({ rules = 'medium', first, count }: AdviserOptions): void {
  const id = parseRules(rules);
  const deals = Array.from({ length: Number(count) }, (_, at) => new Game(id, Number(first) + at));
  const falseAlarms = deals.map(({ record }) => finish(appraise(playAdvised(record).record)).mistakes.length);
  const times: number[] = [];
  const mistakes = deals.map(playPlainly).flatMap(({ record }) => {
    const start = cpuMs();
    const appraisal = finish(appraise(record));
    times.push(cpuMs() - start);
    const winsFrom = (actions: number): number =>
      Number(playAdvised({ ...record, actions: record.actions.slice(0, actions) }).status === 'won');
    return appraisal.mistakes.map(({ at, from, to }) => ({
      from,
      to,
      before: winsFrom(at),
      after: winsFrom(at + 1),
    }));
  });
  printRow(
    'games; mistakes found in the adviser’s; in a plain player’s',
    deals.length,
    sum(falseAlarms),
    mistakes.length,
  );
  for (const [said, won] of [
    ['from', 'before'],
    ['to', 'after'],
  ] as const) {
    const [chance, wins] = [said, won].map((name) => sum(mistakes.map((mistake) => mistake[name])));
    const shares = [chance, wins].map((total) => percent(total / mistakes.length));
    printRow(`${won} a mistake: chance given; won`, ...shares, intervalText(wins, mistakes.length));
  }
  printRow('ms for a game: median; most', median(times), Math.max(...times));
  const cold = deals.flatMap(({ record }) => coldAdviceTimes(record));
  printRow('ms for an advice in those games: median; most', median(cold), Math.max(...cold));
}
