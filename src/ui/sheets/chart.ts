import { html, svg, type TemplateResult } from 'lit';

export interface Bar {
  readonly value: number;
  readonly marked: boolean;
}

/** Bars against a height of `most`, in `slots` places. `label` says in words what they show; `axis` goes beneath. */
export function barChart(
  bars: readonly Bar[],
  most: number,
  slots: number,
  label: string,
  axis: readonly string[],
): TemplateResult {
  const rects = bars.map(({ value, marked }, index) => {
    const height = value > 0 ? Math.max(3, (100 * value) / most) : 0;
    return svg`<rect class=${marked ? 'marked' : ''} x=${index + 0.1} y=${100 - height} width="0.8" height=${height} />`;
  });
  return html`<svg
      class="chart"
      viewBox="0 0 ${slots} 100"
      preserveAspectRatio="none"
      role="img"
      aria-label=${label}
    >
      ${rects}
    </svg>
    <p class="axis soft" aria-hidden="true">${axis.map((word) => html`<span>${word}</span>`)}</p>`;
}
