// The parts of the screen that load after the first cards show.
import './bars/review-bar.ts';
import './bars/review-heading.ts';
import type { CanfieldApp } from './canfield-app.ts';
import { celebrateWins } from './celebration.ts';
import { connectKeyboard } from './keyboard.ts';
import './sheets/sheet-host.ts';
import { guardAgainstSlips } from './slip-guard.ts';

export function startExtras(root: CanfieldApp): void {
  connectKeyboard(root);
  celebrateWins(root);
  guardAgainstSlips();
  // The browser's own bars take the colour of the table.
  const tint = (): void =>
    document
      .querySelector('meta[name=theme-color]')
      ?.setAttribute('content', getComputedStyle(document.documentElement).backgroundColor);
  new MutationObserver(tint).observe(document.documentElement, { attributes: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', tint);
  tint();
}
