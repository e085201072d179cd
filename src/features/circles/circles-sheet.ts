import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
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
        height: 19rem;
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
    return html`<circles-panel .circles=${circles} .date=${circles.needs.today.date}></circles-panel>`;
  }
}
