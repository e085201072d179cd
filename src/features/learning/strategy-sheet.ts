import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { numeral } from '../../words/numbers.ts';
import { principleName, principleText } from '../../words/principles.ts';
import MEASURED from './principles.json' with { type: 'json' };

type Measured = keyof typeof MEASURED.gains;

/** To a tenth, since some habits gain less than one deal in a hundred. */
const rate = (share: number): string => numeral(share, { style: 'percent', maximumFractionDigits: 1 });

function renderPrinciple(principle: Measured): TemplateResult {
  const gain = MEASURED.gains[principle];
  return html`<h3 id=${principle}>${principleName(principle)}</h3>
    <p>
      ${principleText(principle)}
      <small>${t`Without this habit, wins fall from ${rate(gain.with)} to ${rate(gain.without)}.`}</small>
    </p>`;
}

@customElement('strategy-sheet')
export class StrategySheet extends Sheet {
  get heading(): string {
    return t`How to win more`;
  }

  protected renderBody(): TemplateResult {
    return html`<p>
        ${t`Taking the obvious move wins ${rate(MEASURED.plain)} of Medium deals. These habits together win ${rate(MEASURED.all)}.`}
      </p>
      ${(Object.keys(MEASURED.gains) as Measured[]).map(renderPrinciple)}
      <p class="soft">
        ${t`The figures are from a simulated player that sees no hidden card, on ${numeral(MEASURED.deals)} deals straight from the shuffle.`}
      </p>`;
  }
}
