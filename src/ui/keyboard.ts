import type { App } from '../app/app.ts';
import { type PileId, PILES, TABLEAU } from '../engine/position.ts';
import type { CanfieldApp } from './canfield-app.ts';
import type { Command } from './events.ts';
import { runCommand } from './input.ts';

interface Shortcut {
  readonly keys: readonly string[];
  readonly does: string;
  readonly run: (app: App, event: KeyboardEvent) => void;
}

const command = (key: string, does: string, name: Command): Shortcut => ({
  keys: [key],
  does,
  run: (app) => void runCommand(app, name),
});

export const SHORTCUTS: readonly Shortcut[] = [
  { keys: ['d'], does: 'Turn the stock', run: (app, { timeStamp }) => app.table.turn(timeStamp) },
  { keys: ['w'], does: 'Play from the waste', run: (app) => app.choose('waste') },
  { keys: ['r'], does: 'Play from the reserve', run: (app) => app.choose('reserve') },
  {
    keys: ['1', '2', '3', '4'],
    does: 'Play from a pile',
    run: (app, { key }) => app.choose(TABLEAU[Number(key) - 1]),
  },
  command('u', 'Undo', 'undo'),
  command('y', 'Redo', 'redo'),
  command('h', 'Hint', 'hint'),
  command('c', 'Can I still win?', 'judge'),
  {
    keys: ['a'],
    does: 'Accept what the message offers',
    run: (app) => app.notices.shown?.choices?.[0].run(),
  },
  command('n', 'New deal, restart or end', 'new'),
  command('m', 'Menu', 'menu'),
  command('?', 'This list', 'keys'),
];

const ARROWS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest pile in a direction, as the piles lie on the screen. */
function moveFocus({ table }: CanfieldApp, [dx, dy]: [number, number]): void {
  const from = table.shadowRoot?.activeElement?.getAttribute('pile') as PileId | undefined;
  const piles = table.layout?.piles;
  if (!from || !piles) return table.pileElement('stock')?.focus();
  const cost = (id: PileId): number => {
    const [x, y] = [piles[id].x - piles[from].x, piles[id].y - piles[from].y];
    const ahead = x * dx + y * dy;
    return ahead > 1 ? ahead + 3 * Math.abs(x * dy + y * dx) : Infinity;
  };
  const [nearest] = [...PILES].sort((a, b) => cost(a) - cost(b));
  if (cost(nearest) < Infinity) table.pileElement(nearest)?.focus();
}

function actionFor(root: CanfieldApp, event: KeyboardEvent): (() => void) | undefined {
  const { app } = root;
  const key = event.key.toLowerCase();
  const arrow = ARROWS[event.key];
  const review = app.services?.review;
  if (event.altKey) return undefined;
  if (review?.reel) {
    if (key === 'escape') return () => app.navigation.back();
    return arrow && !(event.composedPath()[0] instanceof HTMLInputElement)
      ? () => review.seek(review.index + arrow[0])
      : undefined;
  }
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) return () => app.table.redo();
    return key === 'z' ? () => app.table.undo() : undefined;
  }
  if (arrow) return () => moveFocus(root, arrow);
  if (key === 'escape') return () => app.notices.dismiss();
  const shortcut =
    app.archive.settings.shortcuts && !event.repeat && SHORTCUTS.find(({ keys }) => keys.includes(key));
  return shortcut ? () => shortcut.run(app, event) : undefined;
}

export function connectKeyboard(root: CanfieldApp): void {
  addEventListener('keydown', (event) => {
    const action = root.app.navigation.sheet || event.defaultPrevented ? undefined : actionFor(root, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
