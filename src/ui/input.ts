// Carries the table's events to the controllers.
import type { App } from '../app/app.ts';
import { isFoundation } from '../engine/position.ts';
import type { Command } from './events.ts';

/** A second tap this soon and this near is the rest of a double click. */
const DOUBLE = { ms: 350, px: 24 };

export function isRepeat(first: PointerEvent, second: PointerEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < DOUBLE.ms &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE.px
  );
}

export async function runCommand(app: App, command: Command): Promise<void> {
  if (command === 'undo') app.table.undo();
  else if (command === 'redo') app.table.redo();
  else if (command === 'dismiss') app.notices.dismiss();
  else if (command === 'hint' || command === 'judge') await (await app.loadServices()).coach[command]();
  else if (command === 'daily') (await app.loadServices()).today.open();
  else app.navigation.open(command);
}

export function connectInput(root: HTMLElement, app: App): void {
  const { table, archive } = app;
  let press: PointerEvent | undefined;
  let lastPlay: PointerEvent | undefined;
  root.addEventListener('card-grab', ({ detail }) => (press = detail.pointer));
  root.addEventListener('card-tap', ({ detail: { card, pile } }) => {
    if (press && lastPlay && isRepeat(lastPlay, press)) return;
    const count = table.game.actions.length;
    if (archive.settings.askWhere && (!isFoundation(pile) || table.game.rules.backFromFoundation))
      app.choose(pile);
    else table.tap(card);
    lastPlay = table.game.actions.length > count ? press : undefined;
  });
  // After anything else, the next tap is a new one however soon it comes.
  table.listen(({ kind }) => kind !== 'shown' && (lastPlay = undefined));
  root.addEventListener('card-drop', ({ detail }) => table.drop(detail.card, detail.pile));
  root.addEventListener('stock-turn', ({ detail }) => table.turn(detail.at));
  root.addEventListener('pile-activate', ({ detail }) => app.choose(detail.pile));
  root.addEventListener('app-command', ({ detail }) => void runCommand(app, detail));
}
