// The engraved parts of the deck. Each is a file of its own, so that the first cards never wait for one.
import type { Card } from '../../engine/cards.ts';

/** The back's lace, or a court or an ace. */
export type Picture = Card | 'back';

/** The content policy forbids the `data:` address that the build would give a small file. */
export const pictureAddress = (name: Picture): string =>
  new URL(`./pictures/${name}.svg?no-inline`, import.meta.url).href;

export function picture(name: Picture, x: number, y: number, width: number, height: number): string {
  return `<image href="${pictureAddress(name)}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}
