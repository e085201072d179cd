// Trains the adviser's network for a rule set on games that it plays itself, and rewrites networks.json.
// It goes on from the rule set's stored network, unless START is another rule set or the width of a new network.
// usage: npx tsx scripts/adviser/train.ts RULES GAMES NODES RATE [START]
import { readFileSync, writeFileSync } from 'node:fs';
import { type Card, rankAbove, RANKS, SUITS } from '../../src/engine/cards.ts';
import { Game } from '../../src/engine/game.ts';
import { parseRules } from '../../src/engine/notation.ts';
import { PLAYER_RULES } from '../../src/engine/rules.ts';
import { seenIn } from '../../src/engine/seen.ts';
import { type Ending, Explorer, QUICK_MARGIN } from '../../src/solver/adviser/explorer.ts';
import { Features } from '../../src/solver/adviser/features.ts';
import type { Network } from '../../src/solver/adviser/network.ts';
import { seededRandom, shuffled } from '../../src/solver/adviser/random.ts';
import { pack as packed, type StoredNetworks, unpack } from '../../src/solver/adviser/stored-networks.ts';
import { PACK, Table, TALON_SIZE } from '../../src/solver/adviser/table.ts';
import { Learner, type Lesson, lessonOf, newNetwork } from './learner.ts';

const FILE = 'src/solver/adviser/networks.json';
/** Far from the deals that the benchmark uses. Each only lends its face-up cards: the rest are drawn at random. */
const FIRST_DEAL = 10_000_000;
/** How much of a target comes from later in the game, and not from the search that follows it. */
const LAMBDA = { endless: 0.4, limited: 0.8 };
const RIVALS = 4;

const id = parseRules(process.argv[2]);
const [games, nodes, firstRate] = process.argv.slice(3).map(Number);
const start = process.argv[6] ?? id;
function read(): Record<string, Network> {
  const stored = JSON.parse(readFileSync(FILE, 'utf8')) as StoredNetworks;
  return Object.fromEntries(Object.keys(stored).map((name) => [name, unpack(stored, name)]));
}
const random = seededRandom(games + nodes);
const network = Number(start) ? newNetwork(Number(start), random) : read()[start];

/** Where passes are few, a whole deal is too seldom won to learn from, so some games start with ranks already home. */
function dealt(): Table {
  const { rules, position } = seenIn(new Game(id, FIRST_DEAL + random(1e9)));
  if (rules.passes === Infinity || random(3) === 0) return new Table(rules, position);
  const height = 1 + random(7);
  const suits = SUITS.map((suit) =>
    RANKS.map((_, steps): Card => `${rankAbove(position.base, steps)}${suit}`),
  );
  const [top, ...out] = shuffled(
    suits.flatMap((cards) => cards.slice(height)),
    random,
  );
  // The stock holds at most 34.
  const hidden = Math.max(out.length - 4 - 34, random(14 - height));
  return new Table(rules, {
    ...position,
    foundations: suits.map((cards) => cards.slice(0, height)),
    tableau: out.slice(0, 4).map((card) => [card]),
    reserve: [...Array<null>(hidden).fill(null), top],
    stock: Array<null>(out.length - 4 - hidden).fill(null),
  });
}

// Cards are numbered from the base rank, so one table serves every deal.
const table = dealt();
const explorer = new Explorer(table, network, nodes);
const features = new Features(table);

/** Shows the table the first of a pack's unseen cards, and searches on from there. */
function searchOn(words: Int32Array, pack: readonly number[], endings: number): Ending[] {
  table.load(words);
  table.show(table.unseenCards(pack), 0);
  return explorer.explore({ nodes, endings, margin: QUICK_MARGIN });
}

function tableAt(node: number): Int32Array {
  explorer.visit(node);
  return table.words.slice();
}

function searchedLesson(words: Int32Array, pack: readonly number[]): Lesson {
  table.load(words);
  const lesson = lessonOf(features);
  lesson.target = searchOn(words, pack, 1)[0].worth;
  return lesson;
}

/** Plays a game to its end, and gives its lessons in sets. */
function play(): { sets: Lesson[][]; isWon: boolean } {
  table.load(dealt().words);
  if (table.puzzle.endless) table.show(shuffled(table.unseenCards(), random), 0, table.bytes[TALON_SIZE]);
  const strays: Lesson[][] = [];
  const stages: { worth: number; sets: Lesson[][] }[] = [];
  for (let chosen: Int32Array = table.words.slice(), rivals: Int32Array[] = []; ;) {
    const pack = shuffled(PACK, random);
    const rivalLessons = rivals.map((words) => searchedLesson(words, pack));
    table.load(chosen);
    const lesson = lessonOf(features);
    const endings = searchOn(chosen, pack, 2 * RIVALS);
    const { worth, kind, node } = endings[0];
    lesson.target = worth;
    explorer.visit(random(2) ? 0 : explorer.parentOf(node));
    stages.push({ worth, sets: [[lesson, ...rivalLessons], [lessonOf(features, worth)]] });
    if (kind === 'final') break;
    chosen = tableAt(node);
    rivals = shuffled(endings.slice(1), random)
      .slice(0, RIVALS - 1)
      .map((ending) => tableAt(ending.node));
    // A table off the best lines is searched too, or the network would never learn what is wrong with it.
    if (random(2)) strays.push([searchedLesson(tableAt(random(explorer.nodeCount)), shuffled(PACK, random))]);
  }
  let later = stages[stages.length - 1].worth;
  const isWon = later === 1;
  for (const { worth, sets } of stages.toReversed()) {
    const surprise = LAMBDA[table.puzzle.endless ? 'endless' : 'limited'] * (later - worth);
    for (const lesson of sets.flat()) lesson.target += surprise;
    later = worth + surprise;
  }
  return { sets: [...stages.flatMap(({ sets }) => sets), ...strays], isWon };
}

const learner = new Learner(network, random);
const gamesPerReport = Math.ceil(games / 5);
let wins = 0;
for (let game = 1; game <= games; game++) {
  const { sets, isWon } = play();
  if (isWon) wins++;
  for (const set of sets) learner.learn(set, firstRate * (1.03 - game / games));
  if (game % gamesPerReport > 0) continue;
  console.log(`${id}: ${game} games, ${((100 * wins) / gamesPerReport).toFixed(1)}% of the latest won`);
  wins = 0;
}
learner.forgetUnused();
// A new network of another shape stands in for all the others, until each is trained on from it.
const others = Number(start) ? Object.fromEntries(PLAYER_RULES.map((name) => [name, network])) : read();
writeFileSync(FILE, `${JSON.stringify(packed({ ...others, [id]: network }), null, 2)}\n`);
