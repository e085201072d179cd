const mouse = matchMedia('(hover: hover) and (pointer: fine)');

/** One of two wordings, to suit what the player points with. */
export const tapOrClick = (tap: string, click: string): string => (mouse.matches ? click : tap);
