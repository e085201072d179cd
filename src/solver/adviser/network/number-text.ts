// Small whole numbers as text, one character for nearly each. Gzipped, that is a quarter smaller than a list.

/** These stand for 0, -1, 1, -2, 2 and so on. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Each of these before a digit moves it on by the count of digits. */
const CARRY = '+';

export const textOf = (numbers: readonly number[]): string =>
  numbers
    .map((number) => (number < 0 ? -2 * number - 1 : 2 * number))
    .map((place) => CARRY.repeat(Math.floor(place / DIGITS.length)) + DIGITS[place % DIGITS.length])
    .join('');

export function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  let carried = 0;
  for (const character of text) {
    if (character === CARRY) {
      carried += DIGITS.length;
      continue;
    }
    const place = carried + DIGITS.indexOf(character);
    numbers.push(place % 2 === 1 ? -(place + 1) / 2 : place / 2);
    carried = 0;
  }
  return numbers;
}
