// Trains the adviser's network for a rule set on games that it plays itself.
// usage: npm run tune:network -- RULES [--from RULES|fresh] [--games N] [--nodes N] [--rate N] [--seed N]
//   [--sets 2], which adds the features of counted passes to a network that has only the basic set
//   [--bound N], in log-odds, which keeps the scores of hopeless boards from running away
import { type Card, rankAbove, RANKS, SUITS } from '../../src/engine/cards.ts';
import { Game } from '../../src/engine/game.ts';
import { faceUpInReserve } from '../../src/engine/rules.ts';
import { type SeenPosition, seenIn } from '../../src/engine/seen.ts';
import { type Ending, Explorer, QUICK_MARGIN } from '../../src/solver/adviser/explorer.ts';
import { Features } from '../../src/solver/adviser/network/features.ts';
import { Network } from '../../src/solver/adviser/network/network.ts';
import { SeenBoard } from '../../src/solver/adviser/seen-board.ts';
import { PACK } from '../../src/solver/board/cards.ts';
import { seededRandom, shuffled } from '../../src/solver/random.ts';
import { FIRST_LEARNING_DEAL, readRun } from '../recipes.ts';
import { Learner, type Lesson, lessonOf, newNetwork, withAllFeatures } from './learner.ts';
import { readNetworks, saveNetwork } from './network-file.ts';

/** How much of a target comes from later in the game, and not from the search that follows it. */
const LAMBDA = { endless: 0.4, limited: 0.8 };
const RIVALS = 4;
/** Sound weights stay near 1. Where wins are rare, too high a rate lets them grow without end. */
const LARGEST_WEIGHT = 4;

const { rules, from, settings, command } = readRun('tune:network', {
  games: 25_000,
  nodes: 120,
  rate: 0.0015,
  seed: 1,
  sets: 1,
  bound: Infinity,
});
const { games, nodes, rate } = settings;
const random = seededRandom(settings.seed);
const start =
  from === 'fresh' ? { recipe: [], grains: newNetwork(random).toStored() } : readNetworks().get(from);
if (!start) throw new Error(`There is no network for ${from}: give --from another rule set, or fresh`);
const stored = Network.fromStored(start.grains);
const network = settings.sets > 1 ? withAllFeatures(stored) : stored;

/**
 * A deal only lends its face-up cards: the rest are drawn at random. Where passes are few, a whole deal is too seldom
 * won to learn from, so some games start with ranks already home.
 */
function dealt(): SeenPosition {
  const { position } = seenIn(new Game(rules.id, FIRST_LEARNING_DEAL + random(1e9)));
  if (rules.passes === Infinity || random(3) === 0) return position;
  const { piles, reserve } = rules.layout;
  const height = 1 + random(7);
  const suits = SUITS.map((suit) =>
    RANKS.map((_, steps): Card => `${rankAbove(position.base, steps)}${suit}`),
  );
  const [top, ...out] = shuffled(
    suits.flatMap((cards) => cards.slice(height)),
    random,
  );
  const mostStock = 51 - piles - reserve;
  const hidden = Math.max(out.length - piles - mostStock, random(reserve + 1 - height));
  return {
    ...position,
    foundations: suits.map((cards) => cards.slice(0, height)),
    tableau: out.slice(0, piles).map((card) => [card]),
    reserve: [...Array<null>(hidden).fill(null), faceUpInReserve(rules, hidden + 1) > 0 ? top : null],
    stock: Array<null>(out.length - piles - hidden).fill(null),
  };
}

/** Plays a game to its end, and gives its lessons in sets. */
function play(board: SeenBoard): { sets: Lesson[][]; isWon: boolean } {
  const explorer = new Explorer(board, network, nodes);
  const features = new Features(board, network.features);

  /** Shows a position the first of a pack's unseen cards, and searches on from there. */
  function searchOn(snapshot: Int32Array, pack: readonly number[], endings: number): Ending[] {
    board.load(snapshot);
    board.show(board.unseenCards(pack), 0);
    return explorer.explore({ nodes, endings, margin: QUICK_MARGIN });
  }

  function snapshotAt(node: number): Int32Array {
    explorer.visit(node);
    return board.snapshot();
  }

  function searchedLesson(snapshot: Int32Array, pack: readonly number[]): Lesson {
    board.load(snapshot);
    const lesson = lessonOf(features);
    lesson.target = searchOn(snapshot, pack, 1)[0].worth;
    return lesson;
  }

  if (board.isEndless) board.show(shuffled(board.unseenCards(), random), 0, board.talonSize);
  const strays: Lesson[][] = [];
  const stages: { worth: number; sets: Lesson[][] }[] = [];
  for (let chosen = board.snapshot(), rivals: Int32Array[] = []; ;) {
    const pack = shuffled(PACK, random);
    const rivalLessons = rivals.map((snapshot) => searchedLesson(snapshot, pack));
    board.load(chosen);
    const lesson = lessonOf(features);
    const endings = searchOn(chosen, pack, 2 * RIVALS);
    const { worth, kind, node } = endings[0];
    lesson.target = worth;
    explorer.visit(random(2) ? 0 : explorer.parentOf(node));
    stages.push({ worth, sets: [[lesson, ...rivalLessons], [lessonOf(features, worth)]] });
    if (kind === 'final') break;
    chosen = snapshotAt(node);
    rivals = shuffled(endings.slice(1), random)
      .slice(0, RIVALS - 1)
      .map((ending) => snapshotAt(ending.node));
    // A board off the best lines is searched too, or the network would never learn what is wrong with it.
    if (random(2))
      strays.push([searchedLesson(snapshotAt(random(explorer.nodeCount)), shuffled(PACK, random))]);
  }
  let later = stages[stages.length - 1].worth;
  const isWon = later === 1;
  for (const { worth, sets } of stages.toReversed()) {
    const surprise = LAMBDA[board.isEndless ? 'endless' : 'limited'] * (later - worth);
    for (const lesson of sets.flat()) lesson.target += surprise;
    later = worth + surprise;
  }
  return { sets: [...stages.flatMap(({ sets }) => sets), ...strays], isWon };
}

const learner = new Learner(network, random, settings.bound);
const gamesPerReport = Math.ceil(games / 5);
let wins = 0;
for (let game = 1; game <= games; game++) {
  const { sets, isWon } = play(new SeenBoard(rules, dealt()));
  if (isWon) wins++;
  for (const set of sets) learner.learn(set, rate * (1.03 - game / games));
  if (game % gamesPerReport > 0) continue;
  if (!network.weights.every((weight) => Math.abs(weight) < LARGEST_WEIGHT))
    throw new Error('The weights have run away, so nothing is saved. Try a lower --rate.');
  console.log(`${rules.id}: ${game} games, ${((100 * wins) / gamesPerReport).toFixed(1)}% of the latest won`);
  wins = 0;
}
learner.forgetUnused();
saveNetwork(rules.id, { recipe: [...start.recipe, command], grains: network.toStored() });
