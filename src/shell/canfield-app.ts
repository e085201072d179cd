import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Play } from '../play/play.ts';
import { baseStyles } from '../ui/base-styles.ts';
import '../ui/table/card-table.ts';
import type { CardTable } from '../ui/table/card-table.ts';
import type { Mark } from '../ui/table/marks.ts';
import { WatchingElement } from '../ui/watching-element.ts';
import { courtLetters } from '../words/cards.ts';
import { language, t } from '../words/language.ts';
import { manifestOf } from '../words/tags.ts';
import './bars/notice-bar.ts';
import { StatusBar } from './bars/status-bar.ts';
import './bars/tool-bar.ts';
import { toolsFor } from './tools.ts';

/** The whole screen: the table between its bars, with sheets over it. */
@customElement('canfield-app')
export class CanfieldApp extends WatchingElement {
  /** What shows the sheets, and what speaks, once they have loaded. */
  @property({ attribute: false }) sheets?: HTMLElement;
  @property({ attribute: false }) speech?: HTMLElement;
  readonly #statusBar: StatusBar;

  static styles = [
    baseStyles,
    css`
      :host {
        /* The table and its buttons go by the player's hand, not by their script. */
        direction: ltr;
        /* Or the bars would change height when the typeface comes, and the table with them. */
        line-height: 1.2;
        position: fixed;
        inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
          env(safe-area-inset-left);
        display: grid;
        grid-template: 'status' auto 'table' minmax(0, 1fr) 'tools' auto / minmax(0, 1fr);
      }
      header {
        grid-area: status;
        justify-self: center;
        width: min(100%, 1400px);
        padding: 2px 0;
      }
      main {
        grid-area: table;
        position: relative;
        z-index: 1;
      }
      footer {
        grid-area: tools;
        display: grid;
        position: relative;
        padding: 2px 4px 4px;
      }
      /* The table's wooden rail, which runs on under a phone's own insets. */
      footer::before {
        content: '';
        position: absolute;
        inset: 2px -100px -100px;
        z-index: -1;
        border: 1px solid color-mix(in srgb, var(--brass) 55%, transparent);
        background: linear-gradient(var(--plaque-light), var(--plaque) 40px);
        box-shadow: 0 0 6px #0008;
      }
      card-table {
        height: 100%;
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
        footer::before {
          inset: -100px -100px -100px 2px;
          background: linear-gradient(to right, var(--plaque-light), var(--plaque) 40px);
        }
        footer.mirrored::before {
          inset: -100px 2px -100px -100px;
          scale: -1 1;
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
    this.#statusBar = new StatusBar(play);
  }

  get cardTable(): CardTable {
    return this.renderRoot.querySelector('card-table') as CardTable;
  }

  protected willUpdate(): void {
    const { preferences } = this.play;
    const { table, back, fourColours, leftHanded } = preferences.settings;
    const { tag: lang, dir } = language.value;
    const { dataset } = document.documentElement;
    if (document.documentElement.lang !== lang) {
      Object.assign(document.documentElement, { lang, dir });
      document.title = t`Canfield`;
      document.querySelector('link[rel=manifest]')?.setAttribute('href', manifestOf(lang));
    }
    for (const [name, value] of Object.entries({ table, back, colours: fourColours ? 'four' : 'two' }))
      if (dataset[name] !== value) dataset[name] = value;
    this.toggleAttribute('mirrored', leftHanded);
  }

  render(): TemplateResult {
    const { table, preferences, notices, navigation, slots } = this.play;
    const { leftHanded, localLetters } = preferences.settings;
    const { tag, dir } = language.value;
    const { stage } = navigation;
    const ghost = slots.ghostPlay.entries.at(0);
    const scene = stage?.scene;
    // Under a stage that plays the table, a refusal is told, and standing offers wait.
    const isHeard = navigation.isClear || (stage?.isPlayable && !notices.shownOffer);
    const dock = scene ? undefined : slots.dock.entries.at(0);
    const pointed = ghost ? [ghost.next ?? []].flat() : slots.pointedMoves.entries;
    const hints = table.isCatchingUp ? [] : pointed.map((move): Mark => ({ move, kind: 'hint' }));
    return html`
      <header dir=${dir}>
        <h1 class="unseen">${t`Canfield`}</h1>
        ${stage?.heading ?? this.#statusBar}
      </header>
      <main>
        <card-table
          .readOnly=${stage ? !stage.isPlayable : !!ghost}
          .rules=${scene?.rules ?? table.game.rules}
          .position=${scene?.position ?? ghost?.position ?? table.shown}
          .ghosts=${ghost?.ghosts}
          .dealKey=${scene ? stage : table.dealKey}
          .resumed=${!!stage || !table.live.isBlank}
          .docked=${!!dock?.isOpen}
          .marks=${stage?.marks ?? hints}
          .leftHanded=${leftHanded}
          .deck=${preferences.deck}
          .letters=${courtLetters(localLetters)}
          .language=${tag}
        >
          ${dock?.element}
          <notice-bar
            dir=${dir}
            .notice=${isHeard && !table.isCatchingUp && !ghost ? notices.shown : undefined}
            @dismiss=${() => notices.dismiss()}
            @unfold=${() => notices.unfold()}
          ></notice-bar
        ></card-table>
        ${this.speech}
      </main>
      <footer class=${leftHanded ? 'mirrored' : ''}>
        ${stage?.controls ?? html`<tool-bar .tools=${toolsFor(this.play)}></tool-bar>`}
      </footer>
      ${this.sheets}
    `;
  }
}
