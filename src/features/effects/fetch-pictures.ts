import { PACK, rankOf } from '../../engine/cards.ts';
import { type Picture, pictureAddress } from '../../ui/card/pictures.ts';

/** A browser keeps a picture parsed only while something holds it. */
const held: HTMLImageElement[] = [];

/** Has each picture ready before its card turns up. They come one at a time, so that a tap waits for one at most. */
export async function fetchPictures(): Promise<void> {
  const pictures: Picture[] = [...PACK.filter((card) => 'AJQK'.includes(rankOf(card))).reverse(), 'back'];
  for (const name of pictures) {
    const image = Object.assign(new Image(), { fetchPriority: 'low', src: pictureAddress(name) });
    held.push(image);
    await new Promise((resolve) => (image.onload = image.onerror = resolve));
  }
}
