import { css, html, nothing, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { counted } from '../../engine/text.ts';
import { emit } from '../events.ts';
import { PileElement } from './pile-element.ts';

/** @fires stock-turn */
@customElement('stock-pile')
export class StockPile extends PileElement {
  /** Passes still to come after this one. */
  @property({ type: Number }) passesLeft = Infinity;
  @property({ type: Boolean }) canTurn = true;

  static styles = [
    PileElement.styles,
    css`
      .passes {
        position: absolute;
        inset: auto 8% 7%;
        padding: 2px 0;
        border-radius: 5px;
        background: #14110f;
        color: #fff;
        font: 600 clamp(10px, var(--card) / 7, 14px) / 1.15 var(--sans);
        text-align: center;
      }
    `,
  ];

  private get passes(): string {
    if (this.passesLeft === Infinity) return '';
    return this.passesLeft === 0 ? 'last pass' : `${counted(this.passesLeft, 'pass', 'passes')} left`;
  }

  protected get label(): string {
    const state =
      this.count > 0 ? counted(this.count, 'card') : this.canTurn ? 'empty, turn the waste over' : 'empty';
    return `Stock ${state}${this.passes && `, ${this.passes}`}`;
  }

  protected renderPlace(): unknown {
    const path = this.canTurn ? 'M67 62a19 19 0 1 0 1 14M69 47v16H53' : 'M38 58l24 24M62 58 38 82';
    return svg`<path d=${path} fill="none" stroke="currentColor" stroke-width="5" stroke-linecap="round" stroke-linejoin="round" />`;
  }

  protected renderExtras(): unknown {
    return html`${this.count > 0 ? html`<playing-card></playing-card>` : nothing}
      <span class="caption" aria-hidden="true">Stock <b>${this.count}</b></span>
      ${this.passes ? html`<span class="passes" aria-hidden="true">${this.passes}</span>` : nothing}`;
  }

  protected onTap(at: number): void {
    emit(this, 'stock-turn', { at });
  }

  protected onActivate(at: number): void {
    this.onTap(at);
  }
}
