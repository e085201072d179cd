import type { PileId } from '../engine/position.ts';
import type { Shortcut } from '../play/navigation/slots.ts';
import type { Needs } from '../play/play.ts';
import type { CardTable } from '../ui/table/card-table.ts';
import { type Direction, neighbourOf } from '../ui/table/neighbours.ts';
import { t } from '../words/language.ts';
import type { CanfieldApp } from './canfield-app.ts';
import { chooseFrom } from './input.ts';

type KeyboardNeeds = Needs<'table' | 'navigation' | 'notices' | 'preferences' | 'slots'>;

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function addShortcuts(needs: KeyboardNeeds): void {
  const { table, navigation, notices, slots } = needs;
  const add = (place: number, shortcut: () => Shortcut): void => slots.shortcuts.add(place, shortcut);
  const addPlay = (place: number, shortcut: () => Shortcut): void =>
    add(place, () => ({ ...shortcut(), playsCards: true }));
  const open = (name: 'new' | 'menu' | 'keys') => (): void => navigation.open({ name });
  addPlay(10, () => ({
    keys: ['d'],
    does: t`Turn the stock`,
    run: ({ timeStamp }) => table.turn(timeStamp),
  }));
  addPlay(11, () => ({ keys: ['w'], does: t`Play from the waste`, run: () => chooseFrom('waste', needs) }));
  addPlay(12, () => ({
    keys: ['r'],
    does: t`Play from the reserve`,
    run: () => chooseFrom('reserve', needs),
  }));
  addPlay(13, () => ({
    keys: table.game.position.tableau.map((_, slot) => String(slot + 1)),
    does: t`Play from a pile`,
    run: ({ key }) => chooseFrom(`tableau${Number(key) - 1}`, needs),
  }));
  add(20, () => ({ keys: ['u'], does: t`Undo`, run: () => table.undo() }));
  add(21, () => ({ keys: ['y'], does: t`Redo`, run: () => table.redo() }));
  add(40, () => ({
    keys: ['a'],
    does: t`Accept what the message offers`,
    run: () => {
      const choice = notices.shown?.choices?.at(0);
      if (choice) choice.run();
      else notices.unfold();
    },
  }));
  add(50, () => ({ keys: ['n'], does: t`New deal, restart or end`, run: open('new') }));
  add(51, () => ({ keys: ['m'], does: t`Menu`, run: open('menu') }));
  add(52, () => ({ keys: ['?'], does: t`This list`, run: open('keys') }));
}

function moveFocus(cardTable: CardTable, direction: Direction): void {
  const from = cardTable.shadowRoot?.activeElement?.getAttribute('pile') as PileId | undefined;
  const to = from && cardTable.layout ? neighbourOf(cardTable.layout, from, direction) : 'stock';
  if (to) cardTable.pileElement(to)?.focus();
}

/** A key that gives no Latin letter, and a digit's key whatever it gives unshifted, go by their place on the keyboard. */
function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const [, kind, name = ''] = /^(Key|Digit)(.)$/.exec(code) ?? [];
  const isByPlace = kind === 'Digit' ? !shiftKey : kind === 'Key' && /^[^ -~]$/.test(key);
  return (isByPlace ? name : key).toLowerCase();
}

function actionFor(event: KeyboardEvent, root: CanfieldApp, needs: KeyboardNeeds): (() => void) | undefined {
  const { table, navigation, preferences, slots } = needs;
  const key = keyOf(event);
  const arrow = ARROWS[event.key];
  const { stage } = navigation;
  // Only the arrows repeat when they are held, as they change nothing.
  if (event.altKey || (event.repeat && !arrow)) return undefined;
  if (stage && key === 'escape') return () => navigation.back();
  if (stage && !stage.isPlayable)
    return arrow && !(event.composedPath()[0] instanceof HTMLInputElement)
      ? () => stage.step?.(arrow[0])
      : undefined;
  if (event.ctrlKey || event.metaKey) {
    if (stage) return undefined;
    if (key === 'y' || (key === 'z' && event.shiftKey)) return () => table.redo();
    return key === 'z' ? () => table.undo() : undefined;
  }
  if (arrow) return () => moveFocus(root.cardTable, arrow);
  if (key === 'escape') return () => needs.notices.dismiss();
  const shortcut =
    preferences.settings.shortcuts &&
    slots.shortcuts.entries.find(({ keys, playsCards }) => keys.includes(key) && (playsCards || !stage));
  return shortcut ? () => shortcut.run({ key, timeStamp: event.timeStamp }) : undefined;
}

export function connectKeyboard(root: CanfieldApp, needs: KeyboardNeeds): void {
  addShortcuts(needs);
  addEventListener('keydown', (event) => {
    const action =
      needs.navigation.sheet || event.defaultPrevented ? undefined : actionFor(event, root, needs);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
