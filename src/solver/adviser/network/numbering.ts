/** Gives out feature numbers. */
export class Numbering {
  count = 0;

  /** Sets aside a run of them, and gives the first. */
  group(size: number): number {
    return (this.count += size) - size;
  }
}

/** For each number below 64, how many of the limits it reaches. */
export const bands = (...limits: number[]): Uint8Array =>
  Uint8Array.from({ length: 64 }, (_, value) => limits.filter((limit) => value >= limit).length);
