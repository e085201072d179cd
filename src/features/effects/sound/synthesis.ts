// What the sounds are made from: bursts of noise, and tones that die away. Times are in seconds, pitches in hertz.

export const SAMPLE_RATE = 32_000;

export type Samples = Float32Array<ArrayBuffer>;
/** Gives numbers from 0 up to 1. */
export type Random = () => number;

interface Stroke {
  readonly at: number;
  readonly level: number;
  /** How long it takes to swell. */
  readonly attack: number;
  /** How long it then takes to fall to 1/e. */
  readonly decay: number;
  readonly hertz: number;
}

/** After this many decays a stroke is 60 dB down. */
const DECAYS_HEARD = 7;
const FADE_OUT = 0.015;
/** The ear judges a short sound's loudness over about this long. */
const LOUDNESS_SPAN = 0.05;
/** Leaves room for sounds that overlap. */
const HIGHEST_PEAK = 0.6;

const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

export const silence = (seconds: number): Samples => new Float32Array(samplesIn(seconds));

function addStroke(sound: Samples, { at, level, attack, decay }: Stroke, next: () => number): void {
  const [start, rise] = [samplesIn(at), samplesIn(attack)];
  const length = Math.min(sound.length - start, rise + samplesIn(DECAYS_HEARD * decay));
  const fall = Math.exp(-1 / samplesIn(decay));
  let gain = 0;
  for (let index = 0; index < length; index++) {
    gain = index <= rise ? Math.sin(((index / rise) * Math.PI) / 2) ** 2 : gain * fall;
    sound[start + index] += level * gain * next();
  }
}

/** Adds noise through a band-pass filter, which is narrower for a higher `q`. */
export function addNoise(sound: Samples, random: Random, stroke: Stroke & { readonly q: number }): void {
  const angle = (2 * Math.PI * stroke.hertz) / SAMPLE_RATE;
  const width = Math.sin(angle) / (2 * stroke.q);
  const feedback = 2 * Math.cos(angle);
  // A narrow band passes less of the noise, which this makes up for.
  const boost = Math.sqrt(width);
  let [last, beforeLast] = [0, 0];
  addStroke(sound, stroke, () => {
    const state = (2 * random() - 1 + feedback * last - (1 - width) * beforeLast) / (1 + width);
    const output = boost * (state - beforeLast);
    beforeLast = last;
    last = state;
    return output;
  });
}

export function addTone(sound: Samples, stroke: Stroke): void {
  const step = (2 * Math.PI * stroke.hertz) / SAMPLE_RATE;
  const feedback = 2 * Math.cos(step);
  // Each sample of a sine follows from the last two, which is much quicker than Math.sin.
  const wave = { last: 0, beforeLast: -Math.sin(step) };
  addStroke(sound, stroke, () => {
    const sample = feedback * wave.last - wave.beforeLast;
    wave.beforeLast = wave.last;
    return (wave.last = sample);
  });
}

/** Takes off the hiss above a pitch, at 12 dB an octave. */
export function muffle(sound: Samples, hertz: number): void {
  const share = 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
  let [once, twice] = [0, 0];
  for (let index = 0; index < sound.length; index++) {
    once += share * (sound[index] - once);
    sound[index] = twice += share * (once - twice);
  }
}

/** Fades a sound's end, and scales it so that its loudest moment has this root mean square. */
export function finish(sound: Samples, loudness: number): Samples {
  const [span, fade] = [samplesIn(LOUDNESS_SPAN), samplesIn(FADE_OUT)];
  let [energy, most, peak] = [0, 0, 0];
  for (let index = 0; index < sound.length; index++) {
    energy += sound[index] ** 2 - (index < span ? 0 : sound[index - span] ** 2);
    most = Math.max(most, energy);
    peak = Math.max(peak, Math.abs(sound[index]));
  }
  const gain = Math.min(loudness / Math.sqrt(most / span), HIGHEST_PEAK / peak);
  for (let index = 0; index < sound.length; index++)
    sound[index] *= gain * Math.min(1, (sound.length - 1 - index) / fade);
  return sound;
}
