import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../e2e/support/fixtures.js';
import { Player } from '../e2e/support/player.js';
import { hostFiles } from '../support/servers.js';
import { copyOfSource } from './support.js';

const LISTS = ['src/shell/features.ts', 'src/worker.ts'];
/** The feature that is built on another, and goes with it. */
const BUILT_ON = { coach: 'review', leaderboard: 'circles' };

/** Its repository stays, so that backups keep what it has stored. */
function remove(feature, folder) {
  const room = join(folder, 'src/features', feature);
  for (const name of readdirSync(room))
    if (name !== 'repository.ts') rmSync(join(room, name), { recursive: true });
  for (const list of LISTS.map((name) => join(folder, name)))
    writeFileSync(list, readFileSync(list, 'utf8').replace(new RegExp(`^.*start${feature}.*\n`, 'gim'), ''));
}

for (const feature of readdirSync('src/features')) {
  test(`without the folder ${feature} and its lines in the shell, the app builds and plays`, async ({
    page,
  }) => {
    const folder = copyOfSource();
    for (const name of [feature, BUILT_ON[feature] ?? []].flat()) remove(name, folder);
    for (const command of [
      ['typescript-native/bin/tsc', '--noUnusedLocals', 'false'],
      ['vite/bin/vite.js', 'build'],
    ])
      execFileSync(process.execPath, [join('node_modules', command[0]), ...command.slice(1)], {
        cwd: folder,
        encoding: 'utf8',
      });

    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    const host = await hostFiles(join(folder, 'dist/app'));
    const player = await new Player(page, host.url).deal('medium 1 2S2 d u e');
    await player.expectSaved();
    await player.press('Details', 'Play these cards again', 'Menu');
    for (const row of await player.sheet.locator('.row').allInnerTexts()) {
      if (!(await player.sheet.isVisible())) await player.press('Menu');
      await player.press(row.trim());
      if (await player.button('Back').isVisible()) await player.press(/^Back$/);
    }
    host.stop();
    expect(faults).toEqual([]);
  });
}
