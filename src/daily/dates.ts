/** A calendar date as YYYY-MM-DD, which sorts as text. */
export type Day = string;

const DAY_MS = 86_400_000;
export const FIRST_DAY: Day = '2026-01-01';

/** Days since 1970-01-01. */
export const dayNumber = (day: Day): number => Date.parse(`${day}T00:00Z`) / DAY_MS;
const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);
export const yearOf = (day: Day): string => day.slice(0, 4);
/** 0 on the first of January. */
export const placeInYear = (day: Day): number => dayNumber(day) - dayNumber(`${yearOf(day)}-01-01`);
export const addDays = (day: Day, days: number): Day => dayInUtc((dayNumber(day) + days) * DAY_MS);

export function isDay(value: unknown): value is Day {
  return (
    typeof value === 'string' &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    !Number.isNaN(dayNumber(value)) &&
    addDays(value, 0) === value
  );
}

/** The date on the player's wall at a moment. */
export function localDay(time: number): Day {
  return dayInUtc(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function nextLocalMidnight(time: number): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1).getTime();
}

// The world's clocks run from UTC−12 to UTC+14.
const HOUR_MS = 3_600_000;
export const latestToday = (time: number): Day => dayInUtc(time + 14 * HOUR_MS);
export const earliestToday = (time: number): Day => dayInUtc(time - 12 * HOUR_MS);
