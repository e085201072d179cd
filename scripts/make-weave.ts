// Draws a tile of the felt's weave: lights and shadows alone, so that it suits a cloth of any colour.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { seededRandom } from '../src/solver/random.ts';
import { CHROME_FLAGS, findChrome } from './find-browser.js';

const SIZE = 192;
/** A thread is this many pixels wide, and goes over one and under the next. */
const THREAD = 3;
/** Few, as the file is then small. */
const LEVELS = 2;
const OPACITY = { light: 5, shadow: 11 };

const random = seededRandom(1);
const jitter = (): number => random(1000) / 1000 - 0.5;
const threads = (): number[] => Array.from({ length: SIZE / THREAD }, jitter);
const [warp, weft] = [threads(), threads()];

function pixel(x: number, y: number): number[] {
  const [column, row] = [Math.floor(x / THREAD), Math.floor(y / THREAD)];
  const isWarpOnTop = (column + row) % 2 === 0;
  const roundness = (isWarpOnTop ? x : y) % THREAD === 1 ? 0.6 : -0.3;
  const brightness = roundness + 0.5 * (isWarpOnTop ? warp[column] : weft[row]) + 1.5 * jitter();
  const level = Math.min(LEVELS, Math.round(Math.abs(brightness) * LEVELS));
  return brightness > 0 ? [255, 255, 255, level * OPACITY.light] : [0, 0, 0, level * OPACITY.shadow];
}

const pixels = Array.from({ length: SIZE * SIZE }, (_, at) => pixel(at % SIZE, Math.floor(at / SIZE))).flat();
const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
const address = await (
  await browser.newPage()
).evaluate(
  ([size, values]) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(values), size), 0, 0);
    return canvas.toDataURL('image/webp', 1);
  },
  [SIZE, pixels] as const,
);
writeFileSync('src/ui/theme/weave.webp', Buffer.from(address.split(',')[1], 'base64'));
await browser.close();
