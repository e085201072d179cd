import { SAMPLE_RATE, type Samples } from './synthesis.ts';

/** Longer than any sound and its delay. */
const REST_AFTER_MS = 4000;
/** Time enough for wireless headphones to wake. */
const STALLED_AFTER_MS = 1500;

/**
 * Plays samples, and holds the audio device only while it has to.
 *
 * After a call or a spell in the background, iOS may leave a context interrupted, refuse to resume it, or say that it
 * runs while its clock stands still. Only a new one then sounds. That starts if there was a gesture in the last few
 * seconds; if not, it stalls and is dropped too, so that its sounds do not burst out later.
 */
export class Speaker {
  #context?: AudioContext;
  #restTimer?: ReturnType<typeof setTimeout>;

  play(samples: Samples, delayMs: number): void {
    const context = this.#wake();
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(context.currentTime + Math.max(0, delayMs) / 1000);
  }

  release(): void {
    clearTimeout(this.#restTimer);
    if (this.#context?.state !== 'closed') void this.#context?.close();
    this.#context = undefined;
  }

  #wake(): AudioContext {
    if (this.#context?.state === 'interrupted' || this.#context?.state === 'closed') this.release();
    const context = (this.#context ??= new AudioContext());
    const drop = (): void => {
      if (context === this.#context) this.release();
    };
    const { currentTime } = context;
    context.resume().catch(drop);
    setTimeout(() => context.currentTime === currentTime && drop(), STALLED_AFTER_MS);
    clearTimeout(this.#restTimer);
    // Suspending frees the device, and is quicker to undo than closing.
    this.#restTimer = setTimeout(() => context.suspend().catch(drop), REST_AFTER_MS);
    return context;
  }
}
