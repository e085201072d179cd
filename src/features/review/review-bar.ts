import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { language, t } from '../../words/language.ts';
import { tAs } from '../../words/prose.ts';
import { ChanceGraph } from './chance-graph.ts';
import type { Review } from './review.ts';

const PAUSE_ICON = 'M8 5v14M16 5v14';

/** With no `run`, it is a remark in a button's place. */
export interface ReviewChoice {
  readonly label: string;
  readonly run?: () => void;
  readonly unavailable?: boolean;
}

const renderChoice = ({ label, run, unavailable = false }: ReviewChoice): TemplateResult =>
  run ? html`<button aria-disabled=${unavailable} @click=${run}>${label}</button>` : html`<p>${label}</p>`;

/** Steps and scrubs through the game under review, over the choices that its position gives. */
@customElement('review-bar')
export class ReviewBar extends WatchingElement {
  readonly #graph: ChanceGraph;

  static styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        align-content: center;
        justify-self: center;
        gap: 4px;
        width: min(100%, 44rem);
        padding: 0 2px 2px;
      }
      div {
        display: flex;
        align-items: center;
        min-height: 44px;
      }
      [inert] {
        visibility: hidden;
      }
      chance-graph {
        flex: 1;
      }
      .choices {
        gap: 6px;
      }
      .choices > * {
        flex: 1;
        margin: 0;
        padding: 0 4px;
        font-size: min(0.8125rem, 4.2vmin);
        line-height: 1.15;
        text-align: center;
      }
      .choices p {
        color: var(--on-felt-soft);
        padding-inline: 5px;
      }
      .choices button {
        align-self: stretch;
        border: 1px solid color-mix(in srgb, var(--brass) 70%, transparent);
        background-color: #0003;
        font-weight: 600;
      }
      .icon {
        color: var(--brass);
        vertical-align: middle;
      }
      @media (orientation: landscape) and (max-height: 520px) {
        :host {
          width: 168px;
        }
        div {
          flex-wrap: wrap;
          justify-content: space-around;
        }
        chance-graph,
        .choices > * {
          flex-basis: 100%;
        }
        chance-graph {
          order: -1;
          height: 22vh;
        }
        .choices {
          align-content: start;
          height: 144px;
        }
      }
    `,
  ];

  constructor(
    private readonly review: Review,
    private readonly choices: () => readonly ReviewChoice[],
  ) {
    super();
    this.#graph = new ChanceGraph(review);
  }

  render(): TemplateResult {
    const { review } = this;
    const { index, playing, gate } = review;
    const step = (label: string, path: string, run: () => void): TemplateResult =>
      html`<button aria-label=${label} @click=${run}>${icon(path)}</button>`;
    const [label, path, run] = playing
      ? [t`Pause`, PAUSE_ICON, (): void => review.seek(index)]
      : [tAs('starts a replay')`Play`, ICONS.play, (): void => review.play()];
    return html`<div ?inert=${gate !== 'open'}>
        ${step(label, path, run)} ${this.#graph}
        ${step(t`Previous move`, ICONS.previous, () => review.seek(index - 1))}
        ${step(t`Next move`, ICONS.next, () => review.seek(index + 1))}
      </div>
      <div class="choices" dir=${language.value.dir}>
        ${gate === 'checking' ? nothing : this.choices().map(renderChoice)}
      </div>`;
  }
}
