import { Dealer } from './dealing/dealer.ts';
import { GradedDeals } from './dealing/graded-deals.ts';
import { Session } from './dealing/session.ts';
import { InstallPrompt } from './device/install-prompt.ts';
import { Languages } from './device/languages.ts';
import { Today } from './device/today.ts';
import { GameController } from './game/game-controller.ts';
import { watchVisibility } from './game/watch-visibility.ts';
import { FeatureLoading } from './navigation/feature-loading.ts';
import { Navigation } from './navigation/navigation.ts';
import { Notices } from './navigation/notices.ts';
import { Slots } from './navigation/slots.ts';
import { Attempts } from './saving/attempts.ts';
import { Preferences } from './saving/preferences.ts';
import { SavedGames } from './saving/saved-games.ts';
import { Store } from './saving/store.ts';

/** The owners of the state that every feature builds on. */
export interface Play {
  readonly attempts: Attempts;
  readonly dealer: Dealer;
  readonly featureLoading: FeatureLoading;
  readonly games: SavedGames;
  readonly gradedDeals: GradedDeals;
  readonly installPrompt: InstallPrompt;
  readonly languages: Languages;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly session: Session;
  readonly slots: Slots;
  readonly store: Store;
  readonly table: GameController;
  readonly today: Today;
}

/** Those that something takes, and no more. */
export type Needs<Name extends keyof Play> = Pick<Play, Name>;

/** Nothing is read or saved yet: `openFirstGame` follows. */
export function createPlay(afterTakeOff: (work: () => void) => void, database?: string): Play {
  const [notices, today, slots] = [new Notices(), new Today(), new Slots()];
  const featureLoading = new FeatureLoading(notices);
  const navigation = new Navigation(featureLoading);
  const store = new Store(database);
  const preferences = new Preferences(store);
  const gradedDeals = new GradedDeals(store);
  const games = new SavedGames(store);
  const attempts = new Attempts(store, games, today);
  const dealer = new Dealer({ attempts, games, gradedDeals, preferences, today });
  const table = new GameController(dealer.fresh(preferences.settings.rules), {
    afterTakeOff,
    games,
    notices,
    preferences,
  });
  const session = new Session({ attempts, dealer, games, navigation, notices, table });
  watchVisibility(games, navigation, store, table);
  return {
    attempts,
    dealer,
    featureLoading,
    games,
    gradedDeals,
    installPrompt: new InstallPrompt(),
    languages: new Languages(preferences),
    navigation,
    notices,
    preferences,
    session,
    slots,
    store,
    table,
    today,
  };
}
