/** How long things take, in milliseconds. */
export const TIMING = {
  /** A message or a sheet comes in. */
  appear: 180,
  /** The same for all cards, as the page is woken for some frames around each moment at which a flight ends. */
  flight: 220,
  /** A card is refused, or is welcomed home. */
  answer: 320,
  /** The whole of a deal. */
  deal: 1300,
  /** A hint's ghost makes its move once. */
  ghost: 1500,
  /** A finger has lain on a pile for long enough to mean it. */
  longPress: 450,
} as const;

/** A card leaves the hand quickly, and the cloth slows it. */
export const SLIDE = 'cubic-bezier(.2,.6,.3,1)';
