import { PACK } from '../board/cards.ts';
import { shuffled, type Random } from '../random.ts';
import { withRoom } from '../search/search.ts';
import { type Ending, type Explorer, QUICK_MARGIN } from './explorer.ts';

/** How many cards are tried for an unseen place, unless the reserve can hide more: a sure win needs each of those. */
const USUAL_OUTCOMES = 12;
/** The boards scored for one prospect, shared among its outcomes. */
export const NODES_PER_PROSPECT = 700;
const CHOICES_PER_OUTCOME = 2;
/** How much of a prospect's worth stays with the network's first opinion, which errs in other ways than the search. */
const TRUST = 0.2;

/** The end of a line, and what is known of how the game goes on from there. */
export interface Prospect {
  readonly ending: Ending;
  /** Where its board is kept. */
  readonly index: number;
  worth: number;
  visits: number;
  /** Whether there is no more to learn of it. */
  isSettled: boolean;
  /** For each card that may show, the best prospects from there, the best first. */
  outcomes?: Prospect[][];
}

const byWorth = (a: Prospect, b: Prospect): number => b.worth - a.worth;

/** Looks beyond unseen cards: a prospect is worth the mean, over the cards that may show, of the best way on. */
export class Lookahead {
  private readonly explorer: Explorer;
  /** One order of the pack for every prospect, so that they are compared on the same samples. */
  private readonly pack: number[];
  /** The boards of all its prospects, as an array for each took a tenth of a plan's time. */
  private pool: Int32Array = new Int32Array(0);
  private prospects = 0;

  constructor(explorer: Explorer, random: Random) {
    this.explorer = explorer;
    this.pack = shuffled(PACK, random);
  }

  /** The prospect at an ending of the explorer's last search. */
  prospectAt(ending: Ending): Prospect {
    this.explorer.visit(ending.node);
    return this.prospectHere(ending);
  }

  /** The prospect of the board as it stands. */
  prospectHere(ending: Ending): Prospect {
    const { board } = this.explorer;
    const index = this.prospects++;
    this.pool = withRoom(this.pool, this.prospects * board.stride);
    board.store(this.pool, index);
    return { ending, index, worth: ending.worth, visits: 0, isSettled: ending.kind === 'final' };
  }

  /** Finds the best prospect, by rounds that each share out the same work and drop the worse half. */
  *choose(prospects: readonly Prospect[], work: number): Generator<void, Prospect> {
    const { explorer } = this;
    const stop = explorer.work + work;
    const rivals = [...prospects];
    for (let rounds = Math.ceil(Math.log2(rivals.length)); ; rounds--) {
      const share = rounds > 0 ? (stop - explorer.work) / rounds / rivals.length : 0;
      for (const rival of rivals) yield* this.study(rival, share);
      rivals.sort(byWorth).length = Math.ceil(rivals.length / 2);
      if (rivals.length === 1) return rivals[0];
    }
  }

  /** However little the work, it looks one card ahead. */
  *study(prospect: Prospect, work: number): Generator<void> {
    const stop = this.explorer.work + work;
    while (!prospect.isSettled && (!prospect.outcomes || this.explorer.work < stop)) {
      this.deepen(prospect);
      yield;
    }
  }

  private deepen(prospect: Prospect): void {
    prospect.visits++;
    if (prospect.outcomes) {
      const choices = leastKnown(prospect.outcomes);
      this.deepen(choices[0]);
      choices.sort(byWorth);
    }
    const outcomes = (prospect.outcomes ??= this.outcomesOf(prospect));
    const mean = outcomes.reduce((sum, [best]) => sum + best.worth, 0) / outcomes.length;
    const trust = TRUST / prospect.visits;
    prospect.isSettled = outcomes.every(([best]) => best.isSettled);
    prospect.worth = prospect.isSettled ? mean : trust * prospect.ending.worth + (1 - trust) * mean;
  }

  private outcomesOf(prospect: Prospect): Prospect[][] {
    const { explorer } = this;
    const { board } = explorer;
    board.load(this.pool, prospect.index);
    const unseen = board.unseenCards(this.pack);
    const most = Math.max(USUAL_OUTCOMES, board.rules.layout.reserve - 1);
    const count = board.isWaiting ? Math.min(most, unseen.length) : 1;
    return Array.from({ length: count }, (_, first) => {
      board.load(this.pool, prospect.index);
      board.show(unseen, first);
      const endings = explorer.explore({
        nodes: NODES_PER_PROSPECT / count,
        endings: CHOICES_PER_OUTCOME,
        margin: QUICK_MARGIN,
      });
      return endings.map((ending) => this.prospectAt(ending));
    });
  }
}

/** The outcome whose best prospect is most in doubt. */
function leastKnown(outcomes: readonly Prospect[][]): Prospect[] {
  const doubt = ([{ worth, visits, isSettled }]: Prospect[]): number =>
    isSettled ? -1 : Math.sqrt(worth * (1 - worth)) / (1 + visits);
  return outcomes.reduce((most, choices) => (doubt(choices) > doubt(most) ? choices : most));
}
