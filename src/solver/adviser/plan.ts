import type { Outlook } from '../../engine/advice.ts';
import type { Rules } from '../../engine/rules.ts';
import { laidOpen, type SeenPosition } from '../../engine/seen.ts';
import { seededRandom } from '../random.ts';
import { Explorer } from './explorer.ts';
import { suitsHindsight, winsInHindsight } from './hindsight.ts';
import { lastResort } from './last-resort.ts';
import { Lookahead, NODES_PER_PROSPECT, type Prospect } from './lookahead.ts';
import { type Network, worthOf } from './network/network.ts';
import { SeenBoard } from './seen-board.ts';

/** A line of steps as far as the next unseen card. With no steps, nothing more can be gained. */
export interface Plan {
  readonly steps: readonly number[];
  readonly worth: number;
  readonly outlook: Outlook;
}

/** The work of one plan, in boards scored. */
export const USUAL_WORK = 14_000;
const RIVALS = 8;
/** The share of the work that goes on finding the rival lines. */
const FINDING_SHARE = 1 / 8;
/** While the stock is unseen every turn needs a new plan, and the far future is a blur, so each gets this share. */
const UNSEEN_STOCK_SHARE = 1 / 4;
/** A plan of the usual work tries its rivals on 200 deals, where it does so at all. */
const WORK_OF_A_SAMPLE = 70;
/** Wide, as a line that the network likes less may prove the best beyond the next card. */
const MARGIN = 1.5;
/** Below this worth there is too little to lose to speak of a gamble. */
const LEAST_STAKE = 0.05;

function outlookOf({ worth, ending, outcomes = [] }: Prospect, hasUnseenStock: boolean): Outlook {
  if (hasUnseenStock || ending.kind !== 'waiting') return 'open';
  const harmful = outcomes.filter(([best]) => best.worth < worth / 2).length;
  return worth > LEAST_STAKE && 4 * harmful >= outcomes.length ? 'gamble' : 'open';
}

/** The best few lines to an unseen card. Finding them is quick; it is choosing that takes the work. */
export interface Rivals {
  readonly lines: readonly (readonly number[])[];
  choose(): Generator<void, Plan>;
}

export function only(plan: Plan): Rivals {
  return {
    lines: [plan.steps],
    *choose(): Generator<void, Plan> {
      yield;
      return plan;
    },
  };
}

export function* findRivals(
  rules: Rules,
  position: SeenPosition,
  network: Network,
  fullWork: number,
): Generator<void, Rivals> {
  const board = new SeenBoard(rules, position);
  const start = board.snapshot();
  const { hasUnseenStock } = board;
  const work = hasUnseenStock ? fullWork * UNSEEN_STOCK_SHARE : fullWork;
  const explorer = new Explorer(board, network, Math.max(NODES_PER_PROSPECT, work));
  const lookahead = new Lookahead(explorer, seededRandom(board.key));
  const limits = { endings: hasUnseenStock ? RIVALS / 2 : RIVALS, margin: MARGIN };
  let endings = explorer.explore({ ...limits, nodes: work * FINDING_SHARE });
  if (endings[0].kind === 'unfinished') {
    yield;
    board.load(start);
    endings = explorer.explore({ ...limits, nodes: work });
  }
  const lines = endings.map(({ node }) => explorer.lineTo(node));
  if (endings[0].kind === 'final') {
    // The explorer leaves some shifts out, so a game is given up only after a search that leaves out none.
    yield;
    board.load(start);
    const way = laidOpen(position) ? undefined : lastResort(board, position, () => board.isWaiting);
    if (way?.steps) return only({ steps: way.steps, worth: worthOf(explorer.score()), outlook: 'open' });
    board.load(start);
    const { cardsHome } = board;
    const gain =
      lines[0].length > 0 ? lines[0] : lastResort(board, position, () => board.cardsHome > cardsHome).steps;
    return only({
      steps: gain ?? [],
      worth: endings[0].worth,
      outlook: way?.isImpossible ? 'lost' : 'unknown',
    });
  }
  const prospects = endings.map((ending) => lookahead.prospectAt(ending));
  return {
    lines,
    *choose(): Generator<void, Plan> {
      let likeliest = prospects;
      if (lines.length > 1 && suitsHindsight(rules)) {
        const wins = yield* winsInHindsight(rules, position, lines, fullWork / WORK_OF_A_SAMPLE);
        likeliest = prospects.filter((_, index) => wins[index] === Math.max(...wins));
      }
      const best = yield* lookahead.choose(likeliest, work - explorer.work);
      const outlook = outlookOf(best, hasUnseenStock);
      return { steps: lines[prospects.indexOf(best)], worth: best.worth, outlook };
    },
  };
}
