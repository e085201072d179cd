// A game packed for a link: `RULES-DEAL-CODE`, as in `medium-636-00k3v9qa-…`. Links that have been sent must read the
// same in every later release, so nothing here may change what it writes. Tests pin it.
//
// Messaging apps are reported to cut links at commas and at long unbroken runs, so the code is base 36 in groups of
// eight. The first group has the body's length and a check, which tell a cut link from an altered one. The body is one
// number in mixed radix, whose digits `digitsOf` gives from the lowest up.
import type { Action } from '../../engine/actions.ts';
import { Game } from '../../engine/game.ts';
import { type GameRecord, MAX_ACTIONS, parseDeal, parseRules } from '../../engine/notation.ts';
import { PLAYER_RULES } from '../../engine/rules.ts';
import { OpeningError } from '../../words/opening-error.ts';

export interface Packed {
  readonly record: GameRecord;
  readonly by?: string;
  /** The mark of the game that it answers, or false for a challenge. */
  readonly answers?: string | false;
  /** Whether a challenge is a game of practice, as a rematch on a daily is. */
  readonly isReplay?: boolean;
}

/** In characters. The first group is the length of the rest, and the check. */
const WIDTH = { length: 3, check: 5, group: 8, mark: 6 };
const RADIX = { actions: 2 ** 15, role: 4, mark: 36 ** WIDTH.mark, byte: 256 };
const ROLE = { unsaid: 0, challenge: 1, answer: 2, replay: 3 };

type Digit = readonly [value: number, radix: number];

const base36 = (value: number, width: number): string => value.toString(36).padStart(width, '0');

/** FNV-1a. It finds accidents, and is no signature. */
function hashOf(text: string, width: number): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return base36((hash >>> 0) % 36 ** width, width);
}

/** What an answer knows its challenge by, from the record as `formatRecord` writes it. */
export const markOf = (record: string): string => hashOf(record, WIDTH.mark);

/** The legal actions in ASCII order. They are listed here, as the engine's own lists may be reordered or thinned. */
function choicesIn(game: Game, isLast: boolean): Action[] {
  const { tableau, foundations, reserve, waste } = game.position;
  const cards = [...tableau, ...[reserve, waste, ...foundations].map((pile) => pile.slice(-1))].flat();
  const targets = [...tableau.map((_, slot) => slot + 1), 'a', 'f'];
  const moves = cards.flatMap((card) => targets.map((target) => `${card}${target}`));
  const actions = [...moves, 'd', 'u', ...(isLast ? ['e'] : [])] as Action[];
  return actions.filter((action) => !game.refusal(action)).sort();
}

function* digitsOf({
  record: { rules, deal, actions },
  by = '',
  answers,
  isReplay,
}: Packed): Generator<Digit> {
  const game = new Game(rules, deal);
  yield [actions.length, RADIX.actions];
  for (const [index, action] of actions.entries()) {
    const choices = choicesIn(game, index === actions.length - 1);
    yield [choices.indexOf(action), choices.length];
    game.insist(action);
  }
  const challenge = isReplay ? ROLE.replay : ROLE.challenge;
  yield [answers ? ROLE.answer : answers === false ? challenge : ROLE.unsaid, RADIX.role];
  if (answers) yield [parseInt(answers, 36), RADIX.mark];
  for (const byte of new TextEncoder().encode(by)) yield [byte, RADIX.byte];
}

/** Throws a RecordError if the game is not legal. */
export function pack(packed: Packed): string {
  const title = `${packed.record.rules.replaceAll('.', '-')}-${packed.record.deal}`;
  const body = [...digitsOf(packed)]
    .reduceRight((number, [value, radix]) => number * BigInt(radix) + BigInt(value), 0n)
    .toString(36);
  const code = base36(body.length, WIDTH.length) + hashOf(`${title}-${body}`, WIDTH.check) + body;
  return title + code.replace(new RegExp(`.{1,${WIDTH.group}}`, 'g'), '-$&');
}

/** Whether a link's field is a packed game or the start of one, and not a record with commas. */
export const isPacked = (text: string): boolean => /^[a-z\d.]*(?:\p{Pd}|$)/iu.test(text);

/** The parts of a code that is whole, or what is wrong with it. Whatever follows its stated length is not its own. */
export function checked(text: string): { rules: string; deal: string; body: string } | 'cut' | 'altered' {
  const [plain] = text
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .split(/[^a-z\d-]/, 1);
  const [, rules, deal, groups = ''] = /^(.*?)-(\d+)-(.*)/.exec(plain) ?? [];
  const code = groups.replaceAll('-', '');
  const start = WIDTH.length + WIDTH.check;
  const end = start + parseInt(code.slice(0, WIDTH.length), 36);
  if (code.length < start || code.length < end) return 'cut';
  const body = code.slice(start, end);
  const isSound = code.slice(WIDTH.length, start) === hashOf(`${rules}-${deal}-${body}`, WIDTH.check);
  return isSound ? { rules: rules.replaceAll('-', '.'), deal, body } : 'altered';
}

/** Throws an OpeningError, or a RecordError for rules that this release does not have. */
export function unpack(text: string): Packed {
  const parts = checked(text);
  if (typeof parts === 'string') throw new OpeningError(parts);
  let number = [...parts.body].reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n);
  const take = (radix: number): number => {
    const value = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return value;
  };
  const game = new Game(parseRules(parts.rules, PLAYER_RULES), parseDeal(parts.deal));
  const count = take(RADIX.actions);
  if (count > MAX_ACTIONS + 1) throw new OpeningError('altered');
  for (let left = count; left > 0; left--) {
    const choices = choicesIn(game, left === 1);
    if (choices.length === 0) throw new OpeningError('altered');
    game.play(choices[take(choices.length)]);
  }
  const role = take(RADIX.role);
  const answers = role === ROLE.answer && base36(take(RADIX.mark), WIDTH.mark);
  const name: number[] = [];
  while (number > 0n) name.push(take(RADIX.byte));
  return {
    record: game.record,
    by: new TextDecoder().decode(Uint8Array.from(name)) || undefined,
    answers: role === ROLE.unsaid ? undefined : answers,
    ...(role === ROLE.replay && { isReplay: true }),
  };
}
