import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { turnIn } from '../../engine/rules.ts';
import type { Needs } from '../../play/play.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { cardName, courtLetters } from '../../words/cards.ts';
import { language, t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import type { SeenCards } from './seen-cards.ts';
import { renderTurn, turnLabel, turnStyles } from './seen-turn.ts';
import { regrouped, type StockMemory, stockMemory, type Turn } from './stock-memory.ts';

export const SEEN_ICON = 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6';

/** The cards seen in the stock and the waste, grouped as they will be turned: a panel where there is room, or else a strip. */
@customElement('seen-dock')
export class SeenDock extends WatchingElement {
  /** What was last brought into view, so that a player's own scrolling is left alone. */
  #revealed?: string;
  #hadFocus = false;

  static styles = [
    baseStyles,
    turnStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        display: flex;
        flex-direction: column;
        container-type: size;
        pointer-events: none;
      }
      :host > * {
        pointer-events: auto;
      }
      .opener {
        display: flex;
        align-items: center;
        gap: var(--space-2);
        margin: 0 auto;
        padding: var(--space-1) var(--space-3);
        border: 1px solid color-mix(in srgb, var(--brass) 35%, transparent);
        color: var(--on-felt-soft);
        font-size: 0.85em;
        line-height: 1.2;
        text-align: start;
      }
      .opener small {
        display: block;
      }
      .opener .icon {
        color: var(--brass);
      }
      section {
        --gap: clamp(2px, 2.4cqw, 10px);
        position: relative;
        display: flex;
        max-height: 100%;
        border: 1px solid color-mix(in srgb, var(--brass) 45%, transparent);
        border-radius: var(--round-control);
        background: #00000038;
        box-shadow: inset 0 2px 4px #0006;
      }
      .passes {
        flex: 1;
        min-width: 0;
        padding: 0 var(--gap) var(--gap);
        overflow: auto;
        overscroll-behavior: contain;
        scrollbar-width: thin;
        touch-action: pan-x pan-y;
      }
      h2,
      p {
        margin: 0;
        color: var(--on-felt-soft);
        font: inherit;
      }
      h2 {
        padding: var(--space-3) 36px var(--space-2) 0;
        text-align: left;
      }
      p {
        margin-top: var(--space-3);
        font-size: 0.9em;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, 44px);
        justify-content: space-between;
        gap: var(--gap);
        margin: 0;
        padding: 0;
        list-style: none;
      }
      li button {
        display: grid;
        align-content: start;
        width: 100%;
        height: 100%;
        min-width: 0;
        padding-bottom: 5px;
        border: 0;
        border-radius: 4px;
      }
      li button[aria-disabled='true'] {
        opacity: 1;
      }
      li [aria-current='true'] {
        border-radius: 0;
        border-bottom: 3px solid var(--on-felt);
        padding-bottom: 2px;
      }
      li .new {
        position: relative;
      }
      .new .turn g:last-child rect {
        fill: color-mix(in srgb, var(--kept) 60%, var(--paper));
      }
      .new::after {
        content: '';
        position: absolute;
        inset: auto 25% 1px;
        height: 7px;
        background: var(--kept);
        clip-path: polygon(50% 0, 100% 100%, 0 100%);
        forced-color-adjust: none;
      }
      .close {
        position: absolute;
        top: 0;
        right: 0;
        border: 0;
      }
      .close .icon {
        width: 16px;
        vertical-align: middle;
      }
      @container (max-width: 200px) {
        ol {
          grid-template-columns: repeat(3, 1fr);
        }
      }
      @container (max-height: 300px) {
        h2 {
          padding-block: var(--space-1);
        }
        ol {
          /* A whole pass fits in two rows. */
          grid-template-columns: repeat(6, minmax(0, (100cqh - 56px) / 4.4));
          gap: var(--space-1) var(--space-2);
        }
        .close {
          min-height: 30px;
        }
        p {
          display: none;
        }
      }
      @container (max-height: 130px) {
        section {
          --gap: 2px;
          height: 100%;
        }
        .passes {
          display: flex;
          gap: var(--space-2);
          padding: 0 var(--gap);
          overflow-y: hidden;
          scrollbar-color: var(--brass) transparent;
        }
        .pass {
          flex: none;
        }
        h2 {
          position: sticky;
          left: 0;
          width: max-content;
          padding: 2px var(--space-1);
        }
        /* It fades at the edge beyond which there is more. */
        .passes.long {
          padding-right: var(--space-4);
          mask: linear-gradient(to left, #0000, #000 var(--space-4));
        }
        ol {
          display: flex;
          gap: var(--gap);
        }
        /* The turns share the strip, and it scrolls only if they would be too narrow to read. */
        li {
          width: clamp(
            24px,
            min(
              (100cqw - 4px) / var(--turns) - var(--gap),
              (100cqh - 1.4em - 10px) / (0.28 + 0.64 * var(--turn))
            ),
            34px
          );
        }
        .close {
          min-height: 24px;
          line-height: 0;
          padding-bottom: 3px;
        }
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'preferences' | 'table'>,
    private readonly seenCards: SeenCards,
  ) {
    super();
    this.slot = 'dock';
  }

  render(): TemplateResult | typeof nothing {
    const { seenCards } = this;
    if (seenCards.isOpen) return this.#renderOpen();
    if (!seenCards.isOffered) return nothing;
    return html`<button class="opener" dir=${language.value.dir} @click=${() => this.seenCards.toggle()}>
      ${icon(SEEN_ICON)}<span>${t`Cards seen`} <small>${t`Counts as help`}</small></span>
    </button>`;
  }

  protected willUpdate(): void {
    this.#hadFocus = !!this.shadowRoot?.querySelector(':focus-visible');
  }

  protected updated(): void {
    this.#keepInView();
    // The button that was pressed may have gone.
    if (!this.#hadFocus || this.shadowRoot?.activeElement) return;
    const next =
      this.renderRoot.querySelector<HTMLElement>('[data-away="1"]') ??
      this.renderRoot.querySelector('button');
    (next ?? this.closest<CardTable>('card-table')?.pileElement('stock'))?.focus();
  }

  /** The strip may be too short for two passes, so it keeps to the turn that is up, or the next. */
  #keepInView(): void {
    const nearest =
      this.renderRoot.querySelector('[data-away="0"]') ?? this.renderRoot.querySelector('[data-away="1"]');
    const strip = this.renderRoot.querySelector('.passes');
    strip?.classList.remove('long');
    strip?.classList.toggle('long', strip.scrollWidth > strip.clientWidth + 1);
    const label = nearest?.ariaLabel ?? undefined;
    if (nearest instanceof HTMLElement && strip && label !== this.#revealed)
      strip.scrollLeft = nearest.offsetLeft - strip.clientWidth / 3;
    this.#revealed = label;
  }

  #renderOpen(): TemplateResult {
    const { game } = this.needs.table;
    const { held, isFixed } = this.seenCards;
    const without = held && regrouped(game);
    const { thisPass, nextPass, waste }: StockMemory = without ? { nextPass: without } : stockMemory(game);
    const title = without
      ? t`Next pass, without the ${cardName(held)}`
      : thisPass || game.rules.turnShrinks
        ? t`Next pass`
        : t`Cards seen`;
    const turn = turnIn(game.rules, game.position.pass);
    const hasCovered = turn > 1 || waste !== undefined;
    // A short pass is as wide as its heading, and there is a gap between two.
    const turns = [thisPass, nextPass, waste].reduce(
      (sum, pass) => sum + (pass ? Math.max(2.5, pass.length) + 0.3 : 0),
      -0.3,
    );
    return html`<section aria-label=${t`Cards seen`} .style=${`--turns:${turns};--turn:${turn}`}>
      <div class="passes">
        ${this.#renderPass(t`This pass`, thisPass)} ${this.#renderPass(title, nextPass)}
        ${this.#renderPass(t`The waste, from the top`, waste, true)}
        <p dir="auto">
          ${sentences(t`A gold ring marks a card that can play.`, hasCovered && t`A dashed one fits too, but is covered.`, without && t`Green marks a card that comes within reach.`)}
        </p>
      </div>
      <button
        class="close"
        ?hidden=${isFixed}
        aria-label=${t`Hide the cards seen`}
        @click=${() => this.seenCards.toggle()}
      >
        ${icon(ICONS.close)}
      </button>
    </section>`;
  }

  #renderPass(title: string, turns: readonly Turn[] = [], isTurned = false): TemplateResult | typeof nothing {
    if (turns.length === 0) return nothing;
    const letters = courtLetters(this.needs.preferences.settings.localLetters);
    // A button stays with its cards, or the second half of a double tap would turn on to others.
    const keyOf = ({ cards }: Turn, index: number): string => cards[0].card ?? String(turns.length - index);
    const renderOne = (turn: Turn): TemplateResult =>
      html`<li>
        <button
          class=${turn.isNew ? 'new' : ''}
          aria-label=${turn.isNew ? t`Comes within reach: ${turnLabel(turn)}` : turnLabel(turn)}
          aria-current=${turn.away === 0}
          aria-disabled=${!turn.away}
          data-away=${isTurned ? nothing : (turn.away ?? nothing)}
          @click=${() => this.seenCards.turnTo(turn)}
        >
          ${renderTurn(turn, letters)}
        </button>
      </li>`;
    return html`<div class="pass">
      <h2 dir="auto">${title}</h2>
      <ol>
        ${repeat(turns, keyOf, renderOne)}
      </ol>
    </div>`;
  }
}
