// Finds a Chrome or Chromium for the tests. The test runners' own config files load this, so it is plain JavaScript.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// Chrome first: on Ubuntu, and so on GitHub's runners, a Chromium that is no snap may not use its sandbox.
const NAMES = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const isRoot = process.getuid?.() === 0;

export const CHROME_FLAGS = [
  ...[
    '--disable-gpu',
    '--disable-software-rasterizer',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** @param {string[]} names */
export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Installs Debian packages where that needs no password, and says whether it did.
 * @param {string} packages
 */
export function installPackages(packages) {
  if (!onPath(['apt-get'])) return false;
  const apt = `${isRoot ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.error(`Installing ${packages}…`);
  try {
    execSync(`${apt} update && ${apt} install -y --no-install-recommends ${packages}`, {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    return true;
  } catch {
    return false;
  }
}

/** Undefined if there is none. */
export function locateChrome() {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH is ${named}, but there is no such file.`);
  return named || (onPath(NAMES) ?? USUAL_PLACES.find(existsSync));
}

/** Debian's headless shell starts a page in a third of the time, but cannot install an app. */
export const findQuickChrome = () =>
  (!process.env.CHROME_PATH && onPath(['chromium-headless-shell'])) || findChrome();

export function findChrome() {
  const found = locateChrome();
  if (found) return found;
  throw new Error(
    'The tests need Chrome or Chromium. Run `npm run browser`, or install one yourself (https://www.google.com/chrome/) ' +
      'and put it on PATH or set CHROME_PATH to its program.',
  );
}
