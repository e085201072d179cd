import { computed } from '@preact/signals-core';
import { html } from 'lit';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import { KeptValue } from '../../play/saving/kept-value.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import { OPEN_INVITATION } from '../../storage/bookmarks.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import type { Leaderboard } from '../leaderboard/index.ts';
import { BoardSheet } from './board-sheet.ts';
import './circles-panel.ts';
import { CirclesSheet } from './circles-sheet.ts';
import { Circles } from './circles.ts';
import { InvitationSheet } from './invitation-sheet.ts';
import { MembersSheet } from './members-sheet.ts';
import { CIRCLE_ICON, type CirclesNeeds } from './routes.ts';
import { StartSheet } from './start-sheet.ts';
import { noLongerIn } from './wording.ts';

function tellOfRemovals({ notices }: Needs<'notices'>, circles: Circles): void {
  const notice = (): Notice => ({
    text: sentences(...circles.gone.map(noLongerIn)),
    dismissed: () => circles.forgetGone(),
  });
  computed(() => circles.gone.join('\n')).subscribe((names) =>
    notices.offer('circle', names ? notice : undefined),
  );
}

/** An invitation that has been neither taken up nor closed opens again at the next start. */
function keepInvitationOpen({ navigation, store }: Needs<'navigation' | 'store'>): void {
  const kept = new KeptValue(store, OPEN_INVITATION);
  const open = computed(() => navigation.routes.find((route) => route.name === 'circle')?.link.text ?? '');
  let last = '';
  open.subscribe((text) => {
    if (text !== last) kept.add((last = text));
  });
  kept.load().then(() => {
    const text = kept.value;
    if (text && !open.value) navigation.open({ name: 'circle', link: { kind: 'circle', text } });
  }, unlessStorage);
}

/** Private boards for the daily. */
export function startCircles(
  needs: CirclesNeeds & Needs<'notices' | 'slots'>,
  leaderboard: Leaderboard,
): void {
  const { navigation, slots } = needs;
  const circles = new Circles(needs, leaderboard);
  navigation.define('circle', ({ link }) => new InvitationSheet(circles, link.text));
  navigation.define('startCircle', () => new StartSheet(circles));
  navigation.define('circleBoard', ({ id, date }) => new BoardSheet(circles, id, date));
  navigation.define('circleMembers', ({ id }) => new MembersSheet(circles, id));
  navigation.define('circles', () => new CirclesSheet(circles));
  const run = (): void => navigation.open({ name: 'circles' });
  slots.friendsMenu.add(
    20,
    () =>
      circles.isOffered && {
        icon: CIRCLE_ICON,
        label: t`Circles`,
        detail: t`Private boards for the daily deal`,
        run,
      },
  );
  slots.dayBoards.add(
    10,
    () => (date) => html`<circles-panel listOnly .circles=${circles} .date=${date}></circles-panel>`,
  );
  tellOfRemovals(needs, circles);
  keepInvitationOpen(needs);
}
