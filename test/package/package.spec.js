// Installs the package outside the checkout, as a user would. It needs the npm registry.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { Player } from '../e2e/support/player.js';
import { scratch, serve } from '../support/servers.js';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'a packed file': (folder) =>
    join(
      folder,
      run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder).trim().split('\n').at(-1),
    ),
  'a git URL': () => `git+${pathToFileURL('.')}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves the whole app`, async ({ page }) => {
    test.setTimeout(400_000);
    const folder = scratch();
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--prefer-offline', source(folder));
    expect(run(folder, 'npx', '--no-install', 'canfield', '--version').trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version,
    );
    const server = await serve({ command: join(folder, 'node_modules/.bin/canfield') });
    const player = await new Player(page, server.url).deal('medium 4 d');
    await player.press('Hint');
    await expect(page.locator('card-table .hint')).toBeVisible();
    await player.press('Menu', 'Daily deal');
    await expect(player.sheet).toContainText('No scores yet');
    await server.stop();
  });
}
