import { Workbox } from 'workbox-window';
import type { App } from './app.ts';
import type { Today } from './daily/today.ts';

const CHECK_EVERY_MS = 3_600_000;

/** Registers the service worker and offers each new build. The page reloads only when the player says so. */
export class Updater {
  available = false;
  private readonly app: App;
  private registration?: ServiceWorkerRegistration;
  private lastCheck = Date.now();
  private accepted = false;

  constructor(app: App, today: Today) {
    this.app = app;
    if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
    const workbox = new Workbox('sw.js');
    workbox.addEventListener('waiting', () => this.offer());
    let wasControlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('controlling', () => {
      if (this.accepted) location.reload();
      else if (wasControlled) this.offer();
      wasControlled = true;
    });
    workbox.register({ immediate: true }).then(
      (registration) => (this.registration = registration),
      () => undefined,
    );
    // An app that is never closed has no navigations, at which a browser would look by itself.
    document.addEventListener('visibilitychange', () => !document.hidden && this.check());
    today.listen(() => this.check());
    app.table.listen(() => Math.abs(Date.now() - this.lastCheck) > CHECK_EVERY_MS && this.check());
  }

  async apply(): Promise<void> {
    const { archive, table, notices } = this.app;
    table.setInView(false);
    await archive.flush();
    if ([...archive.unsaved].some(({ game }) => game.actions.length > 0) && !archive.isOutdated) {
      return notices.show({ text: 'The update must wait until your game has been saved.' });
    }
    this.accepted = true;
    // With none waiting, another tab has let the new build in already.
    if (this.registration?.waiting) this.registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }

  private check(): void {
    this.lastCheck = Date.now();
    // Workbox stops listening after the first update that it did not expect, so each check listens for itself.
    this.registration?.update().then(
      ({ installing }) =>
        installing?.addEventListener(
          'statechange',
          () => installing.state === 'installed' && navigator.serviceWorker.controller && this.offer(),
        ),
      () => undefined,
    );
  }

  private offer(): void {
    this.available = true;
    this.app.notices.offer('update', {
      text: 'A new version is ready. Your game will be kept.',
      choices: [{ label: 'Update', run: () => void this.apply() }],
    });
  }
}
