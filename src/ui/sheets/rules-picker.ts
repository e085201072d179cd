import { html, nothing, type TemplateResult } from 'lit';
import { PLAYER_RULES, type PlayerRulesId, RULES } from '../../engine/rules.ts';

export function rulesPicker(current: PlayerRulesId, pick: (id: PlayerRulesId) => void): TemplateResult {
  return html`<select
    aria-label="Rule set"
    @change=${({ target }: Event) => pick((target as HTMLSelectElement).value as PlayerRulesId)}
  >
    ${PLAYER_RULES.map((id) => html`<option value=${id} selected=${id === current ? '' : nothing}>${RULES[id].name}</option>`)}
  </select>`;
}
