import { Game } from '../../engine/game.ts';
import { t } from '../../words/language.ts';
import { OpeningError } from '../../words/opening-error.ts';
import { sentences } from '../../words/prose.ts';
import { faultText } from '../../words/records.ts';
import type { GameController } from '../game/game-controller.ts';
import type { LiveGame } from '../game/live-game.ts';
import { type Link, parseLink } from '../links/links.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { Notices } from '../navigation/notices.ts';
import type { Attempts } from '../saving/attempts.ts';
import type { SavedGames } from '../saving/saved-games.ts';
import { loadDailyDeals } from './daily-deals.ts';
import type { Dealer } from './dealer.ts';

export type Address = Pick<URL, 'search' | 'hash'>;

interface Needs {
  readonly attempts: Attempts;
  readonly dealer: Dealer;
  readonly games: SavedGames;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly table: GameController;
}

/** Changes the game on the table at the player's word, and sees to the one that was there. */
export class Session {
  constructor(private readonly needs: Needs) {}

  /** Puts a game on the table, and leaves any screen open. The one there is set aside, or dropped if it is blank. */
  replace(next: LiveGame): void {
    const { table, games, notices } = this.needs;
    if (next.details.id === table.live.details.id) return;
    if (table.live.isBlank) games.drop(table.live);
    else if (table.live.isUnderWay) table.save();
    notices.clear();
    table.open(next);
    games.save(next);
  }

  /** Puts a game on the table, and shows it. */
  switchTo(next: LiveGame): void {
    this.replace(next);
    this.needs.navigation.set(next.game.status === 'playing' ? [] : [{ name: 'result' }]);
  }

  /** Opens what an address names, or says why not. Gives false if it names nothing. */
  async openAddress(address: Address): Promise<boolean> {
    try {
      const link = parseLink(address);
      if (!link) return false;
      await this.follow(link);
    } catch (error) {
      this.needs.notices.show({ text: sentences(t`That link cannot be opened.`, faultText(error)) });
    }
    return true;
  }

  followOrExplain(link: Link): void {
    this.follow(link).catch((error: unknown) => this.needs.notices.show({ text: faultText(error) }));
  }

  /** Opens what a link names. Throws an error that says why, and leaves the present game alone, if it cannot. */
  async follow(link: Link): Promise<void> {
    const { table, dealer, attempts, navigation } = this.needs;
    if ('text' in link) return navigation.set([{ name: link.kind, link }]);
    if (link.kind === 'watch') {
      await loadDailyDeals();
      if (attempts.guardedDay(link.record.deal)) throw new OpeningError('guarded');
      return navigation.set([{ name: 'review', game: Game.replay(link.record), shared: true }]);
    }
    const found = await dealer.find(link);
    const { game, details } = table.live;
    const isSameDeal =
      game.status === 'playing' && game.rules === found.game.rules && game.deal === found.game.deal;
    const isOnTable = isSameDeal && (link.kind === 'deal' || details.origin === found.details.origin);
    this.switchTo(isOnTable && (found.isBlank || !table.live.isBlank) ? table.live : found);
  }
}
