import { DAILY_RULES, isCandidate } from '../../daily/candidates.ts';
import { type Day, FIRST_DAY } from '../../daily/dates.ts';
import { Game } from '../../engine/game.ts';
import type { RulesId } from '../../engine/rules.ts';
import { isAttempt } from '../../storage/stored-game.ts';
import { withTimeout } from '../../storage/timeout.ts';
import { OpeningError } from '../../words/opening-error.ts';
import type { Today } from '../device/today.ts';
import { LiveGame } from '../game/live-game.ts';
import type { Link } from '../links/links.ts';
import type { Attempts } from '../saving/attempts.ts';
import type { Preferences } from '../saving/preferences.ts';
import type { SavedGames } from '../saving/saved-games.ts';
import { unlessStorage } from '../saving/store.ts';
import { loadDailyDeals } from './daily-deals.ts';
import FIRST_DEAL from './first-deal.json' with { type: 'json' };
import { type GradedDeals, randomDeal } from './graded-deals.ts';

/** After this long without the lists of graded deals, any deal is better than an empty table. */
const LISTS_WAIT_MS = 4000;

interface Needs {
  readonly attempts: Attempts;
  readonly games: SavedGames;
  readonly preferences: Preferences;
  readonly gradedDeals: GradedDeals;
  readonly today: Pick<Today, 'date'>;
}

/** Finds or deals the game that the player asks for. It leaves the table alone. */
export class Dealer {
  constructor(private readonly needs: Needs) {}

  /** A deal of the chosen grade, or of the nearest that is to hand. Its origin says which it really is. */
  fresh(rules: RulesId, grade = this.needs.preferences.settings.grade): LiveGame {
    const graded = grade === 'any' ? undefined : this.needs.gradedDeals.take(rules, grade);
    return LiveGame.begin(new Game(rules, graded?.deal ?? randomDeal()), graded?.grade ?? 'random');
  }

  guided(): LiveGame {
    return LiveGame.begin(new Game('medium', FIRST_DEAL), 'lesson');
  }

  /** The same deal from the start. Only a daily's first attempt counts. */
  again({ game, details }: LiveGame): LiveGame {
    const origin = isAttempt(details) ? 'practice' : details.origin;
    return LiveGame.begin(new Game(game.rules.id, game.deal), origin, details.date);
  }

  /** The unfinished game that a link names, else a new one. Throws an error that says why, if there can be neither. */
  async find(link: Extract<Link, { kind: 'deal' | 'daily' }>): Promise<LiveGame> {
    const { attempts, games, gradedDeals, today } = this.needs;
    if (link.kind === 'daily') return this.#daily(link.date ?? today.date);
    const { rules, deal } = link;
    if (deal === undefined) {
      await withTimeout(LISTS_WAIT_MS, gradedDeals.load()).catch(() => undefined);
      return this.fresh(rules);
    }
    const day = rules === DAILY_RULES ? await this.#dateOf(deal) : undefined;
    if (day && !attempts.isOver(day)) return this.#daily(day);
    // With storage down the deal can still be played; a game already begun on it is left as it is.
    const unfinished = await games.unfinished(`${rules} ${deal}`).catch(unlessStorage);
    return unfinished?.at(0) ?? LiveGame.begin(new Game(rules, deal), day ? 'practice' : 'chosen', day);
  }

  /** Which of today and the days attempted has a deal. */
  async #dateOf(deal: number): Promise<Day | undefined> {
    const { attempts, today } = this.needs;
    const dates = [today.date, ...attempts.all.map(({ date }) => date)];
    if (dates.some((date) => !attempts.dealOn(date) && isCandidate(date, deal))) await loadDailyDeals();
    return dates.find((date) => attempts.dealOn(date) === deal);
  }

  /** A date's attempt, finished or not, or the start of one. */
  async #daily(date: Day): Promise<LiveGame> {
    const { attempts, games, today } = this.needs;
    const attempt = attempts.on(date);
    if (!attempt && today.date < FIRST_DAY) throw new OpeningError('bad-clock', today.date);
    if (!attempt && date > today.date) throw new OpeningError('not-begun');
    if (date < FIRST_DAY) throw new OpeningError('before-first');
    const origin = attempt ? 'practice' : date === today.date ? 'daily' : 'catch-up';
    const begun = attempt && (await games.load(attempt.id));
    if (begun) return begun;
    const deal = attempts.dealOn(date) ?? (await loadDailyDeals())(date);
    return LiveGame.begin(new Game(DAILY_RULES, deal), origin, date);
  }
}
