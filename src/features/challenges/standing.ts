// What the player has to do with a challenge's deal: whether it is a daily, and whether they have played it.
import { DAILY_RULES } from '../../daily/candidates.ts';
import type { Day } from '../../daily/dates.ts';
import { dateOfDeal, isAtFormerDeal } from '../../daily/deals.ts';
import type { Game } from '../../engine/game.ts';
import type { LiveGame } from '../../play/game/live-game.ts';
import type { Needs } from '../../play/play.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import { findFinished, revive } from '../../storage/games.ts';
import { type GameWithDetails, goesOnFrom, isCounted, type StoredGame } from '../../storage/stored-game.ts';
import { ownOf } from './own-game.ts';
import type { Own, Received } from './repository.ts';

export type StandingNeeds = Needs<'attempts' | 'games' | 'store' | 'today'>;

export interface Standing {
  /** The date whose daily deal it is. */
  readonly date?: Day;
  /** The game that counts for it: the first that was finished since it came. On a daily, that is the attempt. */
  readonly mine?: Own;
  /** Failing that, one from before it came. */
  readonly earlier?: Own;
  readonly begun?: LiveGame;
}

const startOf = ({ rules, deal }: Game): string => `${rules.id} ${deal}`;

/** The player's finished games of the same deal, the latest last. */
export async function finishedOn(theirs: Game, { store }: StandingNeeds): Promise<GameWithDetails[]> {
  const finished = ((await store.read(findFinished).catch(unlessStorage)) ?? []) as StoredGame[];
  return finished
    .filter((stored) => goesOnFrom(String(stored.record), startOf(theirs)))
    .map(revive)
    .filter((loaded) => 'game' in loaded)
    .sort((a, b) => a.details.playedAt - b.details.playedAt);
}

export function dateOf({ rules, deal }: Game, { attempts, today }: StandingNeeds): Day | undefined {
  const date = rules.id === DAILY_RULES ? dateOfDeal(deal, today.date) : undefined;
  const attempt = date && attempts.on(date);
  // An attempt at an older app's deal is no answer to this one.
  return attempt && isAtFormerDeal(attempt) ? undefined : date;
}

/** Throws an error that says why, if a daily's attempt cannot be read. */
export async function standingWith(
  theirs: Game,
  { receivedAt = Infinity, replayId }: Partial<Received>,
  needs: StandingNeeds,
): Promise<Standing> {
  const { attempts, games } = needs;
  const date = dateOf(theirs, needs);
  const attempt = date && attempts.on(date);
  if (date && !attempt) return { date };
  const attempted = attempt ? await games.loadOrFail(attempt.id) : undefined;
  if (date && !attempts.isOver(date)) return { date, begun: attempted };
  const played = attempted
    ? [attempted]
    : (await finishedOn(theirs, needs)).filter(({ details }) => isCounted(details));
  const unfinished = await games.unfinished(startOf(theirs)).catch(unlessStorage);
  const [since, last] = [played.find(({ details }) => details.playedAt >= receivedAt), played.at(-1)];
  return {
    date,
    mine: since && ownOf(since),
    earlier: last && ownOf(last),
    begun: unfinished?.find(({ details }) => (date ? details.id === replayId : isCounted(details))),
  };
}
