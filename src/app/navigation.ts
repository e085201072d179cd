import type { Observable } from './observable.ts';

export type SheetName =
  | 'menu'
  | 'new'
  | 'rules'
  | 'open'
  | 'games'
  | 'result'
  | 'daily'
  | 'calendar'
  | 'statistics'
  | 'settings'
  | 'help'
  | 'keys'
  | 'share'
  | 'data'
  | 'install'
  | 'about'
  | 'moves';
export type Layer = SheetName | 'review';

/**
 * What lies over the table, the topmost last. While anything does, there is one extra entry in the browser's
 * history, so that Back closes the top layer and never leaves the game.
 */
export class Navigation {
  layers: readonly Layer[] = [];
  private readonly changes: Observable;
  private leaving = false;

  constructor(changes: Observable) {
    this.changes = changes;
    addEventListener('popstate', () => {
      const wasOurs = this.leaving;
      this.leaving = false;
      this.set(wasOurs ? this.layers : this.layers.slice(0, -1));
    });
  }

  get sheet(): SheetName | undefined {
    const top = this.layers.at(-1);
    return top === 'review' ? undefined : top;
  }

  open(layer: Layer): void {
    this.set([...this.layers.filter((other) => other !== layer), layer]);
  }

  back(): void {
    this.set(this.layers.slice(0, -1));
  }

  set(layers: readonly Layer[]): void {
    this.layers = layers;
    const hasEntry = history.state === 'layer';
    // Going back takes a moment, and an entry pushed meanwhile would be lost; `popstate` comes back here.
    if (!this.leaving && layers.length > 0 && !hasEntry) history.pushState('layer', '');
    if (!this.leaving && layers.length === 0 && hasEntry) {
      this.leaving = true;
      history.back();
    }
    this.changes.emit();
  }
}
