import type * as v from 'valibot';
import { DAYS_OPEN } from '../../daily/api.ts';
import { MOST_CIRCLES, MOST_MEMBERS } from '../../daily/circles.ts';
import type { RefusalReply } from '../../daily/replies.ts';
import { t } from '../../words/language.ts';

export type RefusalCode = v.InferOutput<typeof RefusalReply>['code'];

export const noLongerKept = (): string => t`This day’s board is no longer kept.`;

/** The server's own words are English, and for those who call its API. */
export function refusalWords(code: RefusalCode): string {
  switch (code) {
    case 'no-route':
      return t`This leaderboard’s server is too old for that`;
    case 'removed':
      return t`Your entries have been removed from the leaderboard`;
    case 'already-posted':
    case 'two-entries':
      return t`You already have a different entry for that day`;
    case 'too-large':
    case 'illegal-record':
    case 'unfinished':
      return t`Your score was not accepted, as its moves could not be checked.`;
    case 'wrong-deal':
      return t`Your score was not accepted, as the leaderboard has another deal for this date. Post it again once its server has been updated.`;
    case 'bad-name':
      return t`The leaderboard does not accept that name. Choose another`;
    case 'bad-date':
    case 'future-date':
      return t`The leaderboard has no board for this date. Check this device’s clock.`;
    case 'closed-date':
      return t`Scores for that day closed after ${DAYS_OPEN} days`;
    case 'open-date':
      return t`You can watch that game once your own score for its day is posted`;
    case 'no-entry':
      return t`That game is not on the circle’s board`;
    case 'no-circle':
      return t`You are not in that circle`;
    case 'no-invitation':
      return t`This invitation is incomplete or no longer works. Ask for a new one`;
    case 'not-founder':
      return t`Only the circle’s founder can do that`;
    case 'name-taken':
      return t`You have a circle of that name already`;
    case 'taken-down':
      return t`Your score for this day was removed by the leaderboard’s operator.`;
    case 'allowance-used':
      return t`Too many new players or circles have come from your network today. Try again later`;
    case 'circle-full':
      return t`This circle is full: a circle can have ${MOST_MEMBERS} members`;
    case 'too-many-circles':
      return t`A player can be in ${MOST_CIRCLES} circles. Leave one first`;
  }
}
