// Paper and felt. Only a card going home and a win have a pitch, and little lies below 400 Hz, which a phone loses.
import { TIMING } from '../../../ui/theme/timing.ts';
import { addNoise, addTone, finish, muffle, type Random, type Samples, silence } from './synthesis.ts';

/** Makes a sound, a little differently each time. */
export type Sound = (random: Random) => Samples;

/** Semitones from the C above middle C, for each card of a suit. No two notes of a pentatonic scale clash in a run. */
const CLIMB = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const FLOURISH = { run: [0, 4, 7, 12, 16], chord: [0, 7, 16, 24], beat: 0.085 };
const C5 = 523.25;

/** A value, give or take a share of it. */
const about = (random: Random, value: number, share = 0.12): number =>
  value * (1 + share * (2 * random() - 1));

/** The crack of a card's edge, and the pat of its face on what lies under it. */
function addFlick(sound: Samples, random: Random, at: number, level: number): void {
  const crack = { attack: 0.0006, decay: about(random, 0.004), hertz: about(random, 3000), q: 0.9 };
  const pat = { attack: 0.002, decay: about(random, 0.012), hertz: about(random, 850), q: 1.5 };
  addNoise(sound, random, { ...crack, at, level });
  addNoise(sound, random, { ...pat, at, level: 0.5 * level });
}

/** A small bell, whose upper partials die first. */
function addChime(sound: Samples, random: Random, at: number, semitones: number, decay: number): void {
  const hertz = about(random, C5 * 2 ** (semitones / 12), 0.002);
  const bell = { at, attack: 0.003 };
  addTone(sound, { ...bell, hertz, level: 1, decay });
  addTone(sound, { ...bell, hertz: 2 * hertz, level: about(random, 0.3, 0.3), decay: decay / 2 });
  addTone(sound, { ...bell, hertz: 4.02 * hertz, level: about(random, 0.14, 0.3), decay: decay / 5 });
}

/** A card is put down: its corner touches, and then it lets go of the thumb. */
export const snap: Sound = (random) => {
  const sound = silence(0.11);
  addFlick(sound, random, 0, 0.35);
  addFlick(sound, random, about(random, 0.011, 0.3), 1);
  muffle(sound, 7000);
  return finish(sound, about(random, 0.065));
};

/** One card is drawn across another, brightening as it gathers speed, and drops off the edge. */
export const slide: Sound = (random) => {
  const sound = silence(0.24);
  const [length, hertz] = [about(random, 0.11), about(random, 1500)];
  const rub = { attack: 0.4 * length, decay: 0.25 * length, q: 1.1 };
  addNoise(sound, random, { ...rub, at: 0, level: 0.8, hertz });
  addNoise(sound, random, { ...rub, at: 0.35 * length, level: 1, hertz: 1.9 * hertz });
  addFlick(sound, random, 1.15 * length, 1.3);
  muffle(sound, 5500);
  return finish(sound, about(random, 0.042));
};

/** Cards run off the thumb, faster and then slower, and the pack is squared with a tap. */
function riffle(random: Random, seconds: number, cards: number): Samples {
  const sound = silence(seconds);
  const run = seconds - 0.16;
  for (let card = 0; card < cards; card++) {
    const share = (card + 0.4 * random()) / cards;
    const at = run * (share + 0.07 * Math.sin(2 * Math.PI * share));
    addFlick(sound, random, at, about(random, 0.4 + 0.6 * Math.sin(Math.PI * share), 0.3));
  }
  const air = { at: 0, level: 0.1, attack: run / 2, decay: run / 4, hertz: 2200, q: 0.7 };
  const tap = { at: run + 0.04, level: 0.9, attack: 0.002, decay: 0.016, hertz: about(random, 700), q: 1.6 };
  addNoise(sound, random, air);
  addNoise(sound, random, tap);
  muffle(sound, 6500);
  return finish(sound, about(random, 0.05));
}

export const deal: Sound = (random) => riffle(random, TIMING.deal / 1000, 34);

export const turnBack: Sound = (random) => riffle(random, 0.38, 10);

/** A card lands on a foundation, which is then `height` cards high. */
export const home =
  (height: number): Sound =>
  (random) => {
    const sound = silence(0.6);
    addFlick(sound, random, 0, 2.2);
    addChime(sound, random, 0.006, CLIMB[height - 1], about(random, 0.11));
    muffle(sound, 7000);
    // The ear is keener for the high notes.
    return finish(sound, about(random, 0.075 - 0.002 * height, 0.08));
  };

/** Two soft knocks on the baize, the second lower. */
export const refusal: Sound = (random) => {
  const sound = silence(0.22);
  const knock = { attack: 0.004, decay: 0.017, q: 4 };
  addNoise(sound, random, { ...knock, at: 0, level: 1, hertz: about(random, 720, 0.05) });
  addNoise(sound, random, { ...knock, at: about(random, 0.1), level: 0.9, hertz: about(random, 560, 0.05) });
  muffle(sound, 1500);
  return finish(sound, about(random, 0.05));
};

/** A quick run up the home chord, which is then rolled and left to ring. */
export const flourish: Sound = (random) => {
  const sound = silence(1.9);
  const beat = about(random, FLOURISH.beat, 0.06);
  const arrival = (FLOURISH.run.length + 0.6) * beat;
  FLOURISH.run.forEach((note, index) => addChime(sound, random, index * beat, note, 0.12));
  FLOURISH.chord.forEach((note, index) => addChime(sound, random, arrival + index * 0.016, note, 0.28));
  return finish(sound, about(random, 0.1, 0.05));
};
