// Draws the PNG icons from public/icons/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROME_FLAGS, findChrome } from './find-browser.js';

const rounded = readFileSync('public/icons/icon.svg', 'utf8');
/** Apple and Android cut their own shapes out of a full square; Android's may be a circle of four fifths. */
const square = (scale: number): string =>
  rounded
    .replace(' rx="22"', '')
    .replace('id="cards"', `transform="translate(50 50) scale(${scale}) translate(-50 -50)"`);
const ICONS: [name: string, size: number, svg: string][] = [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['maskable-512', 512, square(0.82)],
  ['apple-touch-icon', 180, square(1)],
];

const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
