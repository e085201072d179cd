import { html, nothing, type TemplateResult } from 'lit';
import { capitalised } from '../../engine/text.ts';
import { CHOICES, type Settings } from '../../storage/settings.ts';
import type { Sheet } from './sheet.ts';

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export const settings: Sheet = ({ app: { archive } }) => {
  const toggle = (name: Switch, label: string, detail?: string): TemplateResult =>
    html`<label class="row">
      <span>${label}${detail ? html` <small>${detail}</small>` : nothing}</span>
      <input
        type="checkbox"
        role="switch"
        .checked=${archive.settings[name]}
        @change=${() => archive.change({ [name]: !archive.settings[name] })}
      />
    </label>`;
  const swatches = (name: 'table' | 'back', label: string): TemplateResult =>
    html`<fieldset>
      <legend>${label}</legend>
      ${CHOICES[name].map(
        (value) =>
          html`<input
            type="radio"
            name=${name}
            aria-label=${capitalised(value)}
            .style=${`background:var(--${value})`}
            .checked=${archive.settings[name] === value}
            @change=${() => archive.change({ [name]: value })}
          />`,
      )}
    </fieldset>`;
  return {
    title: 'Settings',
    render: () => html`
      ${toggle('winnableOnly', 'Winnable deals', 'Every new deal is proved to have a win')}
      ${toggle('autoHome', 'Send safe cards home', 'Those that nothing else needs')}
      ${toggle('alwaysVerdict', 'Always show if I can win', 'Marks games as assisted')}
      ${toggle('askWhere', 'Ask where a card goes', 'When it has a choice, in place of dragging')}
      ${toggle('clock', 'Show the clock')}
      <h3>Look</h3>
      <div class="figure" aria-hidden="true">
        ${['KS', 'QH', 'JC', 'TD', nothing].map((card) => html`<playing-card card=${card} .deck=${archive.settings.largePrint ? 'print' : 'bold'}></playing-card>`)}
      </div>
      ${swatches('table', 'Table')} ${swatches('back', 'Card back')} ${toggle('fourColours', 'Four colours')}
      ${toggle('largePrint', 'Large print')}
      <h3>Feel</h3>
      ${toggle('leftHanded', 'Left-handed')} ${toggle('sound', 'Sounds')}
      ${'vibrate' in navigator ? toggle('haptics', 'Haptics') : nothing}
      ${toggle('shortcuts', 'Single-key shortcuts')}
    `,
  };
};
