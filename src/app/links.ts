import { type Day, isDay } from '../daily/dates.ts';
import {
  formatRecord,
  type GameRecord,
  MAX_RECORD_LENGTH,
  parseDeal,
  parseRecord,
  parseRules,
  RecordError,
} from '../engine/notation.ts';
import { isPlayerRules, PLAYER_RULES, type PlayerRulesId } from '../engine/rules.ts';
import { quoted, tidy } from '../engine/text.ts';

export type Link =
  | { kind: 'deal'; rules: PlayerRulesId; deal?: number }
  | { kind: 'daily'; date?: Day }
  | { kind: 'watch'; record: GameRecord };

function playable(record: GameRecord): Link {
  const { rules, deal, actions } = record;
  if (!isPlayerRules(rules)) throw new RecordError('The strict rules are for the command line only');
  return actions.length > 0 ? { kind: 'watch', record } : { kind: 'deal', rules, deal };
}

/** What an address asks for, if anything. Throws a RecordError that says what is wrong with it. */
export function parseLink({ search, hash }: Pick<URL, 'search' | 'hash'>): Link | undefined {
  // An unescaped `deal=#617` puts the number after the hash; mail programs write `&` as `&amp;`.
  const query = `${search}${/deal=$/i.test(search) ? '' : '&'}${hash.slice(1)}`.replaceAll('&amp;', '&');
  const fields = new Map([...new URLSearchParams(query)].map(([name, value]) => [name.toLowerCase(), value]));
  const [watch, daily, rules, deal] = ['watch', 'daily', 'rules', 'deal'].map((name) => fields.get(name));
  if (watch !== undefined) return playable(parseRecord(watch));
  if (daily !== undefined) {
    if (daily && !isDay(daily)) throw new RecordError(`${quoted(daily)} is not a date such as 2026-12-25`);
    return { kind: 'daily', date: daily || undefined };
  }
  if (rules === undefined && deal === undefined) return undefined;
  return {
    kind: 'deal',
    rules: parseRules(rules ?? 'medium', PLAYER_RULES) as PlayerRulesId,
    deal: deal === undefined ? undefined : parseDeal(deal),
  };
}

/** Reads whatever a player pastes: a link, perhaps inside a message; a record; or a deal number for `rules`. */
export function parsePasted(pasted: string, rules: PlayerRulesId): Link {
  if (pasted.length > MAX_RECORD_LENGTH) throw new RecordError('That is too long to be a deal or a game');
  const text = tidy(pasted);
  const tail = /[?#](?:\S{0,300}[&;])?(?:rules|deal|daily|watch)\b\S*/i
    .exec(text)?.[0]
    .slice(1)
    .replace(/[.,;!)>"'”’]{1,5}$/, '');
  const [search, ...hash] = tail?.split('#') ?? [''];
  const link = parseLink({ search, hash: `#${hash.join('#')}` });
  if (link) return link;
  if (/https?:\/\//i.test(text)) throw new RecordError('That link has no deal or game in it');
  const number = text.replace(/^(?:deal|no\.?)\s*/i, '');
  return /^\p{L}/u.test(number)
    ? playable(parseRecord(text))
    : { kind: 'deal', rules, deal: parseDeal(number) };
}

/** The address of a link, beside the page at `base`. A game goes after the hash, which no server sees or limits. */
export function formatLink(link: Link, base: string): string {
  const page = new URL('.', base).href;
  if (link.kind === 'watch') return `${page}#watch=${formatRecord(link.record).replaceAll(' ', ',')}`;
  if (link.kind === 'daily') return `${page}?daily${link.date ? `=${link.date}` : ''}`;
  return `${page}?rules=${link.rules}${link.deal ? `&deal=${link.deal}` : ''}`;
}
