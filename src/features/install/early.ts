import { signal } from '@preact/signals-core';

interface PromptEvent extends Event {
  prompt(): Promise<unknown>;
}

const held = signal<PromptEvent>();
const wasOffered = signal(false);

/** The browser's offer to install, which may come before the rest of the app has loaded. It can be shown once. */
export const installPrompt = {
  get isReady(): boolean {
    return held.value !== undefined;
  },
  /** Whether the browser can install the app, even if its offer has been spent. */
  get isPossible(): boolean {
    return wasOffered.value;
  },
  show(): void {
    void held.value?.prompt();
    held.value = undefined;
  },
};

export function prepareInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    held.value = event as PromptEvent;
    wasOffered.value = true;
  });
  addEventListener('appinstalled', () => (wasOffered.value = false));
}
