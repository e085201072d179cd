import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { Database } from '../../src/server/database/database.ts';
import { locate } from '../../src/server/database/location.ts';
// Loaded now, so that opening takes no turns to load it.
import '../../src/server/database/sqlite-file.ts';
import { migrate } from '../../src/server/schema/migrations.ts';
import { connect, fixture, query } from './databases.js';

// Before a file is in WAL mode, a reader holds up a commit, and a writer holds up reads.
for (const [holder, sql] of [
  ['reader', 'SELECT * FROM entries'],
  ['writer', 'ROLLBACK; BEGIN EXCLUSIVE'],
]) {
  test(`a migration waits for a ${holder} without stopping the process, and later writes are committed`, async () => {
    const db = fixture(1);
    const transaction = await connect(db).transaction('deferred');
    await transaction.executeMultiple(sql);
    const opening = Database.open(locate(db), migrate);
    // Within a few turns it has met the lock, which only this process can let go.
    for (let turn = 0; turn < 10; turn++) await nextTurn();
    transaction.close();
    const database = await opening;
    await database.settle();
    await database.write((writing) => writing.run("UPDATE entries SET name = 'Ada'"));
    expect(await query(db, "SELECT name FROM entries WHERE owner != ''")).toEqual(['Ada']);
    expect((await database.select('SELECT name FROM entries'))[0].name).toBe('Ada');
    await database.close();
  });
}
