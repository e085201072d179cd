import { html, nothing } from 'lit';
import { duration } from '../../app/words.ts';
import { cardsHome } from '../../engine/position.ts';
import { POINTS } from '../../engine/score.ts';
import { counted } from '../../engine/text.ts';
import { isAttempt } from '../../storage/stored-game.ts';
import { button, type Sheet } from './sheet.ts';

export const result: Sheet = ({ app, review, today }) => {
  const { live } = app.table;
  const { game, details } = live;
  const { cards, bonus, penalty, total } = game.score;
  const line = (name: string, points: number): unknown =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${points.toLocaleString()}</td>
    </tr>`;
  const notes = [
    game.rules.name,
    duration(details.timePlayed),
    details.assisted && 'assisted',
    details.origin === 'practice' && 'practice, not counted',
  ];
  const showBoard = (): void => {
    today.viewed = details.date ?? today.date;
    app.navigation.open('daily');
  };
  return {
    title: game.status === 'won' ? 'You won' : 'Game over',
    render: () => html`
      <p class="total">${total} <small>${notes.filter(Boolean).join(' · ')}</small></p>
      <table>
        <tbody>
          ${line(`${counted(cardsHome(game.position), 'card')} home × ${POINTS.card}`, cards)}
          ${bonus > 0 ? line('Win bonus', bonus) : nothing}
          ${penalty > 0 ? line(`${counted(game.undos, 'undo')} × ${POINTS.undo}`, -penalty) : nothing}
        </tbody>
        <tfoot>
          ${line(cards + bonus < penalty ? 'Score, never below zero' : 'Score', total)}
        </tfoot>
      </table>
      <div class="actions">
        ${isAttempt(details) ? button('Leaderboard and streak', showBoard, 'primary') : nothing}
        ${button('New deal', () => app.newDeal(), isAttempt(details) ? 'plain' : 'primary')}
        ${button('Review', () => review.open(live))} ${button('Replay', () => app.restart())}
        ${isAttempt(details) ? nothing : button('Share', () => app.navigation.open('share'))}
      </div>
    `,
  };
};
