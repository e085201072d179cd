import { effect } from '@preact/signals-core';
import type { Needs } from '../play/play.ts';

/** Long enough for a sheet to have gone, and for the frame that shows a move to have been drawn. */
const WAIT_MS = 150;

/** The one polite live region. It is silent behind a sheet, so what there is to say waits until that has gone. */
export function liveRegion({ navigation, notices }: Needs<'navigation' | 'notices'>): HTMLElement {
  const region = Object.assign(document.createElement('p'), { className: 'unseen', ariaLive: 'polite' });
  let said: unknown;
  effect(() => {
    const { spoken } = notices;
    if (navigation.sheet || spoken === said) return undefined;
    const timer = setTimeout(() => {
      said = spoken;
      // A new node, so that the same words are spoken again.
      region.replaceChildren(Object.assign(document.createElement('span'), { textContent: spoken.text }));
    }, WAIT_MS);
    return (): void => clearTimeout(timer);
  });
  return region;
}
