import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_SCORE } from '../../engine/score.ts';
import type { GameWithDetails } from '../../storage/stored-game.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import type { Challenges } from './challenges.ts';
import { challengeText, ownOf } from './own-game.ts';
import { Sending } from './sending.ts';
import { whatWasPlayed } from './words.ts';

@customElement('send-sheet')
export class SendSheet extends Sheet {
  readonly #sending: Sending;

  constructor(
    challenges: Challenges,
    private readonly played: GameWithDetails,
  ) {
    super();
    this.#sending = new Sending(challenges, this.runTask, this.sharer);
  }

  get heading(): string {
    return t`Challenge a friend`;
  }

  protected renderBody(): TemplateResult {
    const { game, details } = this.played;
    const { total } = game.score;
    const own = ownOf(this.played);
    const message = sentences(
      challengeText(own, whatWasPlayed(game, details.date)),
      total < MAX_SCORE ? t`Can you beat it?` : t`Can you match it?`,
    );
    return html`<p>${message}</p>
      ${this.#sending.render(t`Send`, own, message)}
      <p class="soft">
        ${t`The link opens the same deal. Your moves stay hidden until your friend has finished.`}
      </p>`;
  }
}
