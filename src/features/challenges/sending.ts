import { html, type TemplateResult } from 'lit';
import { cleanName, type NameError } from '../../daily/names.ts';
import { markOf } from '../../play/links/link-code.ts';
import type { Sharer } from '../../ui/kit/sharer.ts';
import type { TaskRunner } from '../../ui/kit/sheet.ts';
import '../../ui/kit/text-form.ts';
import { t } from '../../words/language.ts';
import { nameFault } from '../../words/names.ts';
import { addressOf } from './challenge-link.ts';
import type { Challenges } from './challenges.ts';
import type { Own, Signed } from './repository.ts';

/** The form that signs a finished game and sends it, as a challenge or as the answer to one. */
export class Sending {
  constructor(
    private readonly challenges: Challenges,
    private readonly runTask: TaskRunner,
    private readonly sharer: Sharer,
    /** The challenge that it answers, if any. */
    private readonly answered?: Signed,
  ) {}

  render(action: string, game: Own, message: string): TemplateResult {
    const send = ({ detail }: CustomEvent<string>): void => this.#send(game, message, detail);
    return html`<text-form
      label=${t`Your name, if you like`}
      action=${action}
      .value=${this.challenges.name}
      @text-submit=${send}
    ></text-form>`;
  }

  #send(game: Own, message: string, name: string): void {
    let by: string | undefined;
    try {
      by = cleanName(name);
    } catch (cause) {
      const { code } = cause as NameError;
      if (code !== 'blank') return this.runTask(() => Promise.reject(new Error(nameFault(code), { cause })));
    }
    const { record, isPractice, isAssisted } = game;
    const answers = this.answered ? markOf(this.answered.record) : (false as const);
    const challenge = {
      record,
      isPractice,
      isAssisted,
      by,
      answers,
      ...(!answers && isPractice && { isReplay: true }),
    };
    this.challenges.noteSent(challenge);
    this.sharer.share(`${message}\n${addressOf(challenge)}`);
  }
}
