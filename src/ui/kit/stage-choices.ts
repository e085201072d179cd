// The row of buttons under a stage's table.
import { css, html, type TemplateResult } from 'lit';
import { language } from '../../words/language.ts';

/** With no `run`, it is a remark in a button's place. */
export interface StageChoice {
  readonly label: string;
  readonly run?: () => void;
  readonly unavailable?: boolean;
  readonly isStressed?: boolean;
}

export const stageChoiceStyles = css`
  :host {
    display: grid;
    align-content: center;
    justify-self: center;
    gap: 4px;
    width: min(100%, 44rem);
    padding: 0 2px 2px;
  }
  .choices {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 44px;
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
  @media (forced-colors: none) {
    .choices .stressed {
      background-color: var(--glow);
      color: var(--on-glow);
    }
  }
  @media (orientation: landscape) and (max-height: 520px) {
    :host {
      width: 168px;
    }
    .choices {
      flex-wrap: wrap;
      align-content: start;
      height: 144px;
    }
    .choices > * {
      flex-basis: 100%;
    }
  }
`;

const renderChoice = ({ label, run, unavailable = false, isStressed }: StageChoice): TemplateResult =>
  run
    ? html`<button class=${isStressed ? 'stressed' : ''} aria-disabled=${unavailable} @click=${run}>
        ${label}
      </button>`
    : html`<p>${label}</p>`;

export const stageChoices = (choices: readonly StageChoice[]): TemplateResult =>
  html`<div class="choices" dir=${language.value.dir}>${choices.map(renderChoice)}</div>`;
