import { css, svg, type SVGTemplateResult } from 'lit';
import type { Move } from '../../engine/actions.ts';
import type { Box } from './plans.ts';

/** A move to point out. `lost` is dashed as well as red, so that colour is not the only sign. */
export interface Mark {
  readonly move: Move;
  readonly kind: 'hint' | 'played' | 'lost' | 'kept';
}

/** It lies on the card's own edge, and so hides no index beside it. */
export function ring({ x, y, width, height }: Box): SVGTemplateResult {
  return svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${width * 0.085} />`;
}

/** For a drawing that lies over the whole table. */
export const overlayStyles = css`
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    fill: none;
    stroke: var(--glow);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    z-index: 2;
  }
`;
