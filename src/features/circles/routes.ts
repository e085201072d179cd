import type { Day } from '../../daily/dates.ts';
import type { Needs } from '../../play/play.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    circles: object;
    startCircle: object;
    circleBoard: { id: string; date: Day };
    circleMembers: { id: string };
  }
}

export type CirclesNeeds = Needs<'attempts' | 'games' | 'navigation' | 'session' | 'store' | 'today'>;

export const CIRCLE_ICON =
  'M12 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M19 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M4 11.5a8 8 0 0 1 2.5-4.5M20 11.5A8 8 0 0 0 17.5 7M9.5 20.5a8 8 0 0 0 5 0';
