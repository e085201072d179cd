import type { Member } from '../../daily/circles.ts';
import { plural, t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';

// The server does not say which: a circle may have been disbanded or lost in a restore, or the player removed from it.
export const notAMember = (): string => t`This circle is gone, or you are no longer in it.`;
export const noLongerIn = (circle: string): string =>
  t`The circle ${isolated(circle)} is gone, or you are no longer in it.`;

export const memberCount = (size: number): string => plural(size, '1 member', t`${size} members`);

export function turnout(members: readonly Member[]): string {
  const [played, size] = [members.filter(({ score }) => score !== null).length, members.length];
  return t`${played} of ${size} played`;
}
