import { addDays, type Day, FIRST_DAY, localDay } from '../daily/dates.ts';
import { DAILY_RULES, dailyDeal } from '../daily/deals.ts';
import type { Action } from '../engine/actions.ts';
import { Game } from '../engine/game.ts';
import { RecordError } from '../engine/notation.ts';
import type { PlayerRulesId, RulesId } from '../engine/rules.ts';
import { isAttempt, type LiveGame, type Origin, randomId } from '../storage/stored-game.ts';
import type { Archive } from './archive.ts';
import { DealSupply, randomDeal } from './deal-supply.ts';
import type { Link } from './links.ts';

function newGame(game: Game, origin: Origin, date?: Day): LiveGame {
  const now = Date.now();
  return {
    game,
    details: {
      id: randomId(),
      revision: 0,
      origin,
      ...(date && { date }),
      startedAt: now,
      playedAt: now,
      timePlayed: 0,
      assisted: false,
    },
  };
}

/** Finds or deals the game that the player asks for. It leaves the table alone. */
export class Dealer {
  readonly supply: DealSupply;
  private readonly archive: Archive;

  constructor(archive: Archive) {
    this.archive = archive;
    this.supply = new DealSupply(archive);
  }

  fresh(rules: PlayerRulesId): LiveGame {
    const { winnableOnly } = this.archive.settings;
    return newGame(
      new Game(rules, winnableOnly ? this.supply.take(rules) : randomDeal()),
      winnableOnly ? 'winnable' : 'random',
    );
  }

  /** The same deal from the start. Only a daily's first attempt counts. */
  again({ game, details }: LiveGame): LiveGame {
    return newGame(
      new Game(game.rules.id, game.deal),
      isAttempt(details) ? 'practice' : details.origin,
      details.date,
    );
  }

  practice(rules: RulesId, deal: number, actions: readonly Action[], date?: Day): LiveGame {
    return newGame(Game.replay({ rules, deal, actions }), 'practice', date);
  }

  /** The date whose daily deal this is, while the player's attempt at it is not over. */
  guardedDay(deal: number): Day | undefined {
    const { attempts } = this.archive;
    const today = localDay(Date.now());
    const begun = [...attempts.values()].filter(({ status }) => status === 'playing').map(({ date }) => date);
    // Tomorrow's deal is already out in the east.
    return [today, addDays(today, 1), ...begun].find(
      (day) => dailyDeal(day) === deal && (attempts.get(day)?.status ?? 'playing') === 'playing',
    );
  }

  /** Whether the coach is off for a game, and its deal number kept back. */
  isGuarded({ game, details }: LiveGame): boolean {
    return (isAttempt(details) && game.status === 'playing') || this.guardedDay(game.deal) !== undefined;
  }

  /** The unfinished game that a link names, else a new one. */
  async find(link: Exclude<Link, { kind: 'watch' }>): Promise<LiveGame> {
    const today = localDay(Date.now());
    if (link.kind === 'daily') return this.daily(link.date ?? today, today);
    const { rules, deal } = link;
    if (deal === undefined) return this.fresh(rules);
    const day = rules === DAILY_RULES ? this.guardedDay(deal) : undefined;
    if (day && day <= today) return this.daily(day, today);
    const unfinished = (await this.archive.unfinished()).find(
      ({ game }) => game.rules.id === rules && game.deal === deal,
    );
    const isReplay =
      rules === DAILY_RULES && [...this.archive.attempts.keys()].find((date) => dailyDeal(date) === deal);
    return (
      unfinished ??
      (isReplay
        ? newGame(new Game(rules, deal), 'practice', isReplay)
        : newGame(new Game(rules, deal), 'chosen'))
    );
  }

  /** A date's attempt, finished or not, or the start of one. */
  private async daily(date: Day, today: Day): Promise<LiveGame> {
    const attempt = this.archive.attempts.get(date);
    if (date > today && !attempt) throw new RecordError('That day has not begun here yet');
    if (date < FIRST_DAY) throw new RecordError('The daily deal began on 1 January 2026');
    const origin = attempt ? 'practice' : date === today ? 'daily' : 'catch-up';
    const begun = attempt && (await this.archive.load(attempt.id));
    return begun ?? newGame(new Game(DAILY_RULES, dailyDeal(date)), origin, date);
  }
}
