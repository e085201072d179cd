import { loadDailyDeals } from '../play/dealing/daily-deals.ts';
import { explainRefusals } from '../play/game/explain-refusals.ts';
import type { Play } from '../play/play.ts';
import { CanfieldApp } from './canfield-app.ts';
import { connectInput } from './input.ts';

/** So that a reload opens the last game played, and not the link. */
const clearAddress = (): void => history.replaceState(history.state, '', location.pathname);

/** The app's one lazy boundary. The table can be played without what lies beyond it. */
async function loadTheRest(root: CanfieldApp, play: Play): Promise<void> {
  const [rest] = await Promise.all([
    import('./after-the-table.ts'),
    play.gradedDeals.load(),
    loadDailyDeals(),
  ]).catch(() => []);
  if (rest) {
    // A link that needs a feature stays in the address until it can be shown, so that a reload still finds it.
    clearAddress();
    rest.startTheRest(root, play);
  }
  play.featureLoading.finish(rest ? 'loaded' : 'failed');
  play.navigation.matchHistory();
}

/** Puts the table on the page, and once its first cards have been drawn, loads everything else. */
export function showTable(play: Play): void {
  const { navigation, session, table } = play;
  if (!/(watch|challenge|circle)=/i.test(location.href)) clearAddress();
  addEventListener('hashchange', () => {
    const address = new URL(location.href);
    if (address.hash) void navigation.followLink(() => session.openAddress(address));
  });
  const root = new CanfieldApp(play);
  connectInput(root, play);
  explainRefusals(play);
  table.moves.listen((before) => root.cardTable.setOff(before, table.shown));
  table.listen((event) => {
    // A hint that was asked for before the coach had loaded was about another position.
    if (event.kind === 'played') play.featureLoading.forgetWaiting();
    if (event.kind === 'refused' && event.what) root.cardTable.showRefusal(event.what);
  });
  const goOn = (): void => {
    // The typeface and the weave are asked for only now, so that they cannot hold up the first cards.
    document.documentElement.toggleAttribute('data-dressed', true);
    void loadTheRest(root, play);
  };
  const afterFrame = (): number => requestAnimationFrame(() => setTimeout(goOn));
  root.addEventListener('table-dealt', afterFrame, { once: true });
  document.body.append(root);
}
