import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { type StageChoice, stageChoices, stageChoiceStyles } from '../../ui/kit/stage-choices.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { t } from '../../words/language.ts';
import { tAs } from '../../words/prose.ts';
import { ChanceGraph } from './chance-graph.ts';
import type { Review } from './review.ts';

const PAUSE_ICON = 'M8 5v14M16 5v14';

/** Steps and scrubs through the game under review, over the choices that its position gives. */
@customElement('review-bar')
export class ReviewBar extends WatchingElement {
  readonly #graph: ChanceGraph;

  static styles = [
    baseStyles,
    stageChoiceStyles,
    css`
      .steps {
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
      .icon {
        color: var(--brass);
        vertical-align: middle;
      }
      @media (orientation: landscape) and (max-height: 520px) {
        .steps {
          flex-wrap: wrap;
          justify-content: space-around;
        }
        chance-graph {
          flex-basis: 100%;
          order: -1;
          height: 22vh;
        }
      }
    `,
  ];

  constructor(
    private readonly review: Review,
    private readonly choices: () => readonly StageChoice[],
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
    return html`<div class="steps" ?inert=${gate !== 'open'}>
        ${step(label, path, run)} ${this.#graph}
        ${step(t`Previous move`, ICONS.previous, () => review.seek(index - 1))}
        ${step(t`Next move`, ICONS.next, () => review.seek(index + 1))}
      </div>
      ${stageChoices(gate === 'checking' ? [] : this.choices())}`;
  }
}
