// The three sheets that start a game: New, the choice of rule set, and a deal by number, link or record.
import { html, nothing } from 'lit';
import { parsePasted } from '../../app/links.ts';
import ODDS from '../../app/odds.json' with { type: 'json' };
import { PLAYER_RULES, type PlayerRulesId, RULES } from '../../engine/rules.ts';
import { isAttempt } from '../../storage/stored-game.ts';
import { summarise } from './rule-words.ts';
import { percent, row, type Sheet, textForm } from './sheet.ts';

/** With more than this share of the sample undecided, only the proved wins are quoted. */
const MOST_UNKNOWN = 0.05;

function oddsOf(id: PlayerRulesId): string {
  const { winnable, unwinnable, unknown } = ODDS[id];
  const deals = winnable + unwinnable + unknown;
  return `${unknown / deals > MOST_UNKNOWN ? 'At least' : 'About'} ${percent(winnable / deals)} of deals can be won`;
}

export const newGame: Sheet = ({ app }) => ({
  title: 'New game',
  render() {
    const { game, details } = app.table.live;
    const underWay = game.status === 'playing' && game.actions.length > 0;
    const banks = underWay
      ? `Banks ${game.score.total} points${isAttempt(details) ? ' as your daily result' : ''}`
      : undefined;
    return html`
      ${row('new', 'New deal', () => app.newDeal(), underWay && isAttempt(details) ? 'Sets the daily aside for later' : banks)}
      ${game.actions.length > 0 ? row('restart', 'Restart', () => app.restart(), banks && `${banks}, and deals the same cards`) : nothing}
      ${underWay ? row('end', 'End game', () => app.endGame(), `${banks}, and shows the result`) : nothing}
      <hr />
      ${row('help', 'Rule set', () => app.navigation.open('rules'), game.rules.name)}
      ${row('open', 'Open a deal', () => app.navigation.open('open'), 'By number, link or record')}
    `;
  },
});

export const rules: Sheet = ({ app }) => {
  const current = app.table.game.rules.id;
  const choose = (id: PlayerRulesId): void => (id === current ? app.navigation.set([]) : app.newDeal(id));
  return {
    title: 'Rule set',
    render: () => html`
      ${PLAYER_RULES.map(
        (id) =>
          html`<button class="row" aria-current=${id === current} @click=${() => choose(id)}>
            <span
              >${RULES[id].name} <small>${summarise(RULES[id])}.</small> <small>${oddsOf(id)}.</small></span
            >
          </button>`,
      )}
      <p class="soft">
        The odds hold with every card known. Changing the rule set keeps your present game under Games in
        progress.
      </p>
    `,
  };
};

export const open: Sheet = ({ app, attempt }) => {
  const { id, name } = app.table.game.rules;
  return {
    title: 'Open a deal',
    render: () => html`
      ${textForm('Deal number, link or record', 'Open', '', (text) => attempt(() => app.follow(parsePasted(text, id as PlayerRulesId))))}
      <p class="soft">A number is dealt as ${name}. Your present game is kept under Games in progress.</p>
    `,
  };
};
