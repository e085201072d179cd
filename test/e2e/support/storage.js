import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plantDatabase } from '../../support/databases.js';
import { scratch } from '../../support/servers.js';

export const databaseFixture = (version) =>
  JSON.parse(readFileSync(`test/fixtures/database-${version}.json`, 'utf8'));

/** A page of the app's origin that is not the app. */
export async function neighbour({ page, url }) {
  const other = await page.context().newPage();
  await other.goto(`${url}icons/icon.svg`);
  return other;
}

/** Lays down a database before the app has ever run. */
export async function plant({ page, url }, database) {
  await page.goto(`${url}icons/icon.svg`);
  await page.evaluate(plantDatabase, database);
}

export function fileOf(text) {
  const file = join(scratch(), 'backup.json');
  writeFileSync(file, text);
  return file;
}

/** Exports a backup from the table, and gives its file. The sheet stays open. */
export async function exportBackup(player) {
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.press('Menu', 'Settings', 'Your data', 'Export a backup'),
  ]);
  return download.path();
}

export async function importBackup(player, file) {
  await player.press('Menu', 'Settings', 'Your data');
  await player.sheet.locator('input[type=file]').setInputFiles(file);
}

/** Imports a backup that has a leaderboard identity new to the device, and says that it is the player's. */
export async function importOwnBackup(player, file) {
  await importBackup(player, file);
  await player.button('Yes, it is mine').waitFor();
  await player.press('Yes, it is mine');
}

export async function eraseDevice(player) {
  await player.press('Menu', 'Settings', 'Your data', 'Erase my data');
  await Promise.all([player.page.waitForEvent('load'), player.press('Erase this device')]);
  await player.ready();
}
