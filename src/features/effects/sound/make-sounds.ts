import { computed } from '@preact/signals-core';
import type { Needs } from '../../../play/play.ts';
import { snap } from './card-sounds.ts';
import { type Cue, followCues } from './cues.ts';
import { Speaker } from './speaker.ts';

/** Gives the table its sounds, while they are switched on and the page is in view. */
export function makeSounds({ table, preferences }: Needs<'table' | 'preferences'>): void {
  const speaker = new Speaker();
  const isOn = computed(() => preferences.settings.sound);
  const isHeard = (): boolean => isOn.peek() && !document.hidden;

  const play = ([sound, delayMs]: Cue): void => {
    if (!isHeard()) return;
    const due = performance.now() + delayMs;
    const start = (): void => {
      if (isHeard()) speaker.play(sound(Math.random), due - performance.now());
    };
    // After the next paint, so that the tap is answered first.
    requestAnimationFrame(() => setTimeout(start));
  };
  followCues(table, play);

  let wasOn = isOn.value;
  isOn.subscribe((on) => {
    if (!on) speaker.release();
    else if (!wasOn) play([snap, 0]);
    wasOn = on;
  });
  document.addEventListener('visibilitychange', () => document.hidden && speaker.release());
}
