// The commands that list and remove entries and circles. Lists go to standard output, a line of JSON each.
import { once } from 'node:events';
import type { Source } from '../server/database/sql.ts';
import { readFile } from '../server/upkeep/files.ts';
import { withBoard } from '../server/upkeep/open.ts';
import { allowName, type Bar, removeCircles, removeEntries } from '../server/upkeep/removals.ts';
import { findCircles, findEntries, findEntry } from '../server/upkeep/search.ts';
import { quoted } from '../words/prose.ts';
import { entryId, entrySearchOf, existing, isEmpty, noWords, only, searchOf } from './operator-options.ts';
import { type Flags, type Switches, UsageError } from './options.ts';
import { counted, NOT_YET } from './reports.ts';

/** An earlier release may have stored characters that a terminal would act on, and JSON does not escape them all. */
const escaped = (characters: string): string =>
  characters.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Gives their ids, and says so if there are none. */
async function list<Id>(found: AsyncIterable<{ id: Id }> | Iterable<{ id: Id }>): Promise<Id[]> {
  const ids: Id[] = [];
  for await (const item of found) {
    ids.push(item.id);
    const line = JSON.stringify(item).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escaped);
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
  }
  if (ids.length === 0) console.error('Nothing matches');
  return ids;
}

const showOnly = (what: string): void => console.error(`${what} would be removed. ${NOT_YET}`);

export async function entries(words: string[], flags: Flags): Promise<number> {
  const search = entrySearchOf(words, flags);
  if (isEmpty(search)) throw new UsageError('Give one date, or --name, --same-as, --since or --until');
  const location = existing(flags);
  const show = (source: Source): Promise<unknown> => list(findEntries(source, search));
  await (location.kind === 'file' ? readFile(location, show) : withBoard(location, show, 1));
  return 0;
}

function barNote(bar: Bar, count: number, tense: 'now' | 'then'): string {
  const [names, players] = count === 1 ? ['name is', 'its player'] : ['names are', 'their players'];
  const others = bar === 'everyone' ? ' and to newcomers' : '';
  return `The ${names} ${tense} barred to ${players}${others}. To lift a bar, run: canfield allow NAME`;
}

async function removeOne(id: number, flags: Flags): Promise<number> {
  await withBoard(existing(flags), async (database) => {
    // After a restore, the id may be another player's than the one that was meant.
    await list([await findEntry(database, id)]);
    if ((await removeEntries(database, [id], 'everyone')) === 0) throw new Error(`There is no entry ${id}`);
  });
  console.error(`Removed entry ${id}\n${barNote('everyone', 1, 'now')}`);
  return 0;
}

export async function remove(words: string[], flags: Flags, switches: Switches): Promise<number> {
  if (isEmpty(entrySearchOf([], flags)))
    return removeOne(entryId(only(words, 'entry id, or --name, --same-as, --since or --until')), flags);
  const search = entrySearchOf(words, flags);
  await withBoard(existing(flags), async (database) => {
    const ids = await list(findEntries(database, search));
    if (ids.length === 0) return;
    // In a flood, the names are beside the point, and may well be those of honest players to come.
    const bar = search.name ? 'everyone' : 'player';
    const isSure = switches.has('yes');
    const count = isSure ? await removeEntries(database, ids, bar) : ids.length;
    const what = counted(count, 'entry', 'entries');
    if (isSure) console.error(`Removed ${what}`);
    else showOnly(what);
    if (count > 0) console.error(barNote(bar, count, isSure ? 'now' : 'then'));
  });
  return 0;
}

export async function allow(words: string[], flags: Flags): Promise<number> {
  const name = only(words, 'name');
  if (!(await withBoard(existing(flags), (database) => allowName(database, name.trim()))))
    throw new Error(`${quoted(name, 200)} is not barred`);
  console.log(`${quoted(name, 200)} is allowed again`);
  return 0;
}

export async function circles(words: string[], flags: Flags): Promise<number> {
  noWords(words, 'circles');
  const search = searchOf(flags);
  await withBoard(existing(flags), async (database) =>
    list(await findCircles(database, search, { withMembers: true })),
  );
  return 0;
}

async function disbandOne(id: string, flags: Flags): Promise<number> {
  if ((await withBoard(existing(flags), (database) => removeCircles(database, [id]))) === 0)
    throw new Error(`There is no circle ${quoted(id, 32)}`);
  console.log(`Removed circle ${id}`);
  return 0;
}

export async function disband(words: string[], flags: Flags, switches: Switches): Promise<number> {
  const search = searchOf(flags);
  if (isEmpty(search)) return disbandOne(only(words, 'circle id, or --name, --since or --until'), flags);
  if (words.length > 0) throw new UsageError('Give a circle id or a search, not both');
  await withBoard(existing(flags), async (database) => {
    const ids = await list(await findCircles(database, search));
    if (ids.length === 0) return;
    if (!switches.has('yes')) return showOnly(counted(ids.length, 'circle', 'circles'));
    console.error(`Removed ${counted(await removeCircles(database, ids), 'circle', 'circles')}`);
  });
  return 0;
}
