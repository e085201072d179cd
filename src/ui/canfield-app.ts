import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { App } from '../app/app.ts';
import { dealName } from '../app/words.ts';
import { localDay } from '../daily/dates.ts';
import { TABLEAU } from '../engine/position.ts';
import './bars/notice-bar.ts';
import './bars/status-bar.ts';
import './bars/tool-bar.ts';
import { baseStyles } from './base-styles.ts';
import type { Command } from './events.ts';
import { connectInput } from './input.ts';
import './table/card-table.ts';
import type { CardTable } from './table/card-table.ts';
import type { Mark } from './table/marks.ts';

const SHEET_GONE_MS = 150;

/** The whole screen: the table between its bars, with sheets over it. */
@customElement('canfield-app')
export class CanfieldApp extends LitElement {
  readonly app: App;
  @query('card-table') table!: CardTable;
  @query('notice-bar') private noticeBar?: HTMLElement;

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

  constructor(app: App) {
    super();
    this.app = app;
    connectInput(this, app);
    app.changes.listen(() => this.requestUpdate());
    app.table.listen((event) => event.kind === 'refused' && event.what && this.table.showRefusal(event.what));
    new ResizeObserver(() => requestAnimationFrame(() => this.placeNotice())).observe(this);
  }

  protected willUpdate(): void {
    const { table, back, fourColours, leftHanded } = this.app.archive.settings;
    const { dataset } = document.documentElement;
    for (const [name, value] of Object.entries({ table, back, colours: fourColours ? 'four' : 'two' }))
      if (dataset[name] !== value) dataset[name] = value;
    this.toggleAttribute('mirrored', leftHanded);
    // A live region is silent behind a sheet, so what there is to say waits until the sheet has gone.
    const wasBehindSheet = this.behindSheet;
    this.behindSheet = this.app.navigation.sheet !== undefined;
    if (!wasBehindSheet) this.spoken = this.app.notices.spoken;
    else if (!this.behindSheet) setTimeout(() => this.requestUpdate(), SHEET_GONE_MS);
  }

  protected updated(): void {
    if (this.app.notices.shown) requestAnimationFrame(() => this.placeNotice());
  }

  render(): TemplateResult {
    const { table, archive, notices, services, navigation } = this.app;
    const { settings } = archive;
    const review = services?.review.reel && services.review;
    const reel = review?.reel;
    const moves = review?.marks ?? { hint: table.isCatchingUp ? undefined : services?.coach.hinted };
    const marks = Object.entries(moves).flatMap(([kind, move]) => (move ? [{ kind, move } as Mark] : []));
    return html`
      <header>
        <h1 class="unseen">Canfield</h1>
        ${review ? html`<review-heading .app=${this.app}></review-heading>` : this.renderStatus()}
      </header>
      <main>
        <card-table
          ?inert=${!!review}
          .rules=${(reel ?? table).game.rules}
          .position=${reel ? reel.positions[review.index] : table.shown}
          .dealKey=${reel?.game.deal ?? table.dealKey}
          .resumed=${table.game.actions.length > 0}
          .marks=${marks}
          .leftHanded=${settings.leftHanded}
          .largePrint=${settings.largePrint}
        ></card-table>
        <notice-bar
          .notice=${navigation.layers.length > 0 || table.isCatchingUp ? undefined : notices.shown}
        ></notice-bar>
        <p class="unseen" aria-live="polite">${keyed(this.spoken, html`<span>${this.spoken.text}</span>`)}</p>
      </main>
      <footer class=${settings.leftHanded ? 'mirrored' : ''}>
        ${review ? html`<review-bar .app=${this.app}></review-bar>` : html`<tool-bar .unavailable=${this.unavailable}></tool-bar>`}
      </footer>
      ${services ? html`<sheet-host .app=${this.app}></sheet-host>` : nothing}
    `;
  }

  private get unavailable(): Command[] {
    const { game } = this.app.table;
    const out = {
      undo: game.refusal('u'),
      redo: game.redoMoves.length === 0,
      hint: game.refusal('e') ?? this.app.isGuarded,
    };
    return (['undo', 'redo', 'hint'] as const).filter((command) => out[command]);
  }

  private renderStatus(): TemplateResult {
    const { table, archive, services, isGuarded } = this.app;
    const { game, details } = table.live;
    const { kind, deal } = dealName(table.live, isGuarded);
    return html`<status-bar
      .name=${kind}
      .detail=${deal}
      .score=${game.score.total}
      .clock=${archive.settings.clock ? table.clock : undefined}
      .verdict=${services?.coach.verdict}
      .dailyWaits=${(archive.attempts.get(localDay(Date.now()))?.status ?? 'playing') === 'playing' && details.origin !== 'daily'}
    ></status-bar>`;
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
    if (top > lowest - 0.6 * table.layout.card) style.top = `${top}px`;
    else style.cssText = `top:${-(table.parentElement?.offsetTop ?? 0)}px;--widest:100%`;
  }
}
