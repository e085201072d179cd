import type { App } from './app.ts';
import { installPrompt } from './install-prompt.ts';

/** Offers the install, and asks the browser to keep the app's storage. */
export class Installer {
  constructor(app: App) {
    const { table, archive, notices } = app;
    installPrompt.listen(() => app.changes.emit());
    let hasFinishedOne = table.game.status !== 'playing';
    table.listen((event) => {
      if (event.kind === 'played' && table.game.status !== 'playing') {
        // A finished game is the first thing worth keeping, and a pause in which a browser may ask its question.
        if (!hasFinishedOne) void this.askToKeepStorage();
        hasFinishedOne = true;
      }
      if (event.kind !== 'opened' || !hasFinishedOne || !this.way || archive.settings.tipInstall) return;
      archive.change({ tipInstall: true });
      const run = (): void => {
        notices.offer('install');
        if (this.way === 'prompt') installPrompt.show();
        else app.navigation.open('install');
      };
      notices.offer('install', {
        text: 'Put Canfield on your home screen, to play offline and keep your games safe.',
        choices: [{ label: 'Install', run }],
      });
    });
  }

  /** How this browser installs the app, if it does and the app is not installed already. */
  get way(): 'prompt' | 'ios' | undefined {
    if (matchMedia('(display-mode: standalone)').matches) return undefined;
    if (installPrompt.ready) return 'prompt';
    // An iPad calls itself a Mac, but has a touch screen.
    return /iPhone|iPad|iPod/.test(navigator.userAgent) ||
      (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
      ? 'ios'
      : undefined;
  }

  private async askToKeepStorage(): Promise<void> {
    const storage = navigator.storage as Partial<StorageManager> | undefined;
    await storage?.persist?.().catch(() => false);
  }
}
