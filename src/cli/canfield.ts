#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { looksLikeUrl } from '../server/database/location.ts';
import { messageOf, quoted } from '../words/prose.ts';
import { adviseAll, autoplayAll, reviewAll } from './advice.ts';
import { listDeals } from './deals.ts';
import { type Flags, type Switches, UsageError } from './options.ts';
import { listPuzzles } from './puzzles.ts';
import { replay, solveAll } from './records.ts';

const HELP = `Canfield solitaire: the app, its rules, its solver and its leaderboard.

Usage:
  canfield serve [FLAGS]                  serve the app and the leaderboard
  canfield replay [FILE...]               report on each record, a line of JSON each
  canfield solve [--ms BUDGET] [FILE...]  say whether each can be won (1000 ms each)
  canfield advise [FILE...]               give a move, its chance and why, without peeking
  canfield autoplay [FILE...]             play each to its end by that advice
  canfield review [FILE...]               list the mistakes in each, with what was better
  canfield puzzles                        list the courses' positions, with their answers
  canfield deals --grade GRADE RULES      list gentle, moderate or tough deals
  canfield entries [DATE] [SEARCH]        list entries
  canfield remove ID | [DATE] SEARCH      remove entries, and bar their names
  canfield allow NAME                     lift the bar on a name
  canfield circles [SEARCH]               list circles, by their names or their members'
  canfield disband ID | SEARCH            remove circles, by their own names only
  canfield prune --before DATE            delete older boards, and give their space back
  canfield backup FILE                    copy a SQLite database, even while it is served
  canfield import FILE                    copy a SQLite database into PostgreSQL
  canfield --help | --version

A record is one line, such as "medium 1 2S2 d d u e". With no FILE, records come
from standard input.

Rule sets:
  easy, medium, hard, superior, storehouse, rainbow, strict
                   house rules may follow these, as in medium.turn1.anyrun
  rush, chameleon, acme, eagle
                   these take no house rules

Flag of advise and autoplay:
  --safe-cards     safe cards go home by themselves, as the app's setting has it

Flags of deals:
  --from N         the first deal to look at; 1
  --count K        how many to list; 10

A SEARCH is one or more of:
  --name TEXT      part of a name, whatever its case, accents and apostrophes
  --same-as ID     the identical record to that entry's
  --since TIME     posted or started from then, such as 2026-12-25T18:30Z
  --until TIME     and before then
Removing by a search, and pruning, only show what would go until you add --yes.

Flags of serve, and their environment variables:
  --port N         PORT                  8080
  --host ADDRESS   HOST                  127.0.0.1; 0.0.0.0 opens it to the network
  --db FILE|URL    CANFIELD_DB           canfield.db, or a postgres:// or libsql:// URL;
                                         also for the commands that tend it
                   CANFIELD_DB_TOKEN     the token of a libSQL server
  --rate-limit N   CANFIELD_RATE_LIMIT   1200 requests a minute for an address; 0: none
  --allowance N    CANFIELD_ALLOWANCE    400 new players a day for an address, and circles
  --trust-proxy N  CANFIELD_TRUST_PROXY  0 proxies in front that set X-Forwarded-For

Exit status: 0 for success, 1 for a bad record or a failure, 2 for wrong usage.`;

type Run = (words: string[], flags: Flags, switches: Switches) => Promise<number>;

/** The server's libraries load only for the commands that use them. */
const operator =
  (name: keyof typeof import('./operator.ts')): Run =>
  async (words, flags, switches) =>
    (await import('./operator.ts'))[name](words, flags, switches);

const SEARCH = ['db', 'name', 'since', 'until'];

const COMMANDS = new Map<string, { flags: string[]; switches?: string[]; run: Run }>([
  ['replay', { flags: [], run: replay }],
  ['solve', { flags: ['ms'], run: solveAll }],
  ['advise', { flags: [], switches: ['safe-cards'], run: adviseAll }],
  ['autoplay', { flags: [], switches: ['safe-cards'], run: autoplayAll }],
  ['review', { flags: [], run: reviewAll }],
  ['puzzles', { flags: [], run: listPuzzles }],
  ['deals', { flags: ['grade', 'from', 'count'], run: listDeals }],
  [
    'serve',
    { flags: ['port', 'host', 'db', 'rate-limit', 'allowance', 'trust-proxy'], run: operator('serve') },
  ],
  ['entries', { flags: [...SEARCH, 'same-as'], run: operator('entries') }],
  ['remove', { flags: [...SEARCH, 'same-as'], switches: ['yes'], run: operator('remove') }],
  ['allow', { flags: ['db'], run: operator('allow') }],
  ['circles', { flags: SEARCH, run: operator('circles') }],
  ['disband', { flags: SEARCH, switches: ['yes'], run: operator('disband') }],
  ['prune', { flags: ['db', 'before'], switches: ['yes'], run: operator('prune') }],
  ['import', { flags: ['db'], run: operator('importBoard') }],
  ['backup', { flags: ['db'], run: operator('backup') }],
]);

/** Anywhere but after --db, a URL with a password would be repeated in a message, or become a file's name. */
function checkForStrayUrl(words: string[]): void {
  const isDatabase = (index: number): boolean =>
    words[index - 1] === '--db' || (index > 0 && words[index].startsWith('--db='));
  // A player's name may well look like an address.
  const isName = (index: number): boolean =>
    words[0] === 'allow' || words[index - 1] === '--name' || words[index].startsWith('--name=');
  const isUrl = (word: string, index: number): boolean =>
    /(postgres(ql)?|libsql):\/\//i.test(word) || (looksLikeUrl(word) && !isName(index));
  if (words.some((word, index) => isUrl(word, index) && !isDatabase(index)))
    throw new UsageError('A database’s URL goes after the command, with --db');
}

async function main([name = '', ...args]: string[]): Promise<number> {
  const asks = (...flags: string[]): boolean => flags.some((flag) => [name, ...args].includes(flag));
  if (name === 'help' || asks('--help', '-h', '--version', '-v')) {
    console.log(asks('--version', '-v') ? version : HELP);
    return 0;
  }
  checkForStrayUrl([name, ...args]);
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(name ? `${quoted(name)} is not a command` : 'A command is missing');
  const { flags, switches = [], run } = command;
  const options = Object.fromEntries<{ type: 'string' | 'boolean' }>([
    ...flags.map((flag) => [flag, { type: 'string' }] as const),
    ...switches.map((flag) => [flag, { type: 'boolean' }] as const),
  ]);
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const given = Object.fromEntries(flags.map((flag) => [flag, values[flag]?.toString()]));
  return run(positionals, given, new Set(switches.filter((flag) => values[flag])));
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  const misuse =
    error instanceof UsageError || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS');
  console.error(`canfield: ${messageOf(error)}${misuse ? '\nSee canfield --help' : ''}`);
  return misuse ? 2 : 1;
});
