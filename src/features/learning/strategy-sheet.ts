import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type Principle, PRINCIPLES } from '../../engine/advice.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { PRINCIPLE_NAMES, PRINCIPLE_TEXTS } from '../../words/principles.ts';
import MEASURED from './principles.json' with { type: 'json' };

/** To a tenth, since some habits gain less than one deal in a hundred. */
const rate = (share: number): string =>
  share.toLocaleString(undefined, { style: 'percent', maximumFractionDigits: 1 });

function renderPrinciple(principle: Principle): TemplateResult {
  const gain = MEASURED.gains[principle];
  return html`<h3>${PRINCIPLE_NAMES[principle]}</h3>
    <p>
      ${PRINCIPLE_TEXTS[principle]}
      <small>Without this habit, wins fall from ${rate(gain.with)} to ${rate(gain.without)}.</small>
    </p>`;
}

@customElement('strategy-sheet')
export class StrategySheet extends Sheet {
  readonly heading = 'How to win more';

  protected renderBody(): TemplateResult {
    return html`<p>
        Taking the obvious move wins ${rate(MEASURED.plain)} of Medium deals. These habits together win
        ${rate(MEASURED.all)}.
      </p>
      ${PRINCIPLES.map(renderPrinciple)}
      <p class="soft">
        The figures are from a simulated player that sees no hidden card, on
        ${MEASURED.deals.toLocaleString()} deals straight from the shuffle.
      </p>`;
  }
}
