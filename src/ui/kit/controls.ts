// The native controls of a sheet. Every panel has their styles, from control-styles.ts.
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../icons.ts';

interface MenuItem {
  readonly icon: string;
  readonly label: string;
  readonly run: () => void;
  readonly detail?: string;
  readonly news?: string;
}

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

/** Rows that lead somewhere, in two columns where there is room. */
export const menu = (items: readonly MenuItem[]): TemplateResult =>
  html`<div class="columns">
    ${items.map(({ icon, label, run, detail, news }) =>
      row(icon, news ? html`${label} <small class="news">${news}</small>` : label, run, detail),
    )}
  </div>`;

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
  kind: 'primary' | 'plain' | 'quiet' | 'danger' = 'plain',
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
