// What a sheet is, and the pieces that sheets are made of.
import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../../app/app.ts';
import type { Services } from '../../app/services.ts';
import { icon } from '../icons.ts';
import { SHEET_ICONS } from './icons.ts';

export interface SheetContext extends Services {
  readonly app: App;
  readonly redraw: () => void;
  /** Runs something that may fail, and shows on the sheet the words that it gives, or its error. */
  readonly attempt: (work: () => Promise<string | void> | string | void) => void;
}

export interface SheetView {
  readonly title: string;
  render(): unknown;
}

/** Called each time the sheet opens; its closure holds the sheet's state. */
export type Sheet = (context: SheetContext) => SheetView;

export function row(
  name: keyof typeof SHEET_ICONS | undefined,
  label: string,
  run: () => void,
  detail?: string,
): TemplateResult {
  return html`<button class="row" @click=${run}>
    ${name ? icon(SHEET_ICONS[name]) : nothing}<span
      >${label}${detail ? html` <small>${detail}</small>` : nothing}</span
    >
  </button>`;
}

export function button(
  label: string,
  run: () => void,
  kind: 'primary' | 'plain' | 'danger' = 'plain',
): TemplateResult {
  return html`<button type="button" class="action ${kind}" @click=${run}>${label}</button>`;
}

export function stepper(
  label: string,
  unit: string,
  previous?: () => void,
  next?: () => void,
): TemplateResult {
  return html`<div class="stepper">
    <button aria-label="Previous ${unit}" aria-disabled=${!previous} @click=${previous}>
      ${icon(SHEET_ICONS.previous)}
    </button>
    <h3 aria-live="polite">${label}</h3>
    <button aria-label="Next ${unit}" aria-disabled=${!next} @click=${next}>${icon(SHEET_ICONS.next)}</button>
  </div>`;
}

export function figures(entries: Record<string, string | number>): TemplateResult {
  return html`<dl class="figures">
    ${Object.entries(entries).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value.toLocaleString()}</dd>
        </div>`,
    )}
  </dl>`;
}

/** A one-line form. `submit` gets what was typed. */
export function textForm(
  label: string,
  action: string,
  value: string,
  submit: (text: string) => void,
): TemplateResult {
  const submitted = (event: SubmitEvent): void => {
    event.preventDefault();
    submit(new FormData(event.target as HTMLFormElement).get('text') as string);
  };
  return html`<form @submit=${submitted}>
    <label
      >${label}<input
        name="text"
        value=${value}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        dir="auto"
        enterkeyhint="go"
    /></label>
    <button class="action primary">${action}</button>
  </form>`;
}

export const percent = (share: number): string => share.toLocaleString(undefined, { style: 'percent' });
export const moment = (time: number): string =>
  new Date(time).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
