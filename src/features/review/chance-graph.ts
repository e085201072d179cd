import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Fall } from '../../engine/appraisal.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { chanceFigure } from '../../words/chances.ts';
import { t } from '../../words/language.ts';
import { percent } from '../../words/numbers.ts';
import type { Review } from './review.ts';

/** A thumb cannot pick one move in a hundred, so within this share of the width it lands on a marked one. */
const SNAP = 0.025;

/** The chance of a win across the game, with each fall marked. It is a slider too. */
@customElement('chance-graph')
export class ChanceGraph extends WatchingElement {
  #isPointing = false;

  static styles = [
    baseStyles,
    css`
      :host {
        position: relative;
        display: block;
        height: clamp(54px, 8vh, 76px);
        border: 1px solid color-mix(in srgb, var(--brass) 45%, transparent);
        border-radius: var(--round-control);
        background: #0004;
        box-shadow: inset 0 1px 4px #0005;
      }
      div,
      svg,
      input {
        position: absolute;
        inset: 0;
      }
      div {
        inset: 19px 8px 6px 30px;
      }
      svg,
      input {
        width: 100%;
        height: 100%;
        margin: 0;
        overflow: visible;
      }
      path {
        fill: none;
        stroke: currentColor;
        stroke-width: 1.75;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
      .area {
        fill: #fff2;
        stroke: none;
      }
      .rule {
        stroke-width: 1;
        stroke-dasharray: 2 3;
        opacity: 0.35;
      }
      .now {
        stroke: var(--glow);
        stroke-width: 2.5;
      }
      small {
        position: absolute;
        inset: 50% auto auto -27px;
        translate: 0 -50%;
        color: var(--on-felt-soft);
        font-size: 10px;
        line-height: 1.1;
      }
      .title {
        inset: -17px -4px auto -27px;
        translate: none;
        overflow: hidden;
        line-height: 1.3;
        text-align: center;
        white-space: nowrap;
      }
      i {
        position: absolute;
        width: 9px;
        height: 9px;
        margin: -4.5px;
        border: 1.5px solid;
        border-radius: 50%;
        background: var(--felt);
      }
      .mistake,
      .doubt {
        border-radius: 1px;
        rotate: 45deg;
      }
      .mistake {
        background: #ff6b5a;
      }
      input {
        left: 22px;
        width: calc(100% - 22px);
        appearance: none;
        border-radius: inherit;
        background: none;
        cursor: pointer;
        touch-action: none;
      }
      input::-webkit-slider-thumb {
        width: 16px;
        opacity: 0;
      }
      input::-moz-range-thumb {
        width: 16px;
        opacity: 0;
      }
    `,
  ];

  constructor(private readonly review: Review) {
    super();
  }

  render(): TemplateResult {
    const { timeline, index, findings } = this.review;
    const first = timeline.branch?.step ?? 0;
    const appraisal = timeline.branch ? undefined : findings.appraisal;
    const x = (step: number): number => (100 * (step - first)) / Math.max(1, timeline.last - first);
    const line = appraisal?.chances.map((chance, step) => `${x(step)} ${100 - 100 * chance}`).join(' ');
    const dot = ({ step, from }: Fall, kind = ''): TemplateResult =>
      html`<i class=${kind} .style=${`left:${x(step)}%;top:${100 - 100 * from}%`}></i>`;
    const chance =
      appraisal &&
      !appraisal.undecided.includes(index) &&
      chanceFigure(timeline.game.rules.id, appraisal.chances[index]);
    return html`<div aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="rule" d="M0 50H100" />
          ${timeline.branch ? svg`<path d="M0 50H${x(index)}" />` : nothing}
          ${line ? svg`<path class="area" d="M0 100 ${line} 100 100" /><path d="M${line}" />` : nothing}
          <path class="now" d="M${x(index)} 0V108" />
        </svg>
        ${timeline.branch ? nothing : html`<small class="title">${t`Chance of a win`}</small>`}
        ${appraisal ? html`<small>${percent(0.5)}</small>` : nothing}
        ${appraisal?.badLuck.map((luck) => dot(luck))}
        ${appraisal?.doubts.map((doubt) => dot(doubt, 'doubt'))}
        ${appraisal?.mistakes.map((mistake) => dot(mistake, 'mistake'))}
      </div>
      <input
        type="range"
        aria-label=${t`Moves played`}
        aria-valuetext=${chance ? t`${index}, chance ${chance}` : index}
        min=${first}
        max=${timeline.last}
        .value=${String(index)}
        @pointerdown=${() => (this.#isPointing = true)}
        @keydown=${() => (this.#isPointing = false)}
        @input=${this.#scrub}
        @change=${() => (this.#isPointing = false)}
      />`;
  }

  #scrub({ target }: Event): void {
    const input = target as HTMLInputElement;
    const { review } = this;
    const { timeline, findings } = review;
    const wanted = Number(input.value);
    const marked = this.#isPointing && !timeline.branch && findings.appraisal;
    const near = (marked ? [...marked.mistakes, ...marked.doubts, ...marked.badLuck] : [])
      .map(({ step }) => step)
      .filter((step) => Math.abs(step - wanted) <= SNAP * timeline.last)
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    review.seek(near.at(0) ?? wanted);
    input.value = String(review.index);
  }
}
