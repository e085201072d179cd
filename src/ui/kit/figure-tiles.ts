import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { numeral } from '../../words/numbers.ts';

/** Numbers in tiles, each over its name. `--least-tile` is the narrowest that one may be. */
@customElement('figure-tiles')
export class FigureTiles extends LitElement {
  @property({ attribute: false }) figures: Record<string, string | number> = {};

  static styles = css`
    .figures {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(var(--least-tile, 5.2rem), 1fr));
      gap: 6px;
      margin: 10px 0;
    }
    div {
      display: flex;
      flex-direction: column-reverse;
      justify-content: flex-end;
      padding: 10px 1px;
      border-radius: 12px;
      background: var(--raised);
      text-align: center;
    }
    dt {
      color: var(--ink-soft);
      font-size: 0.8rem;
    }
    dd {
      margin: 0;
      font: 600 1.375rem/1.2 var(--face);
    }
  `;

  render(): TemplateResult {
    return html`<dl class="figures">
      ${Object.entries(this.figures).map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd><bdi>${typeof value === 'number' ? numeral(value) : value}</bdi></dd>
          </div>`,
      )}
    </dl>`;
  }
}
