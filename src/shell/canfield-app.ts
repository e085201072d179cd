import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { TABLEAU } from '../engine/position.ts';
import type { Play } from '../play/play.ts';
import { baseStyles } from '../ui/base-styles.ts';
import '../ui/table/card-table.ts';
import type { CardTable } from '../ui/table/card-table.ts';
import type { Mark } from '../ui/table/marks.ts';
import { WatchingElement } from '../ui/watching-element.ts';
import './bars/notice-bar.ts';
import { StatusBar } from './bars/status-bar.ts';
import './bars/tool-bar.ts';

const SHEET_GONE_MS = 150;

/** The whole screen: the table between its bars, with sheets over it. */
@customElement('canfield-app')
export class CanfieldApp extends WatchingElement {
  /** What shows the sheets, once it has loaded. */
  @property({ attribute: false }) sheets?: HTMLElement;
  @query('card-table') table!: CardTable;
  @query('notice-bar') private noticeBar?: HTMLElement;
  private readonly statusBar: StatusBar;
  private spoken = { text: '' };
  private behindSheet = false;

  static styles = [
    baseStyles,
    css`
      :host {
        position: fixed;
        inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
          env(safe-area-inset-left);
        display: grid;
        grid-template: 'status' auto 'table' minmax(0, 1fr) 'tools' auto / minmax(0, 1fr);
      }
      header {
        grid-area: status;
        justify-self: center;
        width: min(100%, 1080px);
        padding: 2px 0;
      }
      main {
        grid-area: table;
        position: relative;
      }
      footer {
        grid-area: tools;
        display: grid;
        padding: 2px 4px 4px;
      }
      card-table {
        height: 100%;
      }
      notice-bar {
        position: absolute;
        inset: auto 8px;
        z-index: 1;
      }
      .mirrored tool-bar {
        flex-direction: row-reverse;
      }
      @media (orientation: landscape) and (max-height: 520px) {
        :host {
          grid-template: 'status tools' auto 'table tools' minmax(0, 1fr) / minmax(0, 1fr) auto;
        }
        :host([mirrored]) {
          grid-template: 'tools status' auto 'tools table' minmax(0, 1fr) / auto minmax(0, 1fr);
        }
        header {
          padding: 0;
        }
        footer {
          min-width: 58px;
          min-height: 0;
        }
        footer tool-bar,
        footer.mirrored tool-bar {
          flex-direction: column;
          min-height: 0;
        }
      }
    `,
  ];

  constructor(readonly play: Play) {
    super();
    this.statusBar = new StatusBar(play);
    new ResizeObserver(() => requestAnimationFrame(() => this.placeNotice())).observe(this);
  }

  protected willUpdate(): void {
    const { preferences, navigation, notices } = this.play;
    const { table, back, fourColours, leftHanded } = preferences.settings;
    const { dataset } = document.documentElement;
    for (const [name, value] of Object.entries({ table, back, colours: fourColours ? 'four' : 'two' }))
      if (dataset[name] !== value) dataset[name] = value;
    this.toggleAttribute('mirrored', leftHanded);
    // A live region is silent behind a sheet, so what there is to say waits until the sheet has gone.
    const wasBehindSheet = this.behindSheet;
    this.behindSheet = navigation.sheet !== undefined;
    if (!wasBehindSheet) this.spoken = notices.spoken;
    else if (!this.behindSheet) setTimeout(() => this.requestUpdate(), SHEET_GONE_MS);
  }

  protected updated(): void {
    if (this.play.notices.shown) requestAnimationFrame(() => this.placeNotice());
  }

  render(): TemplateResult {
    const { table, preferences, notices, navigation, slots } = this.play;
    const { leftHanded, largePrint } = preferences.settings;
    const { stage } = navigation;
    const hints = table.isCatchingUp ? [] : slots.hints.entries.map((move): Mark => ({ move, kind: 'hint' }));
    return html`
      <header>
        <h1 class="unseen">Canfield</h1>
        ${stage?.heading ?? this.statusBar}
      </header>
      <main>
        <card-table
          ?inert=${!!stage}
          .rules=${stage?.rules ?? table.game.rules}
          .position=${stage?.position ?? table.shown}
          .dealKey=${stage ?? table.dealKey}
          .resumed=${!table.live.isBlank}
          .marks=${stage?.marks ?? hints}
          .leftHanded=${leftHanded}
          .largePrint=${largePrint}
        ></card-table>
        <notice-bar
          .notice=${navigation.isClear && !table.isCatchingUp ? notices.shown : undefined}
          @dismiss=${() => notices.dismiss()}
        ></notice-bar>
        <p class="unseen" aria-live="polite">${keyed(this.spoken, html`<span>${this.spoken.text}</span>`)}</p>
      </main>
      <footer class=${leftHanded ? 'mirrored' : ''}>
        ${stage?.controls ?? html`<tool-bar .tools=${slots.tools}></tool-bar>`}
      </footer>
      ${this.sheets}
    `;
  }

  /** A notice lies on the bare felt under the tableau, or over the top of the screen if a pile reaches down there. */
  private placeNotice(): void {
    const { noticeBar, table } = this;
    if (!noticeBar || !table.layout) return;
    const { foot, piles } = table.layout;
    const lowest = Math.max(...TABLEAU.map((id) => piles[id].y + piles[id].height));
    const [left, right] = [piles.tableau0.x, piles.tableau3.x + piles.tableau3.width];
    const { style } = noticeBar;
    style.cssText = `left:${left}px;width:${right - left}px`;
    const top = foot - noticeBar.offsetHeight;
    // It may hide the foot of a card, but not while it may be naming that card.
    const overlap = table.marks.length > 0 ? 0 : 0.6 * table.layout.card;
    if (top > lowest - overlap) style.top = `${top}px`;
    else style.cssText = `top:${-(table.parentElement?.offsetTop ?? 0)}px;--widest:100%`;
  }
}
