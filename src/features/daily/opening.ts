import type { Day } from '../../daily/dates.ts';
import type { Needs } from '../../play/play.ts';

declare module '../../play/routes.ts' {
  interface Routes {
    daily: { date: Day };
    calendar: { date: Day };
  }
}

export const DAILY_ICON =
  'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4';

/** Deals today's game or takes it up again, or says why not. */
export function playToday({ session }: Needs<'session'>): void {
  session.follow({ kind: 'daily' }).catch((error: unknown) => (session.fault.value = { error }));
}
