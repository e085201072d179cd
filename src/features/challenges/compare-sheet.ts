import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Game } from '../../engine/game.ts';
import { formatRecord } from '../../engine/notation.ts';
import { cardsHome, type Position } from '../../engine/position.ts';
import { isApartFromApp } from '../../play/device/platform.ts';
import type { Route } from '../../play/navigation/routes.ts';
import type { Needs } from '../../play/play.ts';
import { ICONS } from '../../ui/icons.ts';
import '../../ui/kit/carry-to-app.ts';
import { actions, button, row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';
import { plural, t } from '../../words/language.ts';
import { moveByCards } from '../../words/moves.ts';
import { addressOf, replayed, scoreIn } from './challenge-link.ts';
import type { Challenges } from './challenges.ts';
import { answerText } from './own-game.ts';
import { isAnswered, mayAnswer } from './pairing.ts';
import { type Parting, partingOf, type Way } from './parting.ts';
import type { Own, Received } from './repository.ts';
import { Sending } from './sending.ts';
import { outcome, senderName, whatWasPlayed } from './words.ts';

function wayText(position: Position, { move }: Way): string {
  if (!move) return t`ended the game`;
  return move === 'd' ? t`turned the stock` : String(moveByCards(position, move));
}

function partingText(parting?: Parting): string {
  if (!parting) return t`The two games took the same way from start to end`;
  const { shared } = parting;
  if (shared === 0) return t`The games parted at the first move`;
  return plural(shared, 'The games parted after 1 move', t`The games parted after ${shared} moves`);
}

/** Two finished games of one deal, side by side. */
@customElement('compare-sheet')
export class CompareSheet extends Sheet {
  readonly #parting?: Parting;
  readonly #sending: Sending;
  /** For the installed app. A challenge on a daily that has been played here comes straight to this sheet. */
  readonly #address?: string;

  static styles = [
    Sheet.styles,
    tableStyles,
    css`
      table {
        table-layout: fixed;
      }
      thead th {
        color: inherit;
        font-size: 1em;
        font-weight: 600;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .score td {
        font: 600 1.6em/1 var(--face);
      }
      thead td {
        width: 7em;
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'navigation' | 'session'>,
    private readonly challenges: Challenges,
    private readonly route: Route<'compare'>,
  ) {
    super();
    this.#parting = partingOf(route.mine, route.theirs);
    this.#sending = new Sending(challenges, this.runTask, this.sharer, route.challenge);
    const challenge = this.#challenge;
    if (isApartFromApp() && route.date && challenge?.isNews && !challenge.mine?.cameFirst)
      this.#address = addressOf(challenge);
  }

  get heading(): string {
    return t`Side by side`;
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    const challenge = this.#challenge;
    if (challenge?.isNews) this.challenges.markSeen(challenge);
  }

  protected renderBody(): TemplateResult {
    const { mine, theirs, by, date } = this.route;
    const line = (name: string, figure: (game: Game) => number, kind = ''): TemplateResult =>
      html`<tr class=${kind}>
        <th scope="row">${name}</th>
        <td>${figure(mine)}</td>
        <td>${figure(theirs)}</td>
      </tr>`;
    return html`<p>
        <b>${outcome(mine.score.total, theirs.score.total, by)}</b>
        <small>${whatWasPlayed(mine, date)}</small>
      </p>
      <table>
        <thead>
          <tr>
            <td></td>
            <th scope="col">${t`You`}</th>
            <th scope="col">${senderName(by)}</th>
          </tr>
        </thead>
        <tbody>
          ${line(t`Score`, ({ score }) => score.total, 'score')}
          ${line(t`Cards home`, ({ position }) => cardsHome(position))}
          ${mine.undos + theirs.undos > 0 ? line(t`Undos`, ({ undos }) => undos) : nothing}
        </tbody>
      </table>
      ${this.#address ? html`<carry-to-app .sharer=${this.sharer} .link=${this.#address}></carry-to-app>` : nothing}
      ${this.#renderAnswer()} ${this.#renderRematch()}
      <h3>${partingText(this.#parting)}</h3>
      ${this.#renderWay(0)} ${this.#renderWay(1)} ${this.#renderOtherSent()}`;
  }

  #renderWay(side: 0 | 1): TemplateResult {
    const { needs } = this;
    const parting = this.#parting;
    const { mine, theirs, by, date } = this.route;
    const way = parting?.ways[side];
    const [game, whose] = side ? [theirs, { shared: true, by }] : [mine, {}];
    const review = (): void =>
      needs.navigation.open({ name: 'review', game, date, at: way?.step ?? 0, ...whose });
    const who = side ? senderName(by) : t`You`;
    const played = way && t`${who}: ${wayText(parting.position, way)}`;
    if (!needs.navigation.knows('review')) return html`<p>${played}</p>`;
    return row(ICONS.play, side ? t`Step through theirs` : t`Step through yours`, review, played);
  }

  /** An answer calls for none, and nor does a game from a circle. */
  #renderAnswer(): unknown {
    const { mine, theirs, date } = this.route;
    const own = this.#challenge?.mine;
    if (!own || own.cameFirst) return nothing;
    const message = answerText(own, whatWasPlayed(mine, date), theirs.score.total);
    return this.#sending.render(t`Send your answer`, own, message);
  }

  #renderRematch(): unknown {
    const { rules, deal } = this.route.theirs;
    const play = (): Promise<void> => this.needs.session.follow({ kind: 'deal', rules: rules.id, deal });
    return this.#challenge ? actions(button(t`Play a rematch`, () => this.runTask(play))) : nothing;
  }

  /** A link with commas does not say which of the games that the player has sent it answers. */
  #renderOtherSent(): unknown {
    const { challenges, route } = this;
    const challenge = this.#challenge;
    if (!challenge || isAnswered(challenges.book, challenge)) return nothing;
    const choose = (sent: Own): void => {
      challenges.pair(challenge, sent);
      this.needs.navigation.open({ ...route, mine: replayed(sent.record) });
    };
    return mayAnswer(challenges.book, challenge)
      .filter(({ record }) => record !== challenge.mine?.record)
      .map((sent) =>
        row(ICONS.games, t`Compare the ${scoreIn(sent.record)} that you also sent`, () => choose(sent)),
      );
  }

  /** The entry in the book whose result this is. */
  get #challenge(): Received | undefined {
    const { challenge, mine } = this.route;
    const known = challenge && this.challenges.find(challenge);
    return known?.mine?.record === formatRecord(mine.record) ? known : undefined;
  }
}
