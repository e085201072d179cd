// The native controls of a sheet. Every panel has their styles.
import { css, html, nothing, type TemplateResult } from 'lit';
import { icon } from '../icons.ts';

const labelled = (label: string | TemplateResult, detail?: string): TemplateResult =>
  html`<span>${label}${detail ? html` <small>${detail}</small>` : nothing}</span>`;

/** A button as wide as the sheet. `path` is its icon's. */
export function row(
  path: string,
  label: string | TemplateResult,
  run: () => void,
  detail?: string,
): TemplateResult {
  return html`<button class="row" @click=${run}>${icon(path)}${labelled(label, detail)}</button>`;
}

export function toggle(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
  detail?: string,
): TemplateResult {
  return html`<label class="row">
    ${labelled(label, detail)}
    <input type="checkbox" role="switch" .checked=${isOn} @change=${() => set(!isOn)} />
  </label>`;
}

/** `options` are each a value and its words. */
export function select<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  current: Value,
  pick: (value: Value) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => pick((target as HTMLSelectElement).value as Value);
  return html`<select class="field" aria-label=${label} @change=${changed}>
    ${options.map(([value, words]) => html`<option value=${value} .selected=${value === current}>${words}</option>`)}
  </select>`;
}

/** With no `run` it is unavailable, and keeps the focus. */
export function button(
  label: string,
  run?: () => void,
  kind: 'primary' | 'plain' | 'danger' = 'plain',
): TemplateResult {
  return html`<button type="button" class="action ${kind}" aria-disabled=${!run} @click=${run}>
    ${label}
  </button>`;
}

export const actions = (...buttons: unknown[]): TemplateResult => html`<div class="actions">${buttons}</div>`;

interface Confirmation {
  readonly question: string;
  readonly detail?: string;
  readonly yes: [label: string, run?: () => void];
  readonly no: [label: string, run: () => void];
}

/** Asks before what cannot be taken back. A sheet grows upwards, so the last button lies under the finger: that is No. */
export const confirmation = ({ question, detail, yes, no }: Confirmation): TemplateResult =>
  html`<p class="fault" role="alert">${question}</p>
    ${detail ? html`<p>${detail}</p>` : nothing} ${actions(button(yes[0], yes[1], 'danger'))}
    ${actions(button(...no))}`;

/** Stands in for the buttons while something is under way that cannot be called back. `share` runs from 0 to 1. */
export function busy(label: string, share?: number): TemplateResult {
  return html`<div class="busy" aria-busy="true">
    <span>${label}</span>
    <progress aria-label=${label} value=${share ?? nothing}></progress>
  </div>`;
}

export const controlStyles = css`
  .row {
    display: flex;
    align-items: center;
    gap: 14px;
    width: calc(100% + 20px);
    min-height: 48px;
    margin: 0 -10px;
    padding: 6px 10px;
    font-weight: 500;
    text-align: start;
  }
  .row > span {
    flex: 1;
  }
  .row .icon {
    color: var(--accent);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 12px;
  }
  .actions + .actions {
    margin-top: 8px;
  }
  .action {
    flex: 1 1 auto;
    min-height: 48px;
    padding: 6px 16px;
    background-color: var(--raised);
    font-weight: 600;
  }
  .action.primary {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .actions > .primary {
    flex-basis: 100%;
  }
  .action.danger {
    color: var(--danger);
  }
  .busy {
    display: grid;
    align-content: center;
    gap: 6px;
    min-height: 48px;
    margin-top: 12px;
    font-weight: 600;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .field {
    display: block;
    width: 100%;
    min-height: 48px;
    margin-top: 4px;
    padding: 8px 12px;
    border: 1px solid var(--ink-soft);
    border-radius: 12px;
    background: var(--sheet);
    color: var(--ink);
    font: 1rem var(--face);
    text-overflow: ellipsis;
  }
  textarea.field {
    margin-block: 8px;
  }
  [role='switch'] {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    appearance: none;
    border: 2px solid var(--ink-soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--ink-soft) 8px, transparent 9px) 0 / 24px no-repeat;
    cursor: pointer;
    scale: var(--mirror) 1;
    transition: background-position 0.15s;
    outline-offset: 2px;
  }
  [role='switch']:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 10px, transparent 11px) 100% / 24px no-repeat
      var(--accent);
  }
  @media (forced-colors: active) {
    /* The browser puts the page's colour behind all text, so words on a fill could not be read. */
    .action.primary {
      border-width: 3px;
      background: none;
      color: inherit;
    }
    [role='switch'] {
      appearance: auto;
    }
  }
`;
