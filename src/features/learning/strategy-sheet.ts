import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type Principle, principlesFor } from '../../engine/principles.ts';
import type { Rules } from '../../engine/rules.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { numeral } from '../../words/numbers.ts';
import { principleName, principleText } from '../../words/principles.ts';
import { sentences } from '../../words/prose.ts';
import MEASURED from './principles.json' with { type: 'json' };

/** Shares of deals won: with no habit, with all, and without each, the most valuable first. */
interface Figures {
  readonly deals: number;
  readonly plain: number;
  readonly all: number;
  readonly without: Partial<Record<Principle, number>>;
}

/** To a tenth, since some habits gain less than one deal in a hundred. */
const rate = (share: number): string => numeral(share, { style: 'percent', maximumFractionDigits: 1 });

function renderPrinciple(principle: Principle, all: number, without: number): TemplateResult {
  return html`<section>
    <h3 id=${principle}>${principleName(principle)}</h3>
    <p>
      ${principleText(principle)}
      <small>${t`Without this habit, wins fall from ${rate(all)} to ${rate(without)}.`}</small>
    </p>
  </section>`;
}

/** The principles of a rule set. Their figures are Superior's if its reserve is open, and else Medium's. */
@customElement('strategy-sheet')
export class StrategySheet extends Sheet {
  readonly isWide = true;

  constructor(private readonly rules: Rules) {
    super();
  }

  get heading(): string {
    return t`How to win more`;
  }

  protected renderBody(): TemplateResult {
    const { openReserve } = this.rules;
    const { deals, plain, all, without }: Figures = openReserve ? MEASURED.superior : MEASURED.medium;
    const measured = Object.entries(without) as [Principle, number][];
    const taught = measured.filter(([principle]) => principlesFor(this.rules).includes(principle));
    return html`<p>
        ${sentences(
          openReserve
            ? t`Planning two to four moves ahead wins ${rate(plain)} of Superior deals. With these habits it wins ${rate(all)}.`
            : t`Taking the obvious move wins ${rate(plain)} of Medium deals. These habits together win ${rate(all)}.`,
          taught.length < measured.length && t`Those that your rules have no use for are left out.`,
        )}
      </p>
      <div class="columns">${taught.map(([principle, share]) => renderPrinciple(principle, all, share))}</div>
      <p class="soft">
        ${t`The figures are from a simulated player that sees no hidden card, on ${numeral(deals)} deals straight from the shuffle.`}
      </p>`;
  }
}
