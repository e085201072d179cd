/** Where the ink of one part of a card's index reaches, which is half a stroke beyond its path. It must be showing. */
export function inkOf(card, part) {
  const path = card.shadowRoot.querySelector(`.${part} path`);
  const { bottom, right, width } = path.getBoundingClientRect();
  if (width === 0) throw new Error(`The ${part} of ${card.card} is not drawn`);
  const half = (Number(path.getAttribute('stroke-width')) / 2) * path.getScreenCTM().a;
  return { bottom: bottom + half, right: right + half };
}
