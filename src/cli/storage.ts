// The commands that work on the database as a whole.
import { existsSync, statSync } from 'node:fs';
import { locate } from '../server/database/location.ts';
import { readDate } from '../server/requests.ts';
import { backUp } from '../server/upkeep/files.ts';
import { importFile } from '../server/upkeep/import.ts';
import { withBoard } from '../server/upkeep/open.ts';
import { prunable, pruneBefore } from '../server/upkeep/prune.ts';
import { messageOf, quoted } from '../words/prose.ts';
import { fileFault } from './file-faults.ts';
import { existing, locationOf, noWords, only } from './operator-options.ts';
import { type Flags, type Switches, UsageError } from './options.ts';
import { counted, NOT_YET } from './reports.ts';

const OWN_BACKUPS = {
  libsql: 'For a libSQL server, use its own backups, or run: turso db shell URL .dump > board.sql',
  postgres: 'For PostgreSQL, run: pg_dump URL > board.sql',
};

export async function backup(words: string[], flags: Flags): Promise<number> {
  const file = only(words, 'file to write');
  // SQLite would apply to the copy a log that another database has left under its name.
  const taken = ['', '-wal', '-journal'].map((ending) => file + ending).find((one) => existsSync(one));
  if (taken) throw new Error(`${quoted(taken, 200)} is already there, and was left alone`);
  const location = existing(flags);
  if (location.kind !== 'file')
    throw new Error(`backup copies a database file. ${OWN_BACKUPS[location.kind]}`);
  await backUp(location, file).catch((cause: unknown) => {
    const isFolderMissing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
    const fault = isFolderMissing ? 'there is no such folder' : (fileFault(cause) ?? messageOf(cause));
    throw new Error(`${quoted(file, 200)} was not written: ${fault}`, { cause });
  });
  console.log(`Copied ${quoted(location.name, 200)} to ${quoted(file, 200)}, ${statSync(file).size} bytes`);
  return 0;
}

export async function prune(words: string[], flags: Flags, switches: Switches): Promise<number> {
  noWords(words, 'prune');
  if (flags.before === undefined) throw new UsageError('Give the first date to keep, with --before DATE');
  const before = readDate(flags.before, Date.now());
  await withBoard(existing(flags), async (database) => {
    const { entries, days } = await prunable(database, before);
    const what = `${counted(entries, 'entry', 'entries')} of ${counted(days, 'day', 'days')} before ${before}`;
    if (!switches.has('yes')) return console.log(`${what} would be pruned. ${NOT_YET}`);
    const hasShrunk = await pruneBefore(database, before);
    console.log(`Pruned ${what}${hasShrunk ? '' : '. A libSQL server keeps the space for new entries'}`);
  });
  return 0;
}

export async function importBoard(words: string[], flags: Flags): Promise<number> {
  const [file, target] = [locate(only(words, 'SQLite file')), locationOf(flags)];
  if (file.kind !== 'file' || target.kind !== 'postgres')
    throw new UsageError('import copies a SQLite file into the PostgreSQL database that --db names');
  if (!existsSync(file.address)) throw new Error(`There is no database at ${quoted(file.name, 200)}`);
  const { entries, circles } = await importFile(file, target);
  console.log(
    `Copied ${counted(entries, 'entry', 'entries')} and ${counted(circles, 'circle', 'circles')} to ${target.name}`,
  );
  return 0;
}
