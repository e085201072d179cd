import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Day } from '../../daily/dates.ts';
import { Game } from '../../engine/game.ts';
import { isOffered } from '../../engine/mixes.ts';
import { isApartFromApp } from '../../play/device/platform.ts';
import { LiveGame } from '../../play/game/live-game.ts';
import type { Needs } from '../../play/play.ts';
import { ICONS } from '../../ui/icons.ts';
import '../../ui/kit/carry-to-app.ts';
import { actions, button, row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { baize } from '../../ui/theme/surfaces.ts';
import { t } from '../../words/language.ts';
import { sentences, withFullStop } from '../../words/prose.ts';
import { fullName } from '../../words/rule-names.ts';
import { summarise } from '../../words/rules.ts';
import { type Arrival, arrivalOf } from './arrival.ts';
import { addressOf, replayed, scoreIn } from './challenge-link.ts';
import type { Challenges } from './challenges.ts';
import { isAnswer, isRematch, mayAnswer } from './pairing.ts';
import type { Own, Signed } from './repository.ts';
import type { Standing, StandingNeeds } from './standing.ts';
import { senderName, whatWasPlayed } from './words.ts';

export type ChallengeNeeds = StandingNeeds & Needs<'navigation' | 'session' | 'table'>;

/** Who scored what, with the way to play the same deal. Once the player has, it gives way to the comparison. */
@customElement('challenge-sheet')
export class ChallengeSheet extends Sheet {
  readonly #theirs: Game;
  readonly #address: string;
  @state() private arrival?: Exclude<Arrival, { kind: 'settled' }>;

  static styles = [
    Sheet.styles,
    css`
      .gauntlet {
        ${baize};
        margin-top: var(--space-1);
        padding: var(--space-4) var(--space-3);
        text-align: center;
      }
      .gauntlet b {
        display: block;
        margin-bottom: var(--space-1);
        font: 800 1.25rem/1.25 var(--face);
        text-wrap: balance;
      }
    `,
  ];

  constructor(
    private readonly needs: ChallengeNeeds,
    private readonly challenges: Challenges,
    private readonly challenge: Signed,
  ) {
    super();
    this.#theirs = replayed(challenge.record);
    this.#address = isApartFromApp() ? addressOf(challenge) : '';
    this.runTask(async () => {
      const arrival = await arrivalOf(challenge, challenges, needs);
      if (arrival.kind === 'settled') this.#showComparison(arrival.date);
      else this.arrival = arrival;
    });
  }

  get heading(): string {
    if (isAnswer(this.challenge)) return t`An answer`;
    const { answers } = this.challenge;
    return answers === false && isRematch(this.challenges.book, this.challenge)
      ? t`A rematch`
      : t`A challenge`;
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.arrival?.kind === 'waiting') this.challenges.markSeen(this.challenge);
  }

  protected renderBody(): unknown {
    const { arrival } = this;
    const theirs = this.#theirs;
    const { total } = theirs.score;
    if (!arrival) return nothing;
    if (arrival.kind === 'own')
      return html`<p>
        ${isAnswer(this.challenge) ? t`This is the answer that you sent, with ${total} points.` : t`This is the very game that you sent, with ${total} points to beat. A friend’s answer opens here too.`}
      </p>`;
    const { date } = arrival;
    const isGuarded = !date && !!this.needs.attempts.guardedDay(theirs.deal);
    const sender = senderName(this.challenge.by);
    return html`<p class="gauntlet">
        <b>
          ${theirs.status === 'won' ? t`${sender} won with ${total} points` : t`${sender} scored ${total} points`}
        </b>
        ${isGuarded ? fullName(theirs.rules.id) : whatWasPlayed(theirs, date)}
        ${isOffered(theirs.rules.id) ? html`<small>${withFullStop(summarise(theirs.rules))}</small>` : nothing}
      </p>
      ${arrival.kind === 'stray' ? this.#renderStray(isGuarded, date) : this.#renderWaiting(isGuarded, arrival)}`;
  }

  #renderCarry(): unknown {
    return this.#address
      ? html`<carry-to-app .sharer=${this.sharer} .link=${this.#address}></carry-to-app>`
      : nothing;
  }

  /** Its result is between two others, so playing the deal here makes none. */
  #renderStray(isGuarded: boolean, date?: Day): unknown {
    const { rules, deal } = this.#theirs;
    const play = (): Promise<void> =>
      this.needs.session.follow(date ? { kind: 'daily', date } : { kind: 'deal', rules: rules.id, deal });
    return html`<p>${t`It answers a challenge that was not sent from here. Open it where that was sent.`}</p>
      ${this.#renderCarry()}
      ${isGuarded ? nothing : actions(button(t`Play this deal`, () => this.runTask(play)))}`;
  }

  #renderWaiting(isGuarded: boolean, standing: Standing): unknown {
    const { date } = standing;
    const whyNot = isGuarded
      ? t`It has the cards of a daily deal. It waits under Menu → Friends until you have played that.`
      : date &&
        date > this.needs.today.date &&
        t`That day has not begun here yet. The challenge waits under Menu → Friends until it has.`;
    return html`${this.#renderCarry()} ${whyNot ? html`<p>${whyNot}</p>` : this.#renderWays(standing)}`;
  }

  #renderWays(standing: Standing): unknown {
    const { date, earlier, begun } = standing;
    const { live } = this.needs.table;
    const sent = mayAnswer(this.challenges.book, this.challenge);
    const unsent = sent.some(({ record }) => record === earlier?.record) ? undefined : earlier;
    const notes = [
      !date && t`The first game that you finish on it counts.`,
      date &&
        (earlier
          ? t`Another game of a daily deal is practice.`
          : t`This is your one attempt at that daily deal.`),
      t`Their moves stay hidden until you finish.`,
      live.isUnderWay &&
        live.details.id !== begun?.details.id &&
        t`Your present game is kept under New → Games in progress.`,
      unsent && t`You have played this deal before, for ${scoreIn(unsent.record)} points.`,
    ];
    const compareSent = (game: Own): unknown =>
      row(ICONS.games, t`Compare the ${scoreIn(game.record)} that you sent`, () =>
        this.#compare(game, true, date),
      );
    return html`<p class="soft">${sentences(...notes)}</p>
      ${actions(
        button(
          begun ? t`Carry on` : t`Play this deal`,
          () => this.runTask(() => this.#play(standing)),
          'primary',
        ),
        unsent ? button(t`Compare that game`, () => this.#compare(unsent, false, date)) : nothing,
      )}
      ${
        sent.length > 0
          ? html`<h3>${t`Or is it an answer?`}</h3>
              ${sent.map(compareSent)}`
          : nothing
      }`;
  }

  async #play({ date, earlier, begun }: Standing): Promise<void> {
    const { session } = this.needs;
    const { rules, deal } = this.#theirs;
    if (date && !earlier) return session.follow({ kind: 'daily', date });
    const live = begun ?? LiveGame.begin(new Game(rules.id, deal), date ? 'practice' : 'chosen', date);
    if (date) this.challenges.playIn(this.challenge, live.details.id);
    session.switchTo(live);
  }

  #compare(mine: Own, cameFirst: boolean, date?: Day): void {
    this.challenges.settle(this.challenge, mine, cameFirst);
    this.#showComparison(date);
  }

  #showComparison(date?: Day): void {
    const { navigation } = this.needs;
    const { challenge } = this;
    const mine = this.challenges.find(challenge)?.mine;
    if (!mine || navigation.sheet !== this) return;
    const games = { mine: replayed(mine.record), theirs: this.#theirs };
    navigation.set([
      ...navigation.routes.slice(0, -1),
      { name: 'compare', ...games, by: challenge.by, date, challenge },
    ]);
  }
}
