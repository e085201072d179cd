import { Observable } from './observable.ts';

interface PromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Holds the browser's offer to install, which may come before the rest of the app has loaded. */
class InstallPrompt extends Observable {
  private event?: PromptEvent;

  constructor() {
    super();
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.hold(event as PromptEvent);
    });
    addEventListener('appinstalled', () => this.hold());
  }

  get ready(): boolean {
    return this.event !== undefined;
  }

  show(): void {
    void this.event?.prompt();
    this.hold();
  }

  private hold(event?: PromptEvent): void {
    this.event = event;
    this.emit();
  }
}

export const installPrompt = new InstallPrompt();
