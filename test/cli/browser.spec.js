import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { scratch } from '../support/servers.js';

test('where there are both, as on GitHub’s runners, the tests use Google Chrome and not Chromium', () => {
  const PATH = scratch();
  for (const name of ['chromium', 'chromium-browser', 'google-chrome']) writeFileSync(join(PATH, name), '');
  const said = execFileSync(process.execPath, ['scripts/install-browser.js'], {
    env: { PATH },
    encoding: 'utf8',
  });
  expect(said).toBe(`The tests will use ${join(PATH, 'google-chrome')}\n`);
});
