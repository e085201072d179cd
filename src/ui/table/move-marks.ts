import { css, html, LitElement, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type CardMove, destination, type Move, movedCard } from '../../engine/actions.ts';
import { pileHolding, type Position } from '../../engine/position.ts';
import type { PlayingCard } from '../card/playing-card.ts';
import type { CardTable } from './card-table.ts';
import { prefersStillness } from './flights.ts';
import './ghost-move.ts';
import { cardBox, type Layout } from './layout.ts';
import { type Mark, overlayStyles, ring } from './marks.ts';
import { ASPECT, type Box } from './plans.ts';

/** How many pixels wider a card looks when a hint has lifted it. */
const LIFT = 4;

/** What a move takes. */
function startOf(move: Move, layout: Layout, position: Position): Box {
  if (move === 'd') return layout.piles.stock;
  const from = pileHolding(position, movedCard(move));
  const first = cardBox(layout, from, layout.piles[from].cards.indexOf(movedCard(move)));
  const last = cardBox(layout, from);
  return { ...first, height: last.y + last.height - first.y };
}

const lifted = ({ x, y, width, height }: Box): Box => ({
  x: x - LIFT / 2,
  y,
  width: width + LIFT,
  height: height + ASPECT * LIFT,
});

const pointerUnder = ({ x, y, width, height }: Box): string =>
  `M${x + width / 2} ${y + height - 8}l8 12h-16z`;

/** An arc over the cards, from the foot of one to the foot of the other, where it hides no index of theirs. */
function renderArrow(from: Box, to: Box): SVGTemplateResult {
  const [[x, y], [endX, endY]] = [from, to].map((box) => [
    box.x + box.width / 2,
    box.y + box.height - box.width / 8,
  ]);
  const [bendX, bendY] = [(x + endX) / 2 + (endY - y) / 7, (y + endY) / 2 + Math.abs(endX - x) / 6];
  const heading = (Math.atan2(endY - bendY, endX - bendX) * 180) / Math.PI;
  const arc = `M${x} ${y}Q${bendX} ${bendY} ${endX} ${endY}`;
  return svg`<path class="casing" d=${arc} /><path d=${arc} />
    <path class="head" d="M6 0l-16 8v-16z" transform="translate(${endX} ${endY}) rotate(${heading})" />`;
}

/** Moves pointed out over the table. A hint lifts its cards and flies a ghost of them; other marks have an arrow. */
@customElement('move-marks')
export class MoveMarks extends LitElement {
  @property({ attribute: false }) marks: readonly Mark[] = [];
  @property({ attribute: false }) layout!: Layout;
  @property({ attribute: false }) position!: Position;
  @property({ attribute: false }) table!: CardTable;
  #lifted: HTMLElement[] = [];

  static styles = [
    overlayStyles,
    css`
      svg {
        color: var(--glow);
      }
      g {
        stroke: currentColor;
      }
      .to {
        stroke-width: 2;
      }
      .head {
        fill: currentColor;
        stroke: #000a;
        stroke-width: 1.5;
        stroke-dasharray: none;
      }
      .casing {
        stroke: #0009;
        stroke-width: 5;
      }
      .played {
        color: var(--played);
      }
      .kept {
        color: var(--kept);
      }
      .lost {
        color: var(--lost);
        stroke-dasharray: 7 8;
      }
    `,
  ];

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#lift([]);
  }

  protected updated(): void {
    const hints = this.isConnected ? this.marks.filter(({ kind }) => kind === 'hint') : [];
    this.table.style.setProperty('--lift', String(1 + LIFT / this.layout.card));
    this.#lift(
      hints.flatMap(({ move }) =>
        move === 'd' ? (this.table.pileElement('stock')?.topBack ?? []) : this.#cardsOf(move),
      ),
    );
  }

  render(): TemplateResult {
    const flown = this.marks.find((mark) => this.#hasGhost(mark))?.move;
    return html`<svg aria-hidden="true">${this.marks.map((mark) => this.#renderMark(mark))}</svg>
      ${flown && flown !== 'd' ? html`<ghost-move .move=${flown} .cards=${this.#cardsOf(flown)} .layout=${this.layout} .from=${startOf(flown, this.layout, this.position)}></ghost-move>` : nothing}`;
  }

  /** A plan that is being watched moves the cards themselves. */
  #hasGhost({ kind }: Mark): boolean {
    return kind === 'hint' && !prefersStillness() && !this.table.ghosts;
  }

  #renderMark(mark: Mark): SVGTemplateResult {
    const { move, kind } = mark;
    const from = startOf(move, this.layout, this.position);
    const isLifted = kind === 'hint' && (move !== 'd' || this.position.stock.length > 0);
    const taken = ring(isLifted ? lifted(from) : from);
    if (move === 'd') return svg`<g class=${kind}>${taken}</g>`;
    const to = cardBox(this.layout, destination(move));
    const way = this.#hasGhost(mark)
      ? svg`<path class="head" d=${pointerUnder(to)} />`
      : renderArrow(from, to);
    return svg`<g class=${kind}>${taken}<g class="to">${ring(to)}</g>${way}</g>`;
  }

  #cardsOf(move: CardMove): PlayingCard[] {
    const card = movedCard(move);
    return this.table.pileElement(pileHolding(this.position, card))?.elementsFrom(card) ?? [];
  }

  #lift(elements: HTMLElement[]): void {
    for (const element of new Set([...this.#lifted, ...elements]))
      element.toggleAttribute('lifted', elements.includes(element));
    this.#lifted = elements;
  }
}
