import { signal, untracked } from '@preact/signals-core';
import type { FeatureLoading } from './feature-loading.ts';
import type { Route, Routes, Screen, Stage } from './routes.ts';

/** An entry that is ours to take out again has as its state how many such entries there are, up to itself. */
const extraEntries = (): number => Number(history.state) || 0;

const isStage = (screen: Screen): screen is Stage => !(screen instanceof HTMLElement);

interface Layer {
  readonly route: Route;
  readonly screen: Screen;
}

/**
 * What lies over the table, the topmost last. While anything does, there is one extra entry in the browser's
 * history, so that Back closes the top layer and never leaves the game. A screen lasts as long as its route.
 */
export class Navigation {
  readonly #makers = new Map<string, (route: never) => Screen | undefined>();
  readonly #layers = signal<readonly Layer[]>([]);
  #leaving = false;
  #entries = extraEntries();

  constructor(private readonly featureLoading: FeatureLoading) {
    addEventListener('popstate', () => {
      const wasOurs = this.#leaving;
      this.#leaving = false;
      // A link that is followed in the open page sends this too, and is no press of Back.
      if (location.hash) return;
      if (wasOurs || this.isClear) this.matchHistory();
      else this.back();
    });
  }

  get routes(): readonly Route[] {
    return this.#layers.value.map(({ route }) => route);
  }

  /** Whether nothing lies over the table. */
  get isClear(): boolean {
    return this.#layers.value.length === 0;
  }

  get sheet(): HTMLElement | undefined {
    const screen = this.#layers.value.at(-1)?.screen;
    return screen instanceof HTMLElement ? screen : undefined;
  }

  /** It keeps the table under any sheet that is opened from it. */
  get stage(): Stage | undefined {
    return this.#layers.value.map(({ screen }) => screen).findLast(isStage);
  }

  /** `make` may decline a route, having said why in a notice. Then every layer closes, so that the notice shows. */
  define<Name extends keyof Routes>(name: Name, make: (route: Route<Name>) => Screen | undefined): void {
    this.#makers.set(name, make);
  }

  knows(name: keyof Routes): boolean {
    return this.#makers.has(name);
  }

  /** Opens a route on top, or goes back to where one of that name is and takes its place. */
  open(route: Route): void {
    const { routes } = this;
    const index = routes.findIndex(({ name }) => name === route.name);
    this.set([...(index < 0 ? routes : routes.slice(0, index)), route]);
  }

  back(): void {
    this.set(this.routes.slice(0, -1));
  }

  close(): void {
    this.set([]);
  }

  /** Closes all that lies over the topmost stage, or else over the table. */
  closeSheets(): void {
    this.set(this.routes.slice(0, this.#layers.value.findLastIndex(({ screen }) => isStage(screen)) + 1));
  }

  /** Screens load with the features, so no route opens before then. */
  set(routes: readonly Route[]): void {
    this.featureLoading.forgetWaiting();
    if (routes.length > 0) this.featureLoading.whenLoaded(() => this.#show(routes));
    else this.#show(routes);
  }

  /** Adds the extra entry, or takes out one that closes nothing, such as a reload or Forward leaves. */
  matchHistory(): void {
    // Going back takes a moment, and an entry pushed meanwhile would be lost; `popstate` comes back here.
    if (this.#leaving) return;
    const needsEntry = this.#layers.peek().length > 0;
    if (needsEntry && extraEntries() === 0) history.pushState(1, '');
    this.#entries = extraEntries();
    if (needsEntry || this.#entries === 0) return;
    this.#leaving = true;
    history.go(-this.#entries);
  }

  /** A link that is followed within the open page has added an entry, which serves as the extra one or goes. */
  async followLink(open: () => Promise<unknown>): Promise<void> {
    history.replaceState(++this.#entries, '', location.pathname);
    const covering = this.routes;
    await open();
    // A link that opened nothing has said why in a notice, which must show.
    if (this.routes.some((route) => covering.includes(route))) this.close();
    else this.matchHistory();
  }

  #show(routes: readonly Route[]): void {
    const before = this.#layers.peek();
    for (const { route, screen } of before) if (!routes.includes(route) && isStage(screen)) screen.close();
    const found = routes.map((route) => before.find((layer) => layer.route === route) ?? this.#make(route));
    const layers = found.every((layer) => layer !== undefined) ? found : [];
    this.#layers.value = layers;
    this.matchHistory();
  }

  #make(route: Route): Layer | undefined {
    const screen = untracked(() => this.#makers.get(route.name)?.(route as never));
    return screen && { route, screen };
  }
}
