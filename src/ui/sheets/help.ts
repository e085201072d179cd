import { html, nothing, type TemplateResult } from 'lit';
import { type PlayerRulesId, RULES } from '../../engine/rules.ts';
import { type Lesson, lessons } from './rule-words.ts';
import { rulesPicker } from './rules-picker.ts';
import { button, type Sheet } from './sheet.ts';

function renderLesson({ title, text, cards, overlapped = false }: Lesson): TemplateResult {
  const figure = html`<div class="figure ${overlapped ? 'overlapped' : ''}" aria-hidden="true">
    ${cards.map((card, index) => html`<playing-card card=${card ?? nothing} .narrow=${overlapped && index < cards.length - 1}></playing-card>`)}
  </div>`;
  return html`<h3>${title}</h3>
    ${cards.length > 0 ? figure : nothing}
    <p>${text}</p>`;
}

export const help: Sheet = ({ app, redraw }) => {
  let id = app.table.game.rules.id as PlayerRulesId;
  const pick = (picked: PlayerRulesId): void => {
    id = picked;
    redraw();
  };
  return {
    title: 'How to play',
    render: () => html`
      ${rulesPicker(id, pick)}
      <p>Tap a card and it goes where it fits best, or drag it where you want it.</p>
      ${lessons(RULES[id]).map(renderLesson)}
      <h3>The coach</h3>
      <p>
        Hints and “Can I still win?” see the hidden cards, so they know things that you cannot. Using either
        marks the game as assisted, and leaves its score alone. When a game is over, its review shows where it
        slipped.
      </p>
      <h3>The story</h3>
      <p>
        At his casino in Saratoga Springs, Richard Canfield is said to have sold a pack for $50 and paid $5
        for each card brought home. It took eleven cards to come out ahead, and the house slept well. In
        Britain the game is called Demon, and its gentler form, with an open reserve and free spaces, is
        Superior Demon.
      </p>
      <div class="actions">${button('Keyboard shortcuts', () => app.navigation.open('keys'))}</div>
    `,
  };
};
