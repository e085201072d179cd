import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Needs } from '../../play/play.ts';
import { actions, button, row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { dotted, sentences } from '../../words/prose.ts';
import { listName } from '../../words/rule-names.ts';
import { moment } from '../../words/times.ts';
import { challengeLink, replayed, scoreIn } from './challenge-link.ts';
import type { Challenges } from './challenges.ts';
import { owesAnswer } from './pairing.ts';
import type { Received } from './repository.ts';
import { outcome, senderName } from './words.ts';

export const CUP_ICON = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 15v5M8 20h8';

/** How many rows are shown at first, and added at a time. */
const PAGE = 30;

/** The challenges and answers that have come, the latest first. */
@customElement('challenges-sheet')
export class ListSheet extends Sheet {
  @state() private shown = PAGE;

  constructor(
    private readonly needs: Needs<'navigation'>,
    private readonly challenges: Challenges,
  ) {
    super();
  }

  get heading(): string {
    return t`Challenges`;
  }

  protected renderBody(): TemplateResult {
    const { received } = this.challenges;
    if (received.length === 0)
      return html`<p>${t`None has come yet. Ask a friend for a challenge’s link, and open it.`}</p>
        <p>${t`To send one, finish a game and choose Challenge a friend.`}</p>`;
    return html`${received.slice(0, this.shown).map((challenge) => this.#renderChallenge(challenge))}
    ${received.length > this.shown ? actions(button(t`Show older ones`, () => (this.shown += PAGE))) : nothing}`;
  }

  #renderChallenge(challenge: Received): TemplateResult {
    const { record, by, mine, receivedAt } = challenge;
    const { rules, score } = replayed(record);
    const isOwed = owesAnswer(this.challenges.book, challenge);
    return row(
      CUP_ICON,
      t`${senderName(by)}: ${score.total} points`,
      () => this.needs.navigation.open({ name: 'challenge', link: challengeLink(challenge) }),
      dotted(
        listName(rules.id),
        moment(receivedAt),
        mine
          ? sentences(
              outcome(scoreIn(mine.record), score.total, by),
              isOwed && t`Your answer is not sent yet.`,
            )
          : t`Not played yet.`,
      ),
    );
  }
}
