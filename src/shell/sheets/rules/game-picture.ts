import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Rules } from '../../../engine/rules.ts';
import '../../../ui/card/playing-card.ts';
import { arrangementOf, HEIGHT } from './arrangement.ts';

/** Cards are the same size in every picture that has no more than this many across. */
const USUAL_WIDTH = 7.85;

const at = (x: number, y = 0): string => `--x:${x};--y:${y}`;

/** A game's cards, laid out as its rules would have them. It is as wide as it is given. */
@customElement('game-picture')
export class GamePicture extends LitElement {
  @property({ attribute: false }) rules!: Rules;
  @property() letters?: string;

  static styles = css`
    :host {
      display: block;
      direction: ltr;
      container-type: inline-size;
    }
    div {
      --card: calc(100cqw / max(var(--width), ${USUAL_WIDTH}));
      position: relative;
      width: calc(var(--card) * var(--width));
      height: calc(100cqw * ${HEIGHT / USUAL_WIDTH});
      margin: auto;
    }
    div > * {
      position: absolute;
      top: calc(var(--card) * var(--y));
      left: calc(var(--card) * var(--x));
    }
    .above {
      --body: none;
    }
    .lifted {
      translate: calc(var(--card) * (0.26 - var(--y) * 0.12)) calc(var(--card) * 0.16);
      rotate: 7deg;
    }
    i {
      box-sizing: border-box;
      width: var(--card);
      height: calc(var(--card) * 1.4);
      border: 1px solid var(--brass);
      border-radius: calc(var(--card) * 0.085);
      background: #0003;
    }
    b {
      width: calc(var(--card) * var(--span, 1));
      color: var(--brass);
      font-size: calc(var(--card) * 0.56);
      text-align: center;
      white-space: nowrap;
    }
    .coin {
      border-radius: 50%;
      background: var(--brass);
      box-shadow: 0 1px 3px #0008;
      color: var(--on-glow);
      font-size: calc(var(--card) * 0.66);
      line-height: var(--card);
      forced-color-adjust: none;
    }
  `;

  render(): TemplateResult {
    const { width, cards, spaces, passes, coins } = arrangementOf(this.rules);
    return html`<div aria-hidden="true" .style=${`--width:${width}`}>
      ${spaces.map((x) => html`<i .style=${at(x)}></i>`)}
      ${passes ? html`<b .style=${`${at(passes.x, 1.5)};--span:${passes.width}`}>${passes.text}</b>` : nothing}
      ${cards.map(
        ({ card, x, y, covered, isLifted }) =>
          html`<playing-card
            class="${covered ?? ''} ${isLifted ? 'lifted' : ''}"
            .style=${at(x, y)}
            card=${card ?? nothing}
            .narrow=${covered === 'aside'}
            .letters=${this.letters}
          ></playing-card>`,
      )}
      ${coins.map((x) => html`<b class="coin" .style=${at(x, 1.1)}>$</b>`)}
    </div>`;
  }
}
