import { expect } from 'chai';
import {
  deal,
  flourish,
  home,
  refusal,
  slide,
  snap,
  turnBack,
} from '../../../src/features/effects/sound/card-sounds.ts';
import { SAMPLE_RATE, silence } from '../../../src/features/effects/sound/synthesis.ts';
import { TIMING } from '../../../src/ui/theme/timing.ts';
import { seeded } from '../../support/games.js';
import { during, level, loudness, peak, seconds, spectrum, strikes, timeOf } from './measures.js';

const HEIGHTS = Array.from({ length: 13 }, (_, index) => index + 1);
const SOUNDS = { snap, slide, turnBack, deal, refusal, flourish, lowest: home(1), highest: home(13) };

function take(sound, seed = 0) {
  const random = seeded(seed);
  return sound(() => random(2 ** 24) / 2 ** 24);
}
const takes = (sound) => [1, 2, 3, 4].map((seed) => take(sound, seed));

describe('the card sounds', () => {
  for (const [name, sound] of Object.entries(SOUNDS))
    it(`${name} has clean ends, suits a phone, is as loud as the rest, and varies a little`, () => {
      const all = takes(sound);
      for (const samples of all) {
        expect(peak(samples)).to.be.below(0.61);
        expect(peak(samples.subarray(0, 2))).to.be.below(0.002);
        expect(peak(samples.subarray(-100))).to.be.below(0.002);
        expect(loudness(samples)).to.be.within(-29, -19);
      }
      expect(spectrum(all[0]).bass).to.be.below(0.15);
      const levels = all.map(loudness);
      expect(Math.max(...levels) - Math.min(...levels)).to.be.within(0.05, 3);
      expect(new Set(all.map((samples) => timeOf(samples, 0.5))).size).to.equal(all.length);
    });

  it('a snap is sudden, short and bright, and has no pitch', () => {
    for (const samples of takes(snap)) {
      expect(timeOf(samples, 0.5)).to.be.below(0.022);
      expect(timeOf(samples, 0.99)).to.be.below(0.05);
      const { centroid, purity } = spectrum(samples);
      expect(centroid).to.be.within(1400, 3500);
      expect(purity).to.be.below(0.1);
    }
  });

  it('a slide swells and brightens, is softer than a snap, and is over when the card lands', () => {
    for (const samples of takes(slide)) {
      expect(timeOf(samples, 0.05)).to.be.above(0.015);
      expect(timeOf(samples, 0.99)).to.be.within(0.1, TIMING.flight / 1000);
      const [early, late] = [0, 0.06].map((from) => spectrum(during(samples, from, from + 0.045)).centroid);
      expect(late).to.be.above(early);
      expect(loudness(samples)).to.be.below(loudness(take(snap)));
    }
  });

  it('a riffle is many separate cards, and lasts as long as the deal or is short', () => {
    for (const samples of takes(deal)) {
      expect(seconds(samples)).to.equal(TIMING.deal / 1000);
      expect(timeOf(samples, 0.99)).to.be.above(0.85 * seconds(samples));
      expect(strikes(samples)).to.be.within(22, 40);
    }
    for (const samples of takes(turnBack)) {
      expect(seconds(samples)).to.be.below(0.4);
      expect(strikes(samples)).to.be.within(6, 13);
    }
  });

  it('a refusal is two dull knocks', () => {
    for (const samples of takes(refusal)) {
      const [first, gap, second] = [0, 0.06, 0.105].map((from) => level(during(samples, from, from + 0.025)));
      expect(Math.min(first, second)).to.be.above(3 * gap);
      expect(spectrum(samples).centroid).to.be.within(450, 900);
    }
  });

  it('the note of a card going home is clear, dies away, and rises a tone or more at each of 13 heights', () => {
    let below = 0;
    for (const height of HEIGHTS) {
      const samples = take(home(height), height);
      const { pitch, purity } = spectrum(samples);
      expect(pitch).to.be.within(1.11 * below, 2200);
      expect(purity).to.be.above(0.6);
      expect(timeOf(samples, 0.9)).to.be.within(0.08, 0.2);
      below = pitch;
    }
  });

  it('the flourish climbs, and then rings', () => {
    const samples = take(flourish);
    const run = [0.02, 0.2, 0.37].map((from) => spectrum(during(samples, from, from + 0.05)).pitch);
    expect(run[1]).to.be.above(1.4 * run[0]);
    expect(run[2]).to.be.above(1.4 * run[1]);
    expect(timeOf(samples, 0.99)).to.be.within(0.8, 1.5);
  });

  it('do not clip when the whole pack goes home at speed, into the flourish', () => {
    const mix = silence(6);
    const add = (samples, at) =>
      samples.forEach((sample, index) => (mix[Math.round(at * SAMPLE_RATE) + index] += sample));
    for (let card = 0; card < 52; card++) add(take(home(1 + Math.floor(card / 4)), card), 0.06 * card);
    add(take(flourish), 0.06 * 51 + TIMING.answer / 1000);
    expect(peak(mix)).to.be.within(0.2, 0.9);
  });
});
