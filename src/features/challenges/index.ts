import type { Needs } from '../../play/play.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { faultText } from '../../words/records.ts';
import { readChallenge } from './challenge-link.ts';
import { type ChallengeNeeds, ChallengeSheet } from './challenge-sheet.ts';
import { Challenges } from './challenges.ts';
import { CompareSheet } from './compare-sheet.ts';
import { CUP_ICON, ListSheet } from './list-sheet.ts';
import { remindOfChallenges } from './reminders.ts';
import type { Signed } from './repository.ts';
import { SendSheet } from './send-sheet.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    challenges: object;
    'send-challenge': object;
  }
  interface Comparison {
    /** The link that brought the other game. */
    challenge?: Signed;
  }
}

/** Challenges, which need no server, and the comparison of two games. */
export function startChallenges(needs: ChallengeNeeds & Needs<'notices' | 'slots'>): void {
  const { attempts, navigation, notices, slots, table } = needs;
  const challenges = new Challenges(needs);
  navigation.define('challenge', ({ link }) => {
    try {
      return new ChallengeSheet(needs, challenges, readChallenge(link));
    } catch (error) {
      notices.show({ text: sentences(t`That challenge cannot be opened.`, faultText(error)) });
      return undefined;
    }
  });
  navigation.define('compare', (route) => new CompareSheet(needs, challenges, route));
  navigation.define('challenges', () => new ListSheet(needs, challenges));
  navigation.define('send-challenge', () => new SendSheet(challenges, table.live));
  const send = (): void => navigation.open({ name: 'send-challenge' });
  slots.afterGame.add(
    4,
    () =>
      !attempts.guards(table.live) &&
      challenges.isRematch(table.live) && { label: t`Send the rematch`, run: send },
  );
  slots.afterGame.add(
    60,
    () =>
      !attempts.guards(table.live) &&
      !challenges.isRematch(table.live) && { label: t`Challenge a friend`, run: send },
  );
  slots.friendsMenu.add(10, () => {
    const waiting = challenges.received.filter(({ mine }) => !mine).length;
    return {
      icon: CUP_ICON,
      label: t`Challenges`,
      ...(waiting > 0
        ? { news: t`Challenges to play: ${waiting}` }
        : { detail: t`The same cards, against a friend` }),
      run: (): void => navigation.open({ name: 'challenges' }),
    };
  });
  remindOfChallenges(needs, challenges);
}
