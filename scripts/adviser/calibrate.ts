// Fits the adviser's chances for a rule set to games played by its advice, and notes where the fit is close enough
// for them to be shown. It always starts afresh.
// usage: npm run tune:calibration -- RULES [--games N] [--first DEAL]
import { Game } from '../../src/engine/game.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { autoplay } from '../../src/solver/adviser/autoplay.ts';
import { type Calibration, modelFor, UNCALIBRATED } from '../../src/solver/adviser/network/model.ts';
import { scoreOf, worthOf } from '../../src/solver/adviser/network/network.ts';
import { readRun, save } from '../recipes.ts';

const FILES = {
  calibrations: 'src/solver/adviser/network/calibrations.json',
  measured: 'src/words/measured-chances.json',
};
/** A fifth of the scale is shown if its chances came this near to the share won, in so many games. */
const NEAR = { error: 0.06, games: 100 };
/** How hard the fit is held to no calibration, in games, so that a few wins or losses cannot carry it far. */
const CAUTION = 1;

interface Forecast {
  score: number;
  won: number;
  deal: number;
}

/** Logistic regression, by gradient descent. */
function fit(forecasts: readonly Forecast[], games: number): Calibration {
  // A game's forecasts share one result, so it is games that count as evidence.
  const weight = games / forecasts.length;
  let [slope, offset] = UNCALIBRATED;
  for (let round = 0; round < 1500; round++) {
    let slopeError = CAUTION * (UNCALIBRATED[0] - slope);
    let offsetError = CAUTION * (UNCALIBRATED[1] - offset);
    for (const { score, won } of forecasts) {
      const error = weight * (won - worthOf(slope * score + offset));
      slopeError += error * score;
      offsetError += error;
    }
    slope += slopeError / games;
    offset += offsetError / games;
  }
  return [slope, offset];
}

function measuredFifths(forecasts: readonly Forecast[], [slope, offset]: readonly number[]): number[] {
  const chanceIn = ({ score }: Forecast): number => worthOf(slope * score + offset);
  return [0, 1, 2, 3, 4].filter((fifth) => {
    const given = forecasts.filter((forecast) => Math.floor(5 * chanceIn(forecast)) === fifth);
    if (given.length === 0) return false;
    const error = given.reduce((sum, forecast) => sum + chanceIn(forecast) - forecast.won, 0) / given.length;
    const games = new Set(given.map(({ deal }) => deal)).size;
    console.log(
      `${20 * fifth} to ${20 * fifth + 20}%: ${(100 * error).toFixed(1)} points too high, in ${games} games`,
    );
    return games >= NEAR.games && Math.abs(error) <= NEAR.error;
  });
}

// The usual deals are apart from those of the benchmark and of training.
const { rules, settings, command } = readRun('tune:calibration', { games: 600, first: 5001 });
const { games, first } = settings;
const adviser = new Adviser({ model: () => ({ ...modelFor(rules), calibration: UNCALIBRATED }) });
const forecasts: Forecast[] = [];
let wins = 0;
for (let deal = first; deal < first + games; deal++) {
  const game = new Game(rules.id, deal);
  const scores: number[] = [];
  autoplay(game, (seen) => {
    const advice = adviser.advise(seen);
    if (advice.chance > 0 && advice.chance < 1) scores.push(scoreOf(advice.chance));
    return advice;
  });
  const won = game.status === 'won' ? 1 : 0;
  wins += won;
  forecasts.push(...scores.map((score) => ({ score, won, deal })));
}
const calibration = fit(forecasts, games).map((value) => Number(value.toFixed(2)));
await save(FILES.calibrations, rules, { recipe: [command], values: calibration });
await save(FILES.measured, rules, { recipe: [command], values: measuredFifths(forecasts, calibration) });
console.log(`${rules.id}: ${wins} of ${games} won; slope and offset ${calibration.join(', ')}`);
