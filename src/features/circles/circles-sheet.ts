import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { actions, button } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import './circles-panel.ts';
import type { Circles } from './circles.ts';

@customElement('circles-sheet')
export class CirclesSheet extends Sheet {
  static styles = [
    Sheet.styles,
    css`
      /* One height, so that nothing moves when a reply adds a circle. */
      :host {
        height: 17rem;
      }
    `,
  ];

  constructor(private readonly circles: Circles) {
    super();
  }

  get heading(): string {
    return t`Circles`;
  }

  protected renderBody(): TemplateResult {
    const { circles } = this;
    const { date } = circles.needs.today;
    const isEmpty = circles.on(date).length === 0;
    return html`<circles-panel .circles=${circles} .date=${date}></circles-panel>
      ${isEmpty ? html`<p>${t`A board for the daily deal that only those you invite can see.`}</p>` : nothing}
      <p class="soft">${t`To join a circle, open its invitation, or choose Friends → Paste a link.`}</p>`;
  }

  protected renderFoot(): TemplateResult | undefined {
    const { isOffered, needs } = this.circles;
    const start = (): void => needs.navigation.open({ name: 'startCircle' });
    return isOffered ? actions(button(t`Start a circle`, start, 'primary')) : undefined;
  }
}
