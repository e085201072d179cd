import { css, LitElement } from 'lit';
import { customElement } from 'lit/decorators.js';

/** In pixels. */
const ROUNDING = 2;

/** Goes straight after something that scrolls. While that has more to show, it fades the cut edge and points down. */
@customElement('more-below')
export class MoreBelow extends LitElement {
  #scroller?: Element;
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #changes = new MutationObserver(() => this.#watchSizes());

  static styles = css`
    :host {
      position: relative;
      display: block;
      flex: none;
      pointer-events: none;
    }
    :host([shown])::before,
    :host([shown])::after {
      content: '';
      position: absolute;
    }
    :host::before {
      inset: auto 0 0;
      height: 26px;
      background: linear-gradient(transparent, var(--sheet) 65%);
    }
    :host::after {
      bottom: 6px;
      left: calc(50% - 5px);
      width: 8px;
      height: 8px;
      border: solid var(--accent);
      border-width: 0 2px 2px 0;
      rotate: 45deg;
    }
    @media (forced-colors: active) {
      :host::before {
        height: 16px;
        background: Canvas;
      }
    }
  `;

  connectedCallback(): void {
    super.connectedCallback();
    this.#scroller = this.previousElementSibling ?? undefined;
    if (!this.#scroller) return;
    this.#scroller.addEventListener('scroll', this.#measure, { passive: true });
    this.#changes.observe(this.#scroller, { childList: true });
    this.#watchSizes();
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#scroller?.removeEventListener('scroll', this.#measure);
    this.#changes.disconnect();
    this.#resizes.disconnect();
  }

  #watchSizes(): void {
    this.#resizes.disconnect();
    if (!this.#scroller) return;
    for (const part of [this.#scroller, ...this.#scroller.children]) this.#resizes.observe(part);
  }

  /** Padding is nothing to scroll for. */
  readonly #measure = (): void => {
    if (!this.#scroller) return;
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    const blank = parseFloat(getComputedStyle(this.#scroller).paddingBottom) + ROUNDING;
    this.toggleAttribute('shown', scrollHeight - scrollTop - clientHeight > blank);
  };
}
