import { spawnSync } from 'node:child_process';
import { Game } from '../src/engine/game.ts';
import { GRADES } from '../src/engine/grades.ts';
import { isOffered } from '../src/engine/mixes.ts';
import { parseRecord, parseRules } from '../src/engine/notation.ts';
import { cardsHome } from '../src/engine/position.ts';
import { reportOf } from '../src/engine/report.ts';
import { PLAYER_RULES, type RulesId } from '../src/engine/rules.ts';
import LISTS from '../src/play/dealing/graded-deals.json' with { type: 'json' };
import { Adviser } from '../src/solver/adviser/adviser.ts';
import { autoplay } from '../src/solver/adviser/autoplay.ts';
import { jsonLines } from '../test/support/servers.js';
import { cpuMs, intervalText, median, percent, percentile, printRow, sum } from './support.ts';

export interface AdviserOptions {
  rules?: string;
  first: string;
  count: string;
  /** The adviser plays the first shipped deals of this grade, and not every deal from `first` on. */
  grade?: string;
  /** Another player's command, in which {rules} is filled in. It reads reports of deals, and prints `moves` for each. */
  beside?: string;
}

interface Forecast {
  chance: number;
  game: Game;
}

const FIFTHS = [0, 1, 2, 3, 4];
const isWon = (game: Game): boolean => game.status === 'won';

function printResults(rules: RulesId, player: string, games: Game[], ...timing: number[]): void {
  const wins = games.filter(isWon).length;
  const home = sum(games.map(({ position }) => cardsHome(position))) / games.length;
  const share = percent(wins / games.length);
  printRow(rules, player, games.length, wins, share, intervalText(wins, games.length), home, ...timing);
}

/** Every advice counts, but for those of 0 and 1, which are easy to get right. */
function printHonesty(rules: RulesId, forecasts: Forecast[]): void {
  const inDoubt = forecasts.filter(({ chance }) => chance > 0 && chance < 1);
  const cells = FIFTHS.map((fifth) => {
    const given = inDoubt.filter(({ chance }) => Math.floor(5 * chance) === fifth);
    if (given.length === 0) return '';
    const said = sum(given.map(({ chance }) => chance)) / given.length;
    const won = given.filter(({ game }) => isWon(game)).length / given.length;
    return `${percent(said)}, ${percent(won)} (${new Set(given.map(({ game }) => game)).size})`;
  });
  const wrong = forecasts.filter(({ chance, game }) => chance === (isWon(game) ? 0 : 1));
  printRow(rules, ...cells, wrong.length);
}

/** Times only the advice that makes a plan, as the rest is far quicker. */
function playOurs(games: Game[]): { forecasts: Forecast[]; times: number[] } {
  const adviser = new Adviser();
  const forecasts: Forecast[] = [];
  const times: number[] = [];
  for (const game of games) {
    autoplay(game, (seen) => {
      const [plans, start] = [adviser.courses.count, cpuMs()];
      const advice = adviser.advise(seen);
      if (adviser.courses.count > plans) times.push(cpuMs() - start);
      forecasts.push({ chance: advice.chance, game });
      return advice;
    });
  }
  return { forecasts, times };
}

/** The other player's moves are replayed, so its wins are not taken on trust. */
export function playTheirs(command: string, deals: Game[]): Game[] {
  const { stdout } = spawnSync(command, {
    shell: true,
    input: deals.map((game) => `${JSON.stringify(reportOf(game))}\n`).join(''),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = jsonLines(stdout) as { moves: string }[];
  if (answers.length !== deals.length) throw new Error(`The other player answered ${answers.length} deals`);
  return deals.map(({ rules, deal }, at) =>
    Game.replay(parseRecord(`${rules.id} ${deal} ${answers[at].moves}`)),
  );
}

function dealsFor(id: RulesId, { first, count, grade: name }: AdviserOptions): number[] {
  if (!name) return Array.from({ length: Number(count) }, (_, at) => Number(first) + at);
  const grade = GRADES.find((each) => each === name);
  if (!grade || !isOffered(id)) throw new Error(`No ${name} deals of ${id} are shipped`);
  return LISTS[id][grade].deals.slice(0, Number(count));
}

export function benchAdviser(options: AdviserOptions): void {
  const { rules, beside } = options;
  const honesty = new Map<RulesId, Forecast[]>();
  printRow(
    'rule set',
    'player',
    'deals',
    'won',
    'share',
    'interval',
    'cards home',
    'median ms',
    '99% ms',
    'most ms',
  );
  for (const id of rules?.split(',').map((name) => parseRules(name)) ?? PLAYER_RULES) {
    const deal = (): Game[] => dealsFor(id, options).map((number) => new Game(id, number));
    const ours = deal();
    const { forecasts, times } = playOurs(ours);
    printResults(id, 'ours', ours, median(times), percentile(times, 0.99), percentile(times, 1));
    honesty.set(id, forecasts);
    if (beside) printResults(id, 'other', playTheirs(beside.replaceAll('{rules}', id), deal()));
  }
  console.log('\nchance given, share won (games)');
  printRow('rule set', ...FIFTHS.map((fifth) => `${20 * fifth} to ${20 * fifth + 20}%`), 'wrong at 0 or 1');
  for (const [id, forecasts] of honesty) printHonesty(id, forecasts);
}
