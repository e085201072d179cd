import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { numeral } from '../../words/numbers.ts';

/** Numbers ruled off as in a ledger, each over its name. `--least-tile` is the narrowest that one may be. */
@customElement('figure-tiles')
export class FigureTiles extends LitElement {
  @property({ attribute: false }) figures: Record<string, string | number> = {};

  static styles = css`
    .figures {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(var(--least-tile, 5.2rem), 1fr));
      margin: var(--space-3) 0;
      border-block: 1px solid var(--rule);
      overflow: hidden;
    }
    /* The rules between them. Those on the outside are cut off. */
    div {
      display: flex;
      flex-direction: column-reverse;
      justify-content: flex-end;
      padding: 10px 2px;
      box-shadow:
        -1px 0 var(--line),
        0 -1px var(--line);
      text-align: center;
    }
    dt {
      color: var(--ink-soft);
      font-size: 0.75rem;
      line-height: 1.25;
    }
    dd {
      margin: 0;
      font: 700 var(--text-title) / 1.25 var(--face);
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
