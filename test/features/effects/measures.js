// What a test can know of a sound without listening. Times are in seconds, pitches in hertz.
import { SAMPLE_RATE } from '../../../src/features/effects/sound/synthesis.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const highest = (values) => values.reduce((most, value) => Math.max(most, value));

export const seconds = (samples) => samples.length / SAMPLE_RATE;
export const peak = (samples) => highest(samples.map(Math.abs));
export const during = (samples, from, to) => samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
export const level = (samples) => Math.sqrt(sum(samples.map((sample) => sample ** 2)) / samples.length);

const envelope = (samples, span, step) =>
  Array.from({ length: (seconds(samples) - span) / step }, (_, index) =>
    level(during(samples, index * step, index * step + span)),
  );

/** In decibels, over the loudest twentieth of a second. */
export const loudness = (samples) => 20 * Math.log10(highest(envelope(samples, 0.05, 0.005)));

/** When this share of the sound's energy has been spent. */
export function timeOf(samples, share) {
  let left = share * sum(samples.map((sample) => sample ** 2));
  return samples.findIndex((sample) => (left -= sample ** 2) <= 0) / SAMPLE_RATE;
}

/** How many times the level leaps up. */
export function strikes(samples) {
  const levels = [0, 0, ...envelope(samples, 0.004, 0.004)];
  const floor = highest(levels) / 8;
  const leaps = levels.map((now, index) => now > floor && now > 2 * levels[index - 2]);
  return leaps.filter((isLeap, index) => isLeap && !leaps[index - 1]).length;
}

/** The discrete Fourier transform of a power of two of samples, as real and imaginary parts. */
function transform(samples) {
  if (samples.length === 1) return [[samples[0], 0]];
  const [even, odd] = [0, 1].map((parity) => transform(samples.filter((_, index) => index % 2 === parity)));
  return Array.from(samples, (_, bin) => {
    const [[a, b], [c, d]] = [even[bin % even.length], odd[bin % odd.length]];
    const angle = (-2 * Math.PI * bin) / samples.length;
    return [a + c * Math.cos(angle) - d * Math.sin(angle), b + c * Math.sin(angle) + d * Math.cos(angle)];
  });
}

/** The strongest pitch and the share of the energy within 10 Hz of it, the centroid, and the share that a phone loses. */
export function spectrum(samples) {
  const padded = new Float32Array(2 ** Math.ceil(Math.log2(samples.length)));
  padded.set(samples);
  const powers = transform(padded)
    .slice(0, padded.length / 2)
    .map(([a, b]) => a * a + b * b);
  const hertzOf = (bin) => (bin * SAMPLE_RATE) / padded.length;
  const mean = (weigh) => sum(powers.map((power, bin) => power * weigh(hertzOf(bin)))) / sum(powers);
  const pitch = hertzOf(powers.indexOf(highest(powers)));
  return {
    pitch,
    purity: mean((hertz) => Math.abs(hertz - pitch) < 10),
    centroid: mean((hertz) => hertz),
    bass: mean((hertz) => hertz < 375),
  };
}
